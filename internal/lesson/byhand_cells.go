package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/plain"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var rules = [updates]struct{ name, meaning, formula string }{
	{"the responsibilities", "A word goes to the topics that its document uses and that like the word. Here $ψ$ is the digamma function, which is close to the logarithm.",
		"r_d,v,k ∝ exp ( A + B ) , ; A = ψ ( γ_d,k ) − ψ ( ∑_j γ_d,j ) , ; B = ψ ( λ_k,v ) − ψ ( ∑_u λ_k,u )"},
	{"the documents' shares", "Add up the part of the document's words that went to the topic, and the prior.", "γ_d,k = α + ∑_v count_d,v × r_d,v,k"},
	{"the topics", "Add up the part of the word's uses that went to the topic, and the prior.", "λ_k,v = η + ∑_d count_d,v × r_d,v,k"},
}

// focus is the chosen cell: its table, and the document, word and topic whose arithmetic is shown.
type focus struct {
	table                 update
	document, word, topic int
}

func (f focus) String() string {
	return fmt.Sprintf("%d-%d-%d-%d", f.table+1, f.document+1, f.word+1, f.topic+1)
}

func (w *worked) readFocus(p *page) focus {
	_, topics := w.now().DocTopic.Dims()
	fallback := focus{table: update(max(w.step()-1, 0)) % updates}
	if p.values.Get("cell") == "" {
		return fallback
	}
	parts := slices.Concat(parseRows(strings.ReplaceAll(p.values.Get("cell"), "-", " "))...)
	if len(parts) != 4 || slices.Min(parts) < 1 || parts[0] > int(updates) || parts[1] > len(w.counts) || parts[2] > len(w.counts[0]) || parts[3] > topics {
		p.reject("cell", "a cell of the tables")
		return fallback
	}
	return focus{update(parts[0] - 1), parts[1] - 1, parts[2] - 1, parts[3] - 1}
}

// responsibilitiesOf returns a word's responsibilities in a document, or nil if it does not occur there.
func responsibilitiesOf(s *plain.State, document, word int) []float64 {
	if at := slices.IndexFunc(s.Documents[document], func(e corpus.Entry) bool { return int(e.Word) == word }); at >= 0 {
		return s.Responsibilities[document][at]
	}
	return nil
}

// arithmetic shows how the latest update of a table gave the focused cell its value.
func (w *worked) arithmetic(table update) []string {
	d, v, k := w.focus.document, w.focus.word, w.focus.topic
	step := w.step()
	for step > 0 && update(step-1)%updates != table {
		step--
	}
	if step == 0 {
		return []string{[...]string{"Every responsibility starts at 1 over the number of topics.", "Every $γ$ starts at $α$.",
			"Every $λ$ starts at $η$ plus the word's count in the topic's starting documents."}[table]}
	}
	after, sum := &w.states[step], ""
	add := func(document, word int) {
		if r := responsibilitiesOf(after, document, word); r != nil {
			sum += fmt.Sprintf(" ; + %d × %s", w.counts[document][word], decimal(r[k], 3))
		}
	}
	switch table {
	case documentShares:
		for word := range w.counts[d] {
			add(d, word)
		}
		return []string{fmt.Sprintf("For document %d and topic %d:", d+1, k+1), fmt.Sprintf("$$γ_%d,%d = %g%s ; = %s", d+1, k+1, after.Alpha, sum, decimal(after.DocTopic.At(d, k), 3))}
	case topicWords:
		for document := range w.counts {
			add(document, v)
		}
		return []string{fmt.Sprintf("For topic %d and “%s”:", k+1, tinyWords[v]), fmt.Sprintf("$$λ_%d,%s = %g%s ; = %s", k+1, tinyWords[v], after.Eta, sum, decimal(after.TopicWord.At(k, v), 3))}
	default:
		return responsibilityArithmetic(after, d, v, k)
	}
}

func responsibilityArithmetic(s *plain.State, d, v, k int) []string {
	r := responsibilitiesOf(s, d, v)
	if r == nil {
		return []string{fmt.Sprintf("“%s” is not in document %d, so there is nothing to share out. Skipping the zeros is what makes the sparse algorithm fast.", tinyWords[v], d+1)}
	}
	a, b := plain.ExpectedLogs(s.DocTopic), plain.ExpectedLogs(s.TopicWord)
	weights := make([]string, len(r))
	for j := range r {
		weights[j] = strings.Replace(strconv.FormatFloat(math.Exp(a.At(d, j)+b.At(j, v)), 'g', 3, 64), "-", "−", 1)
	}
	difference := func(name string, row []float64, i int, value float64) string {
		return fmt.Sprintf("%s = ψ ( %s ) − ψ ( %s ) = %s , ; ", name, decimal(row[i], 3), decimal(floats.Sum(row), 3), decimal(value, 3))
	}
	return []string{
		fmt.Sprintf("For “%s” in document %d, and topic %d:", tinyWords[v], d+1, k+1),
		"$$" + difference("A", s.DocTopic.RawRowView(d), k, a.At(d, k)) + difference("B", s.TopicWord.RawRowView(k), v, b.At(k, v)) +
			"r = " + over(weights[k], strings.Join(weights, " + ")) + " = " + decimal(r[k], 3),
	}
}

func (w *worked) grids() []protocol.Grid {
	s, f := w.now(), w.focus
	topics, words := s.TopicWord.Dims()
	wordHeader := append([]string{""}, tinyWords[:words]...)
	grid := func(title string, header []string, noun string, rows int, cell func(row, column int) (focus, float64, string)) protocol.Grid {
		g, largest := protocol.Grid{Title: title, Header: header}, 1.0
		for row := range rows {
			g.Rows = append(g.Rows, []protocol.Cell{{Text: nth(noun, row)}})
			for column := range len(header) - 1 {
				at, value, text := cell(row, column)
				g.Rows[row], largest = append(g.Rows[row], protocol.Cell{Text: text, Name: at.String(), Shade: value, Chosen: at == f}), max(largest, value)
			}
		}
		for _, row := range g.Rows {
			for i := range row {
				row[i].Shade /= largest
			}
		}
		return g
	}
	grids := []protocol.Grid{
		grid(nth("r: responsibilities in document", f.document), wordHeader, "topic", topics, func(k, v int) (focus, float64, string) {
			if r := responsibilitiesOf(s, f.document, v); r != nil {
				return focus{responsibilities, f.document, v, k}, r[k], decimal(r[k], 3)
			}
			return focus{responsibilities, f.document, v, k}, 0, "–"
		}),
		grid("γ: the documents' shares", headings("", "topic", topics), "doc", len(w.counts), func(d, k int) (focus, float64, string) {
			return focus{documentShares, d, f.word, k}, s.DocTopic.At(d, k), decimal(s.DocTopic.At(d, k), 3)
		}),
		grid("λ: the topics", wordHeader, "topic", topics, func(k, v int) (focus, float64, string) {
			return focus{topicWords, f.document, v, k}, s.TopicWord.At(k, v), decimal(s.TopicWord.At(k, v), 3)
		}),
		grid("The counts", wordHeader, "doc", len(w.counts), func(d, v int) (focus, float64, string) {
			return focus{responsibilities, d, v, f.topic}, float64(w.counts[d][v]), strconv.Itoa(w.counts[d][v])
		}),
	}
	grids[f.table].Note = prose(w.arithmetic(f.table)...)
	if current := update(w.step()-1) % updates; w.step() > 0 {
		if grids[current].Title += " (just updated)"; current == f.table {
			grids[current].Note = prose("Choose any cell to see its arithmetic above.")
		}
	}
	return []protocol.Grid{grids[responsibilities], grids[topicWords], grids[documentShares], grids[updates]}
}
