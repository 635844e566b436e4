package read

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestMain(m *testing.M) {
	shared.SeedProperties(100)
	m.Run()
}

var (
	hostile = []string{
		"=1+1", "'=1+1", "-3", "@x", "+", "a,b", "a;b", "a|b", "a\tb", `say "hi"`, `"`, `\"`, `"x"`, "'tis", "<b>", "#1", "# x", "%", "{", "[1]",
		"NA", "null", "nan", "0", "1", "2", "007", "1990", "1,000", "1.5", "1:2", "id", "x", "text", "word", "term", "count", "n", "document", "total", "year",
		"sep=;", "new york", "café", "河流", "a.txt", "On the many ways in which a river may come to flood a town",
	}
	labels = rapid.OneOf(rapid.SampledFrom(hostile), rapid.StringMatching(`[a-z]{1,6}`), rapid.StringMatching(`w[0-9]{1,2}`))
	values = map[corpus.Kind]*rapid.Generator[string]{
		corpus.Number:   rapid.SampledFrom([]string{"1990", "-2.5", "1.234", "0", "1", "2", ""}),
		corpus.Date:     rapid.SampledFrom([]string{"1787-11-23", "2020-01-02", ""}),
		corpus.Category: rapid.OneOf(labels, rapid.SampledFrom([]string{"", "two\nlines"})),
	}
)

func drawCorpus(t *rapid.T) *corpus.Corpus {
	words := rapid.SliceOfNDistinct(labels, 5, 30, rapid.ID).Draw(t, "words")
	row := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 0, 1, 1, 2, 17, 999}), len(words), len(words))
	counts := rapid.SliceOfN(rapid.OneOf(row, row, rapid.Just(make([]int, len(words)))), 1, 12).Draw(t, "counts")
	counts[0] = append([]int{0, 3}, counts[0][2:]...)
	c, err := corpus.FromCounts(words, counts)
	if err != nil {
		t.Fatal(err)
	}
	n := len(counts)
	if rapid.Bool().Draw(t, "named") {
		c.Names = rapid.SliceOfNDistinct(labels, n, n, rapid.ID).Draw(t, "names")
	}
	for _, name := range rapid.SliceOfNDistinct(labels, 0, 3, rapid.ID).Draw(t, "columns") {
		kind := rapid.SampledFrom([]corpus.Kind{corpus.Category, corpus.Number, corpus.Date}).Draw(t, "kind")
		column := corpus.Column{Name: name, Kind: kind, Values: rapid.SliceOfN(values[kind], n, n).Draw(t, "values")}
		column.Values[0] = map[corpus.Kind]string{corpus.Category: "Alder", corpus.Number: "3", corpus.Date: "1990-05-06"}[kind] // settles the kind
		c.Metadata = append(c.Metadata, column)
	}
	return c
}

// written returns the files that "topoi convert --out" makes.
func written(t rapid.TB, c *corpus.Corpus, format write.Format) (files []File) {
	add := func(name string, fill func(io.Writer) error) {
		var content bytes.Buffer
		if err := fill(&content); err != nil {
			t.Fatal(err)
		}
		t.Logf("%s:\n%s", name, &content)
		files = append(files, FromBytes(name, content.Bytes()))
	}
	add("counts"+format.Extension, func(w io.Writer) error { return format.Write(w, c) })
	if format.Numbered {
		add("vocabulary.txt", func(w io.Writer) error { return write.Lines(w, c.Words) })
		if c.Names != nil || c.Metadata != nil {
			add("documents.csv", func(w io.Writer) error { return write.Documents(w, c) })
		}
	}
	return files
}

func TestWritersRoundTrip(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(write.Formats)) {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			want := drawCorpus(t)
			result, err := Read(t.Context(), written(t, want, write.Formats[name]), Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := result.Corpus
			switch name {
			case "jsonl": // an object's fields have no order, and an unused word is in none
				for _, c := range []*corpus.Corpus{got, want} {
					slices.SortFunc(c.Metadata, func(a, b corpus.Column) int { return strings.Compare(a.Name, b.Name) })
				}
			case "long":
				if !slices.Equal(slices.Sorted(slices.Values(got.Words)), slices.Sorted(slices.Values(want.Words))) {
					t.Fatalf("words %q, want %q", got.Words, want.Words)
				}
			default:
				if !slices.Equal(got.Words, want.Words) {
					t.Fatalf("words %q, want %q", got.Words, want.Words)
				}
			}
			if spell(got) != spell(want) || !slices.EqualFunc(got.Metadata, want.Metadata, func(a, b corpus.Column) bool { return a.Kind == b.Kind }) {
				t.Fatalf("as %s\n got %s\nwant %s", result.Layout, spell(got), spell(want))
			}
		}))
	}
}
