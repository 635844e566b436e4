package study

import (
	"cmp"
	"slices"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// maxGroups is the most categories that are shown, and maxFiled the most in a file.
const maxGroups, maxFiled = 60, 5000

// grouping is a column's groups, and the resamples behind their intervals.
type grouping struct {
	view       protocol.GroupsView
	bootstraps []diagnose.Bootstrap
}

// Groups compares the documents by a metadata column.
func (s *Study) Groups(query protocol.GroupsQuery) (protocol.GroupsView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.GroupsView{}, err
	}
	if query.Column == "" {
		query.Column = s.defaultColumn()
	}
	name, err := s.CheckColumn(query.Column)
	if err != nil {
		return protocol.GroupsView{}, err
	}
	if a.groups[name] == nil {
		a.groups[name] = a.resampleGroups(a.column(name))
	}
	return a.groups[name].compare(query.First, query.Second), nil
}

func (a *analysis) resampleGroups(column *corpus.Column) *grouping {
	groups, omitted, missing := a.partition(column, maxGroups)
	g := &grouping{view: protocol.GroupsView{Column: protocol.Column{Name: column.Name, Kind: string(column.Kind)}, Omitted: omitted, Missing: missing}}
	for _, group := range groups {
		b := group.resample()
		g.bootstraps = append(g.bootstraps, b)
		g.view.Groups = append(g.view.Groups, protocol.Group{Name: group.name, Size: len(group.shares), Position: group.position, Usage: intervals(b, 0)})
	}
	return g
}

func intervals(b diagnose.Bootstrap, floor float64) []protocol.Interval {
	all := make([]protocol.Interval, len(b.Mean))
	for k, mean := range b.Mean {
		low, high := b.Interval(k)
		all[k] = protocol.Interval{Mean: mean, Low: min(max(low, floor), mean), High: max(min(high, 1), mean)}
	}
	return all
}

// compare adds the contrast of two groups: by default the first with the largest other or, along an axis, the last.
func (g *grouping) compare(firstName, secondName string) protocol.GroupsView {
	view, groups := g.view, g.view.Groups
	if len(groups) < 2 {
		return view
	}
	find := func(name string) int {
		return slices.IndexFunc(groups, func(g protocol.Group) bool { return g.Name == name })
	}
	first, second := max(find(firstName), 0), find(secondName)
	if second < 0 || second == first {
		second = -1
		for i, group := range groups {
			if i != first && (second < 0 || view.Column.Kind != string(corpus.Category) || group.Size > groups[second].Size) {
				second = i
			}
		}
	}
	view.First, view.Second = groups[first].Name, groups[second].Name
	view.Difference = intervals(g.bootstraps[first].Minus(g.bootstraps[second]), -1)
	for i, group := range groups {
		if i != first {
			view.Nearest = append(view.Nearest, protocol.Weighted{Word: group.Name, Weight: overlap(g.bootstraps[first].Mean, g.bootstraps[i].Mean)})
		}
	}
	slices.SortStableFunc(view.Nearest, func(x, y protocol.Weighted) int { return cmp.Compare(y.Weight, x.Weight) })
	view.Nearest = view.Nearest[:min(len(view.Nearest), 8)]
	return view
}
