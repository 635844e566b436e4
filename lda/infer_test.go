package lda

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestInferMatchesWordsBySpelling(t *testing.T) {
	m := &Model{Words: []string{"cat", "dog", "tax"}, Alpha: []float64{0.5, 0.5}, Eta: 0.01, WordCounts: []float32{50, 0, 50, 0, 0, 80}}
	c := expect.Must(corpus.FromCounts([]string{"tax", "emu", "cat", "yak", "gnu"}, [][]int{{1, 1, 3, 0, 0}, {0, 0, 0, 4, 0}, {0, 0, 0, 0, 0}}))
	got := expect.Must(m.Infer(t.Context(), c))
	// No word is in two topics, so the shares are (alpha + tokens) / total.
	reference.Near(t, "shares", got.DocTopic[0], []float64{3.5 / 5, 1.5 / 5}, 1e-5)
	if got.DocTopic[1] != nil || got.DocTopic[2] != nil || got.UnknownTokens != 5 || !slices.Equal(got.UnknownWords, []string{"yak", "emu"}) {
		t.Errorf("got %+v", got)
	}
	if _, err := m.Infer(newFuse(0), c); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped inference gave %v", err)
	}
}

func TestInferAgreesWithTheFitAndIgnoresOtherDocuments(t *testing.T) {
	m := expect.Must(Fit(t.Context(), truth.Corpus, Options{Topics: 6, Steps: 100}))
	all := expect.Must(m.Infer(t.Context(), truth.Corpus))
	for d := range 20 {
		alone := expect.Must(m.Infer(t.Context(), &corpus.Corpus{Words: truth.Words, Documents: truth.Documents[d : d+1]}))
		reference.Near(t, "alone", alone.DocTopic[0], all.DocTopic[d], 0)
		reference.Near(t, "against the fit", all.DocTopic[d], m.DocTopic(d), 0.05)
	}
}
