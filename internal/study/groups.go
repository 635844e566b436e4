package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const (
	// maxPoints is the most values of a number or date that are shown one by one, not in ranges.
	maxPoints = 120
	// maxGroups is the most categories that are shown, the largest first, and maxFiled the most in a file.
	maxGroups, maxFiled = 60, 5000
	// bootstrapWork bounds the additions behind all of a column's intervals.
	bootstrapWork = 150_000_000
)

// grouping is a column's groups, and the resamples behind their intervals.
type grouping struct {
	view       protocol.GroupsView
	bootstraps []diagnose.Bootstrap
}

// defaultColumn returns the column that looks most worth comparing, or "".
func (s *Study) defaultColumn() string {
	if s.Project.Corpus == nil || len(s.Project.Corpus.Metadata) == 0 {
		return ""
	}
	columns := columnsOf(s.Project.Corpus)
	at := slices.IndexFunc(columns, func(c protocol.Column) bool {
		return c.Distinct > 1 && (c.Kind != string(corpus.Category) || 2*c.Distinct <= len(s.Project.Corpus.Documents))
	})
	return columns[max(at, 0)].Name
}

// CheckColumn returns the metadata column's name as the corpus spells it, or says which columns there are.
func (s *Study) CheckColumn(name string) (string, error) {
	var names []string
	if c := s.Project.Corpus; c != nil {
		for _, column := range c.Metadata {
			names = append(names, column.Name)
		}
	}
	switch at := findWord(names, name); {
	case at >= 0:
		return names[at], nil
	case len(names) == 0:
		return "", errors.New("the documents have no metadata to group them by")
	}
	return "", fmt.Errorf("there is no metadata column %s; there is %s", say.Quote(name), say.Some(names))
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
		a.groups[name] = a.group(a.column(name), maxGroups)
	}
	return a.groups[name].compare(query.First, query.Second), nil
}

func (a *analysis) group(column *corpus.Column, most int) *grouping {
	g := &grouping{view: protocol.GroupsView{Column: protocol.Column{Name: column.Name, Kind: string(column.Kind)}}}
	members, positions, place := map[string][][]float32{}, map[string]float64{}, placer(column)
	for d, value := range column.Values {
		if a.shares()[d] != nil && value == "" {
			g.view.Missing++
		} else if a.shares()[d] != nil {
			name, position := place(value)
			members[name], positions[name] = append(members[name], a.shares()[d]), position
		}
	}
	names := slices.SortedFunc(maps.Keys(members), func(x, y string) int { return cmp.Or(len(members[y])-len(members[x]), say.Compare(x, y)) })
	if column.Kind == corpus.Category && len(names) > most {
		g.view.Omitted, names = len(names)-most, names[:most]
	}
	slices.SortFunc(names, func(x, y string) int { return cmp.Or(cmp.Compare(positions[x], positions[y]), say.Compare(x, y)) })
	random := rand.New(rand.NewPCG(1, 0x67726f7570))
	for _, name := range names {
		b := diagnose.Resample(members[name], max(40, bootstrapWork/diagnose.Resamples/len(names)/(len(a.topicWord)+8)), random)
		if most <= maxGroups { // only groups on show are compared
			g.bootstraps = append(g.bootstraps, b)
		}
		g.view.Groups = append(g.view.Groups, protocol.Group{Name: name, Size: len(members[name]), Position: positions[name], Usage: intervals(b, 0)})
	}
	return g
}

// placer returns a function that gives a value its group's name and position. Many numbers or dates go into ranges.
func placer(column *corpus.Column) func(value string) (string, float64) {
	at := func(value string) float64 { position, _ := project.Position(column.Kind, value); return position }
	values, least, most := setOf(column.Values), math.Inf(1), math.Inf(-1)
	delete(values, "")
	for value := range values {
		least, most = min(least, at(value)), max(most, at(value))
	}
	switch {
	case column.Kind == corpus.Category || len(values) <= maxPoints && 2*len(values) <= len(column.Values) || len(values) <= 12 || least == most:
		return func(value string) (string, float64) { return value, at(value) }
	case column.Kind == corpus.Date && most-least < 0.25:
		return func(value string) (string, float64) { return value, at(value) }
	case column.Kind == corpus.Date && most-least < 6:
		return func(value string) (string, float64) { return value[:7], at(value[:7] + "-15") }
	}
	width := roundStep((most/2 - least/2) / float64(min(max(len(column.Values)/8, 4), 20)))
	whole := column.Kind == corpus.Date || !slices.ContainsFunc(column.Values, func(value string) bool { return strings.Contains(value, ".") })
	if whole {
		width = max(width, 1)
	}
	write := func(v float64) string { return strconv.FormatFloat(v, 'g', 12, 64) }
	return func(value string) (string, float64) {
		switch from := math.Floor(at(value)/width) * width; {
		case whole && width == 1:
			return write(from), from
		case whole:
			return write(from) + " to " + write(from+width-1), from + (width-1)/2
		default:
			return write(from) + " to " + write(from+width), from + width/2
		}
	}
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
