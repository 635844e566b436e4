package lda

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestMain(m *testing.M) {
	shared.SeedProperties(400)
	m.Run()
}

func drawCorpus(t *rapid.T, largest int) *corpus.Corpus {
	words := rapid.IntRange(1, 20).Draw(t, "words")
	count := rapid.OneOf(rapid.Just(0), rapid.IntRange(0, 3), rapid.IntRange(0, largest))
	row := rapid.OneOf(rapid.SliceOfN(count, words, words), rapid.Just(make([]int, words)))
	counts := rapid.SliceOfN(row, 1, 12).Filter(func(rows [][]int) bool { return slices.Max(slices.Concat(rows...)) > 0 })
	return expect.Must(corpus.FromCounts(make([]string, words), counts.Draw(t, "counts")))
}

func drawOptions(t *rapid.T) Options {
	prior := rapid.SampledFrom([]float64{0, 1e-4, 1e-3, 0.01, 0.1, 1, 30, 1e3, 1e4})
	return Options{
		Topics: rapid.SampledFrom([]int{1, 2, 3, 7, 33, 130}).Draw(t, "topics"), Seed: rapid.Uint64().Draw(t, "seed"),
		Preset: rapid.SampledFrom([]Preset{Standard, Quick, Textbook}).Draw(t, "preset"),
		Method: rapid.SampledFrom([]Method{CAVI, SVI, Gibbs}).Draw(t, "method"),
		Alpha:  prior.Draw(t, "alpha"), Eta: prior.Draw(t, "eta"), Steps: 12, Tolerance: -1,
	}
}

func TestEveryFitKeepsItsPromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options, largest := drawOptions(t), 30
		if options.Method != Gibbs { // whose time follows the tokens
			largest = rapid.SampledFrom([]int{30, 10_000, corpus.MaxCount}).Draw(t, "largest")
		}
		c := drawCorpus(t, largest)
		m, err := Fit(t.Context(), c, options)
		if err == nil {
			err = m.Validate()
		}
		if err != nil {
			t.Fatal(err)
		}
		checkTrace(t, m, c.Tokens())
		checkCounts(t, c, m)
		for _, topic := range m.TopicWord() {
			reference.Equal(t, "sum of a topic", floats.Sum(topic), 1, 1e-9)
		}
		if usage := m.Usage(); !slices.IsSortedFunc(usage, func(a, b float64) int { return cmp.Compare(b, a) }) {
			t.Fatalf("usage %v does not fall", usage)
		}
	})
}

func TestRoundingDoesNotFailAFitWithFarMoreTopicsThanTokens(t *testing.T) {
	c := expect.Must(corpus.FromCounts([]string{"a"}, [][]int{{1}}))
	if _, err := Fit(t.Context(), c, Options{Topics: 130, Preset: Textbook, Alpha: 1e-4, Steps: 12, Tolerance: -1}); err != nil {
		t.Error(err)
	}
}

func checkTrace(t *rapid.T, m *Model, tokens int) {
	previous, rounding := math.Inf(-1), max(1e-4, 2e-6*float64(len(m.WordCounts)+len(m.DocCounts))/float64(tokens))
	for i, step := range m.Trace {
		if step.Phase == string(CAVI) {
			if !(*step.ELBO >= previous-rounding && *step.ELBO < rounding) {
				t.Fatalf("the ELBO went from %v to %v at step %d", previous, *step.ELBO, i+1)
			}
			previous = *step.ELBO
		}
	}
	if math.IsNaN(m.ELBO()) || math.IsInf(m.ELBO(), 0) {
		t.Fatalf("the ELBO is %v", m.ELBO())
	}
}

func checkCounts(t *rapid.T, c *corpus.Corpus, m *Model) {
	sumOf := func(counts []float32, row int) float64 {
		return floats.Sum(reference.Widen(counts[row*m.Topics():][:m.Topics()]))
	}
	for d, document := range c.Documents {
		reference.Equal(t, "tokens of a document", sumOf(m.DocCounts, d), float64(corpus.Length(document)), 1e-4)
		reference.Equal(t, "sum of shares", floats.Sum(m.DocTopic(d)), float64(min(len(document), 1)), 1e-9)
	}
	tokens, _ := c.Frequencies()
	for w, total := range tokens {
		reference.Equal(t, "tokens of a word", sumOf(m.WordCounts, w), float64(total), 1e-4)
	}
}
