package lda

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

type federalistFits struct {
	Published [][]string `json:"published_topics"`
	Notebook  struct {
		Clusters []int           `json:"initial_clusters"`
		ELBO     float64         `json:"elbo_per_token"`
		AtStep   map[int]float64 `json:"elbo_per_token_at_step"`
	} `json:"notebook_start"`
}

// recovered counts the published topics that have 3 of their 5 words among some topic's top 10.
func (f federalistFits) recovered(m *Model) (found int) {
	tops := m.TopWords(10)
	for _, published := range f.Published {
		if slices.ContainsFunc(tops, func(top []WordProbability) bool {
			return len(slices.DeleteFunc(slices.Clone(top), func(w WordProbability) bool { return !slices.Contains(published, w.Word) })) >= 3
		}) {
			found++
		}
	}
	return found
}

func federalist(t *testing.T) (*corpus.Corpus, federalistFits) {
	rows := expect.Must(csv.NewReader(bytes.NewReader(expect.Must(os.ReadFile(shared.Corpus(t, "federalist/tokenized_fed.csv"))))).ReadAll())
	counts := make([][]int, len(rows)-1)
	for d, row := range rows[1:] {
		for _, cell := range row[1:] {
			counts[d] = append(counts[d], int(expect.Must(strconv.ParseFloat(cell, 64))))
		}
	}
	return expect.Must(corpus.FromCounts(rows[0][1:], counts)), reference.Load[federalistFits](t, "federalist")
}

func TestTextbookRepeatsTheNotebook(t *testing.T) {
	c, want := federalist(t)
	run := &Run{words: c.Words, options: Options{Preset: Textbook}.withDefaults()}
	config := run.options.config(len(c.Documents))
	config.Clusters = want.Notebook.Clusters
	run.fit = expect.Must(engine.New(t.Context(), c.Documents, len(c.Words), config))
	m := expect.Must(run.Continue(t.Context()))

	for step, elbo := range want.Notebook.AtStep {
		if step > 0 {
			reference.Equal(t, fmt.Sprint("ELBO at step ", step), *m.Trace[step-1].ELBO-elbo, 0, 1e-4)
		}
	}
	reference.Equal(t, "error of the last ELBO", m.ELBO()-want.Notebook.ELBO, 0, 1e-3)
	unused := slices.Concat(make([]bool, 7), []bool{true, true, true})
	if want.recovered(m) != 7 || !slices.Equal(m.Unused(), unused) || m.Stop != Converged {
		t.Errorf("%d published topics, unused %v, %s", want.recovered(m), m.Unused(), m.Stop)
	}
	t.Logf("%.6f per token after %d steps", m.ELBO(), len(m.Trace))
}

func TestTextbookFromRandomStarts(t *testing.T) {
	c, want := federalist(t)
	var elbos []float64
	var found []int
	for seed := range uint64(5) {
		m := expect.Must(Fit(t.Context(), c, Options{Preset: Textbook, Seed: seed}))
		elbos, found = append(elbos, m.ELBO()), append(found, want.recovered(m))
	}
	slices.Sort(elbos)
	slices.Sort(found)
	if t.Logf("ELBOs %.4f, published topics %v", elbos, found); elbos[2] < -8.11 || found[2] < 5 {
		t.Error("want medians of at least -8.11 and 5")
	}
}
