package project

import (
	"bytes"
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	expect.Same(t, what, got, want, cmpopts.IgnoreUnexported(Project{}), cmpopts.EquateEmpty())
}

// format1 was saved from format1.csv, and stands for the files that users keep. Never write it again.
func format1() []byte { return expect.Must(os.ReadFile("testdata/format1.topoi")) }

func TestFormat1HasItsCorpus(t *testing.T) {
	c := expect.Must(Read(format1())).Corpus
	rows := expect.Must(csv.NewReader(bytes.NewReader(expect.Must(os.ReadFile("testdata/format1.csv")))).ReadAll())
	columns, counts := make([][]string, len(rows[0])), [][]int{}
	for _, row := range rows[1:] {
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
		count := make([]int, len(c.Words))
		for _, word := range strings.Fields(strings.ToLower(row[4])) {
			if w := slices.Index(c.Words, strings.Trim(word, ".,:")); w >= 0 {
				count[w]++
			}
		}
		counts = append(counts, count)
	}
	want := expect.Must(corpus.FromCounts(strings.Fields("flour water dough bake bread hot oven match team won late goal coach keeper ball saved"), counts))
	want.Names, want.Texts, want.Metadata = columns[0], columns[4], []corpus.Column{
		{Name: "author", Kind: corpus.Category, Values: columns[1]},
		{Name: "year", Kind: corpus.Number, Values: columns[2]},
		{Name: "written", Kind: corpus.Date, Values: columns[3]},
	}
	same(t, "corpus", c, want)
}

func TestFormat1HasItsFits(t *testing.T) {
	p := expect.Must(Read(format1()))
	source := Source{
		Files: []string{"notes.csv"}, Layout: "table of texts", Choices: []protocol.Choice{{Flag: "stop-word", Value: "needs"}},
		FromTexts: true, Text: text.Options{Language: "en", StopWords: []string{"needs"}, MinDocuments: 2},
	}
	options, fit := lda.Options{Topics: 2, Preset: lda.Quick, Method: lda.CAVI, Seed: 7, Alpha: 0.3}, p.Fit(p.Current)
	same(t, "history", fit.History, []Recipe{{Fitted, source, nil, options}, {Refitted, source, []string{"water"}, options}})
	same(t, "names", slices.Concat([]string{p.Name}, p.Dropped, fit.Labels), []string{"notes.csv", "water", "Football", "Baking"})
	same(t, "size", fit.Size, Size{Documents: 12, Words: 15, Tokens: 56, Nonzeros: 56})
	same(t, "fits, notices, seeds and steps", []int{len(p.Fits), len(p.Source.Notices), len(fit.Stability.Similarities), len(fit.Model.Trace)}, []int{4, 5, 2, 10})
	same(t, "second trial", p.Sweep[1], protocol.Trial{Topics: 3, Perplexity: 6.9478155607752, Coherence: -0.07083861006365495, Fit: 2})

	m := fit.Model
	same(t, "priors and ELBO", append(slices.Clone(m.Alpha), m.Eta, m.ELBO()), []float64{0.3, 0.3, 0.05, -3.016874170382155})
	same(t, "outcome", []string{string(m.Stop), m.Kernel, m.TopWords(1)[0][0].Word}, []string{"step_limit", "avx2", "team"})
	for _, counts := range [][]float32{m.WordCounts, m.DocCounts} {
		reference.Equal(t, "tokens", floats.Sum(reference.Widen(counts)), 56, 1e-5)
	}
	if loaf, blank, derby := m.DocTopic(0), m.DocTopic(5), m.DocTopic(6); loaf[1] < 0.9 || blank != nil || derby[0] < 0.9 {
		t.Errorf("shares %v, %v and %v", loaf, blank, derby)
	}
}
