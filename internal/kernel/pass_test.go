package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const alpha, eta = 0.25, 0.125

// example is one document's inputs, unpadded and in float64.
type example struct {
	entries         []corpus.Entry
	doc, topicScale []float64
	words, old      [][]float64
}

func newExample(random *rand.Rand, topics, entries int) (x example) {
	draw := func(least, spread float64) (row []float64) {
		for range topics {
			row = append(row, least+spread*random.Float64())
		}
		return row
	}
	x.doc, x.topicScale = draw(0.6, 3), draw(0.01, 0.1)
	for i := range entries {
		x.entries = append(x.entries, corpus.Entry{Word: int32(i), Count: 1 + random.Int32N(9)})
		x.words, x.old = append(x.words, draw(0.6, 3)), append(x.old, draw(0, 0.5))
	}
	return x
}

func (x example) pass(set *Set) *Pass {
	p := &Pass{
		Entries: x.entries, DocWeights: set.Row(x.doc, 0), DocCounts: set.Row(nil, 7), Scratch: set.Row(nil, 7),
		TopicScale: set.Row(x.topicScale, 0), Alpha: set.Row(nil, alpha), Eta: eta,
		WordSums: make([]uint32, len(x.words)*set.Stride), Norms: make([]float32, len(x.words)), Masses: make([]float32, len(x.words)),
	}
	for i, e := range x.entries {
		p.WordWeights = append(p.WordWeights, set.Row(x.words[i], 0)...)
		p.Responsibilities = append(p.Responsibilities, set.Row(x.old[i], 0)...)
		p.Rounders = append(p.Rounders, Rounder(int(e.Count), int(e.Count)))
	}
	return p
}

// The formulas give entry i's responsibility for topic k, before it is normalised.
func (x example) product(i, k int) float64 { return x.doc[k] * x.words[i][k] }

func (x example) collapsed(i, k int) float64 {
	return (x.doc[k] - x.old[i][k]) * (x.words[i][k] - x.old[i][k]) * x.topicScale[k]
}

func (x example) lean(i, k int) float64 {
	total := 0.0
	for j, scale := range x.topicScale {
		total += x.product(i, j) * scale
	}
	old := x.product(i, k) * x.topicScale[k] / total
	return max(x.doc[k]-old, alpha) * max(x.words[i][k]-old, eta) * x.topicScale[k]
}

// check runs one kernel, and compares all that it writes, padding included, with the formula.
func (x example) check(t *testing.T, set *Set, name string, kernel func(*Pass), formula func(i, k int) float64) {
	what, p := fmt.Sprintf("%s %s, %d topics, %d entries: ", set.Name, name, set.Topics, len(x.entries)), x.pass(set)
	kernel(p)
	wordCounts, totals := make([]float32, len(p.WordSums)), make([]float32, set.Stride)
	set.Settle(wordCounts, totals, p.WordSums, p.Rounders, slices.Repeat([]uint32{1}, len(x.entries)))
	docCounts := make([]float64, set.Stride)
	for i, e := range x.entries {
		r := make([]float64, set.Stride)
		for k := range set.Topics {
			r[k] = formula(i, k)
		}
		norm := floats.Sum(r)
		floats.Scale(1/norm, r)
		switch name {
		case "CAVI":
			reference.Near(t, what+"norm and mass", reference.Widen([]float32{p.Norms[i], p.Masses[i]}), []float64{norm, float64(e.Count)}, 1e-5)
		case "Collapsed":
			reference.Near(t, what+"responsibilities", reference.Widen(row(p.Responsibilities, i, set.Stride)), r, 1e-6)
		}
		floats.Scale(float64(e.Count), r)
		if floats.Add(docCounts, r); name != "Local" {
			reference.Near(t, what+"word counts", reference.Widen(row(wordCounts, i, set.Stride)), r, 1e-5)
		}
	}
	reference.Near(t, what+"document counts", reference.Widen(p.DocCounts), docCounts, 1e-5)
	if name != "Local" {
		reference.Near(t, what+"totals", reference.Widen(totals), docCounts, 1e-5)
	} else if slices.Max(p.WordSums) != 0 {
		t.Fatal(what + "the word side changed")
	}
}

// Each row length has its own generated code, and short rows take entries in pairs.
func TestEveryKernelMatchesItsFormula(t *testing.T) {
	random, sizes := rand.New(rand.NewPCG(1, 2)), []int{257, 500}
	for topics := range 161 {
		sizes = append(sizes, topics+1)
	}
	for _, topics := range sizes {
		for _, entries := range []int{1, 4, 7} {
			x := newExample(random, topics, entries)
			for _, set := range []*Set{Scalar(topics), For(topics)} {
				x.check(t, set, "Local", set.Local, x.product)
				x.check(t, set, "CAVI", set.CAVI, x.product)
				x.check(t, set, "Collapsed", set.Collapsed, x.collapsed)
				x.check(t, set, "Lean", set.Lean, x.lean)
			}
		}
	}
	t.Log("the fastest kernels here are", For(1).Name)
}
