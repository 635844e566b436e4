package generate

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestDocumentsFollowTheirShares(t *testing.T) {
	const tokens = 40_000
	topics, p := Bars(2), Prior{Alpha: []float64{1, 1, 1, 1}, Eta: 1, Words: 4}
	reference.Near(t, "bars", slices.Concat(topics...), []float64{.5, .5, 0, 0, 0, 0, .5, .5, .5, 0, .5, 0, 0, .5, 0, .5}, 0)
	c := corpus.Corpus{Words: make([]string, 4)}
	for document, shares := range p.Documents(rand.New(rand.NewPCG(1, 1)), topics, 3, tokens) {
		got, want := make([]float64, 4), make([]float64, 4)
		for k, share := range shares {
			floats.AddScaled(want, share, topics[k])
		}
		for _, e := range document {
			got[e.Word] = float64(e.Count) / tokens
		}
		reference.Near(t, "word frequencies", got, want, monteCarloError)
		c.Documents = append(c.Documents, document)
	}
	if err := c.Validate(); err != nil || c.Tokens() != 3*tokens {
		t.Errorf("%d tokens, error %v", c.Tokens(), err)
	}
}

func TestExtremePriorsGiveDistributions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, component := range []float64{1e-4, 1e4} {
		for range 200 {
			reference.Equal(t, "sum", floats.Sum(Prior{Alpha: []float64{component, component}}.DrawShares(random)), 1, 1e-9)
		}
	}
}

func TestWhatCannotBeComputedIsRefused(t *testing.T) {
	random, good := rand.New(rand.NewPCG(1, 1)), Prior{Alpha: []float64{1, 1}, Eta: 1, Words: 2}
	if _, _, err := good.Exact(make([]Token, 15)); !errors.Is(err, ErrTooMany) {
		t.Errorf("2^15 assignments gave %v", err)
	}
	if _, _, err := good.Metropolis(random, make([]Token, 15), Chain{Samples: 1}); err == nil {
		t.Error("a lag of 0 was accepted")
	}
	for _, p := range []Prior{{Eta: 1, Words: 2}, {good.Alpha, math.NaN(), 2}, {[]float64{0}, 1, 2}, {good.Alpha, 1, 1}} {
		_, _, exact := p.Exact([]Token{{Word: 1}})
		_, _, sampled := p.Metropolis(random, []Token{{Word: 1}}, Chain{Samples: 1, Lag: 1})
		if exact == nil || sampled == nil {
			t.Errorf("%v gave the errors %v and %v", p, exact, sampled)
		}
	}
}
