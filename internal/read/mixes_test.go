package read

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// These tests save one table with a random mix of the habits of pandas, R, Excel and LibreOffice.

var (
	plainWords = strings.Fields("river wheat salt sea harbour café mill ox rain barley ledger toll ferry straße")
	trapWords  = strings.Fields("id text na null nan 1990 000 total year document count word n x name all true")
	namings    = []string{"paper_%d.txt", "text%d", "Chapter %d", "Smith, J. (%d)", "D%03d"}
)

func sometimes(t *rapid.T, trait string) bool { return rapid.IntRange(0, 11).Draw(t, trait)%3 == 2 }

func oneOf(t *rapid.T, trait string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, trait)
}

// drawValley draws a corpus in which every word and document is in use, with an author for some.
func drawValley(t *rapid.T) *corpus.Corpus {
	words := slices.Concat(
		rapid.SliceOfNDistinct(rapid.SampledFrom(plainWords), 5, 14, rapid.ID).Draw(t, "words"),
		rapid.SliceOfNDistinct(rapid.SampledFrom(trapWords), 0, 4, rapid.ID).Draw(t, "traps"))
	words = rapid.Permutation(words).Draw(t, "order")
	row := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 1, 0, 2, 3, 12}), len(words), len(words))
	counts, naming := rapid.SliceOfN(row, 5, 12).Draw(t, "counts"), oneOf(t, "naming", namings...)
	for i := range max(len(words), len(counts)) {
		counts[i%len(counts)][i%len(words)] += 3
		counts[(i+1)%len(counts)][i%len(words)]++
	}
	c, err := corpus.FromCounts(words, counts)
	if err != nil {
		t.Fatal(err)
	}
	authors := corpus.Column{Name: "Author"}
	for d := range counts {
		c.Names = append(c.Names, fmt.Sprintf(naming, d+1))
		authors.Values = append(authors.Values, []string{"Alder", "Birch; Cole", "O'Dell"}[d%3])
	}
	if sometimes(t, "authors") {
		c.Metadata = []corpus.Column{authors}
	}
	return c
}

// grid is a table whose cells are strings and ints.
type grid [][]any

func (g grid) withColumn(at int, cell func(row int) any) grid {
	for r := range g {
		g[r] = slices.Insert(g[r], at, cell(r))
	}
	return g
}

func (g grid) withRowNumbers(t *rapid.T) grid {
	if !sometimes(t, "row numbers") {
		return g
	}
	first := rapid.IntRange(0, 1).Draw(t, "first row number")
	g = g.withColumn(0, func(r int) any { return strconv.Itoa(r - 1 + first) })
	g[0][0] = oneOf(t, "their heading", "", "Unnamed: 0")
	return g
}

func (g grid) transposed() grid {
	turned := make(grid, len(g[0]))
	for _, row := range g {
		for c, cell := range row {
			turned[c] = append(turned[c], cell)
		}
	}
	return turned
}

func (g grid) withTotalColumn() grid {
	return g.withColumn(len(g[0]), func(r int) any {
		if r == 0 {
			return "Total"
		}
		sum := 0
		for _, cell := range g[r] {
			count, _ := cell.(int)
			sum += count
		}
		return sum
	})
}

func (g grid) asWorkbook() string {
	var sheet strings.Builder
	for r, row := range g {
		fmt.Fprintf(&sheet, `<row r="%d">`, r+1)
		for c, cell := range row {
			if text, isText := cell.(string); !isText {
				fmt.Fprintf(&sheet, `<c r="%c%d"><v>%d</v></c>`, 'A'+c, r+1, cell)
			} else if text != "" {
				fmt.Fprintf(&sheet, `<c r="%c%d" t="inlineStr"><is><t>%s</t></is></c>`, 'A'+c, r+1, html.EscapeString(text))
			}
		}
		sheet.WriteString("</row>")
	}
	return workbookOf(sheet.String())
}

func (g grid) asDelimited(t *rapid.T) string {
	separator, quoting := oneOf(t, "separator", ",", ";", "\t", "|"), oneOf(t, "quoting", "needed", "text", "all")
	fraction, ending := oneOf(t, "fraction", "", "", ".0", ",00"), oneOf(t, "ending", "\n", "\r\n")
	var content strings.Builder
	if separator != "\t" && sometimes(t, "sep line") {
		content.WriteString("sep=" + separator + ending)
	}
	for _, row := range g {
		cells := make([]string, len(row))
		for c, cell := range row {
			text, isText := cell.(string)
			if !isText {
				text = fmt.Sprint(cell, fraction)
			}
			if cells[c] = text; quoting == "all" || quoting == "text" && isText || strings.ContainsAny(text, separator+"\"\n") {
				cells[c] = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
			}
		}
		content.WriteString(strings.Join(cells, separator) + ending)
	}
	switch oneOf(t, "bytes", "plain", "BOM", "UTF-16", "gzip") {
	case "BOM":
		return "\ufeff" + content.String()
	case "UTF-16":
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content.String()) // every rune has a code
		return encoded
	case "gzip":
		return gzipped(content.String())
	}
	return content.String()
}

// saved adds what a spreadsheet leaves around a table, and writes it.
func (g grid) saved(t *rapid.T) []File {
	if sometimes(t, "blank last column") {
		g = g.withColumn(len(g[0]), func(int) any { return "" })
	}
	blanks := slices.Repeat([]any{""}, len(g[0]))
	if sometimes(t, "title") {
		title := append([]any{oneOf(t, "its words", "Valley papers", "Table 1: words, by paper", "Counts")}, blanks[1:]...)
		if sometimes(t, "typed by hand") {
			title = title[:1]
		}
		g = slices.Concat(grid{title, blanks}[:rapid.IntRange(1, 2).Draw(t, "title rows")], g)
	}
	if sometimes(t, "blank last rows") {
		g = append(g, blanks, blanks)
	}
	name := oneOf(t, "file", "t.csv", "t.txt", "t", "t.xlsx")
	if name == "t.xlsx" {
		return drop(name, g.asWorkbook())
	}
	content := g.asDelimited(t)
	t.Logf("%q", content)
	return drop(name, content)
}

// checkMix reads the files, and gives one of the true answers to any question.
func checkMix(t *rapid.T, files []File, options Options, want *corpus.Corpus, truths ...Answer) {
	for {
		result, err := Read(t.Context(), files, options)
		if err == nil {
			if got := spell(result.Corpus); got != spell(want) {
				t.Fatalf("as %s\n got %s\nwant %s", result.Layout, got, spell(want))
			}
			return
		}
		at := slices.IndexFunc(truths, func(a Answer) bool { return strings.Contains(err.Error(), "--"+a.Flag+" "+a.Value+" ") })
		if at < 0 {
			t.Fatal(err)
		}
		if options, err = options.With(protocol.Choice{Flag: truths[at].Flag, Value: truths[at].Value}); err != nil {
			t.Fatal(err)
		}
		truths = slices.Delete(truths, at, at+1)
	}
}

func wideGrid(t *rapid.T, c *corpus.Corpus) grid {
	g := grid{{oneOf(t, "corner", "", "doc_id", "File name", "Docs")}}
	for _, word := range c.Words {
		g[0] = append(g[0], word)
	}
	var zero any = 0
	if sometimes(t, "blank zeros") {
		zero = ""
	}
	for d, document := range c.Documents {
		g = append(g, append([]any{c.Names[d]}, slices.Repeat([]any{zero}, len(c.Words))...))
		for _, e := range document {
			g[d+1][e.Word+1] = int(e.Count)
		}
	}
	if sometimes(t, "total column") {
		g = g.withTotalColumn()
	}
	if sometimes(t, "total row") {
		g = g.transposed().withTotalColumn().transposed()
	}
	return g
}

func TestMixesOfWideTables(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawValley(t)
		g, truths := wideGrid(t, c), []Answer{{Flag: "word-columns", Value: "total"}}
		if c.Metadata != nil {
			cells := slices.Concat([]string{"Author"}, c.Metadata[0].Values, []string{""})
			g = g.withColumn([]int{1, len(g[0])}[btoi(sometimes(t, "authors last"))], func(r int) any { return cells[r] })
		} else if sometimes(t, "transposed") {
			g, truths = g.transposed(), []Answer{{Flag: "documents", Value: "columns"}}
			g[0][0] = oneOf(t, "over the words", "", "term", "Terms")
		}
		checkMix(t, g.withRowNumbers(t).saved(t), Options{}, c, truths...)
	})
}

func (g grid) shuffled(t *rapid.T) grid {
	return rapid.Permutation(g.transposed()).Draw(t, "columns").transposed()
}

func TestMixesOfLongTables(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawValley(t)
		g := grid{[]any{oneOf(t, "names", "document", "doc_id", "Docs", "file"), oneOf(t, "words", "term", "word", "Terms", "feature"), oneOf(t, "counts", "count", "n", "Freq", "value"), "Author"}[:3+len(c.Metadata)]}
		for d, document := range c.Documents {
			for _, e := range document {
				row := []any{c.Names[d], c.Words[e.Word], int(e.Count)}
				for _, column := range c.Metadata {
					row = append(row, column.Values[d])
				}
				g = append(g, row)
			}
		}
		checkMix(t, g.shuffled(t).withRowNumbers(t).saved(t), Options{}, c)
	})
}

func TestMixesOfTextTables(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawValley(t)
		g := grid{[]any{oneOf(t, "names", "doc_id", "id", "File"), oneOf(t, "texts", "text", "Body", "full_text"), "Author"}[:2+len(c.Metadata)]}
		between := oneOf(t, "between words", " ", ", ", "; ", ".\n", ` "`, ".\n\n")
		for d, document := range c.Documents {
			var tokens []string
			for _, e := range document {
				tokens = append(tokens, slices.Repeat([]string{c.Words[e.Word]}, int(e.Count))...)
			}
			row := []any{c.Names[d], strings.Join(tokens, between)}
			for _, column := range c.Metadata {
				row = append(row, column.Values[d])
			}
			g = append(g, row)
		}
		options := Options{}
		options.Text.NoFilter = true
		checkMix(t, g.shuffled(t).withRowNumbers(t).saved(t), options, c)
	})
}
