package study

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// passageBytes is the length of a page of text.
const passageBytes = 9000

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
