package study

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// maxPoints is the most values of a number or date that are shown one by one, not in ranges.
const maxPoints = 120

// bootstrapWork bounds the additions behind all of a column's intervals.
const bootstrapWork = 150_000_000

// group is the documents with one value, or one range of values.
type group struct {
	name     string
	position float64
	shares   [][]float32
	// The seed and draws of its bootstrap do not depend on how many groups are kept, so page and file agree.
	seed  uint64
	draws int
}

func (g *group) resample() diagnose.Bootstrap {
	return diagnose.Resample(g.shares, g.draws, rand.New(rand.NewPCG(g.seed, 0x67726f7570)))
}

// partition returns a column's groups in order, but no more than most categories, the largest. It counts
// the categories left out, and the documents with no value.
func (a *analysis) partition(column *corpus.Column, most int) (groups []*group, omitted, missing int) {
	byName, place := map[string]*group{}, placer(column)
	for d, shares := range a.shares() {
		if shares == nil {
			continue
		}
		if column.Values[d] == "" {
			missing++
			continue
		}
		name, position := place(column.Values[d])
		if byName[name] == nil {
			byName[name] = &group{name: name, position: position}
		}
		byName[name].shares = append(byName[name].shares, shares)
	}
	groups = slices.SortedFunc(maps.Values(byName), func(x, y *group) int { return cmp.Or(len(y.shares)-len(x.shares), say.Compare(x.name, y.name)) })
	for i, g := range groups {
		g.seed, g.draws = uint64(i), max(40, bootstrapWork/diagnose.Resamples/len(groups)/(len(a.topicWord)+8))
	}
	if column.Kind == corpus.Category && len(groups) > most {
		omitted, groups = len(groups)-most, groups[:most]
	}
	slices.SortFunc(groups, func(x, y *group) int { return cmp.Or(cmp.Compare(x.position, y.position), say.Compare(x.name, y.name)) })
	return groups, omitted, missing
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
