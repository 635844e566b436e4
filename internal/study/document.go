package study

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// passageBytes is the length of a page of text.
const passageBytes = 9000

// Documents lists the documents whose name, metadata or text holds a search.
func (s *Study) Documents(query protocol.ListQuery) (protocol.DocumentList, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.DocumentList{}, err
	}
	c, search := a.corpus, strings.ToLower(strings.TrimSpace(query.Search))
	holds := func(text string) bool { return strings.Contains(strings.ToLower(text), search) }
	var found []int
	for d := range c.Documents {
		if search == "" || holds(c.Name(d)) || slices.ContainsFunc(c.Metadata, func(m corpus.Column) bool { return holds(m.Values[d]) }) || c.Texts != nil && holds(c.Texts[d]) {
			found = append(found, d)
		}
	}
	if a.sort(found, query.Sort); query.Reverse {
		slices.Reverse(found)
	}
	list := protocol.DocumentList{Total: len(found)}
	for _, d := range page(found, query.Page) {
		row := rowOf(c, d, a.shares()[d])
		if k, _ := strconv.Atoi(query.Sort); k >= 1 && k <= len(a.shares()[d]) {
			row.Score = float64(a.shares()[d][k-1])
		}
		list.Rows = append(list.Rows, row)
	}
	return list, nil
}

// sort puts documents in one of a ListQuery's orders. Numbers that measure a document fall; the rest rise.
func (a *analysis) sort(documents []int, order string) {
	byText := func(text func(d int) string) {
		slices.SortStableFunc(documents, func(x, y int) int { return say.Compare(text(x), text(y)) })
	}
	k, _ := strconv.Atoi(order)
	switch column := a.column(strings.TrimPrefix(order, protocol.SortColumn)); {
	case order == protocol.SortName:
		byText(a.corpus.Name)
	case order == protocol.SortLength:
		a.sortBy(documents, func(d int) float64 { return -float64(corpus.Length(a.corpus.Documents[d])) })
	case k >= 1 && k <= len(a.topicWord):
		a.sortBy(documents, func(d int) float64 {
			if a.shares()[d] == nil {
				return 0
			}
			return -float64(a.shares()[d][k-1])
		})
	case column != nil && column.Kind == corpus.Category:
		byText(func(d int) string { return column.Values[d] })
	case column != nil:
		a.sortBy(documents, func(d int) float64 {
			if position, ok := project.Position(column.Kind, column.Values[d]); ok {
				return position
			}
			return math.Inf(1)
		})
	}
}

func (a *analysis) sortBy(documents []int, key func(d int) float64) {
	keys := make([]float64, len(a.shares()))
	for _, d := range documents {
		keys[d] = key(d)
	}
	slices.SortFunc(documents, func(x, y int) int { return cmp.Or(cmp.Compare(keys[x], keys[y]), x-y) })
}

// Document describes one document.
func (s *Study) Document(query protocol.DocumentQuery) (protocol.DocumentView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.DocumentView{}, err
	}
	d := query.Document - 1
	if d < 0 || d >= len(a.shares()) {
		return protocol.DocumentView{}, errors.New("there is no such document")
	}
	view := protocol.DocumentView{DocumentRow: rowOf(a.corpus, d, a.shares()[d]), Shares: a.Model.DocTopic(d), Pages: 1}
	view.Similar = a.best(6, func(other int) float64 {
		if other == d {
			return 0
		}
		return overlap(a.shares()[d], a.shares()[other])
	})
	if a.corpus.Texts == nil {
		entries := slices.SortedStableFunc(slices.Values(a.corpus.Documents[d]), func(x, y corpus.Entry) int { return int(y.Count - x.Count) })
		for _, e := range entries[:min(len(entries), 80)] {
			word := a.Model.Words[e.Word]
			view.Passage = append(view.Passage, protocol.Span{Text: word, Word: word, Topic: a.topicOf(d, int(e.Word)), Count: int(e.Count)})
		}
		return view, nil
	}
	whole := a.corpus.Texts[d]
	view.Pages = max(1, (len(whole)+passageBytes-1)/passageBytes)
	number := min(max(query.Page, 0), view.Pages-1)
	view.Passage = a.tint(d, whole[breakNear(whole, number*passageBytes):breakNear(whole, (number+1)*passageBytes)])
	return view, nil
}

// overlap is the part that two sets of shares have in common.
func overlap[T float32 | float64](first, second []T) (sum float64) {
	for k, share := range first {
		if second[k] < share {
			share = second[k]
		}
		sum += float64(share)
	}
	return sum
}

// breakNear returns a place just after at where a text can be cut.
func breakNear(text string, at int) int {
	if at == 0 || at >= len(text) {
		return min(at, len(text))
	}
	for at += 1 + strings.IndexAny(text[at:min(at+100, len(text))], " \n"); at < len(text) && !utf8.RuneStart(text[at]); {
		at++
	}
	return at
}

func (a *analysis) tint(d int, passage string) (spans []protocol.Span) {
	done := 0
	for _, span := range a.spans(passage) {
		if span.Start > done {
			spans = append(spans, protocol.Span{Text: passage[done:span.Start]})
		}
		spans, done = append(spans, protocol.Span{Text: passage[span.Start:span.End], Word: a.Model.Words[span.Word], Topic: a.topicOf(d, span.Word)}), span.End
	}
	return append(spans, protocol.Span{Text: passage[done:]})
}

// topicOf returns the number of the topic most likely to have put word w in document d, or 0.
func (a *analysis) topicOf(d, w int) (topic int) {
	best := 0.0
	for k, share := range a.shares()[d] {
		if p := float64(share) * a.topicWord[k][w]; p > best {
			topic, best = k+1, p
		}
	}
	return topic
}
