package study

import (
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func rowOf(c *corpus.Corpus, d int, shares []float32) protocol.DocumentRow {
	row := protocol.DocumentRow{Document: d + 1, Name: c.Name(d), Tokens: corpus.Length(c.Documents[d]), Topics: largest(shares, 4)}
	for _, column := range c.Metadata {
		row.Metadata = append(row.Metadata, say.Clip(column.Values[d], 200))
	}
	if c.Texts != nil {
		row.Excerpt = excerpt(c.Texts[d], 0)
	}
	return row
}

// best returns the documents with the n largest positive scores.
func (a *analysis) best(n int, score func(d int) float64) (rows []protocol.DocumentRow) {
	scores := make([]float64, len(a.shares()))
	for d, shares := range a.shares() {
		if shares != nil {
			scores[d] = score(d)
		}
	}
	for _, d := range rank.Top(scores, n) {
		if row := rowOf(a.corpus, d, a.shares()[d]); scores[d] > 0 {
			row.Score = scores[d]
			rows = append(rows, row)
		}
	}
	return rows
}

// excerpt returns a few lines of a text, from a place in it.
func excerpt(whole string, start int) string {
	lines := say.Clip(strings.Join(strings.Fields(say.Clip(whole[start:], 600)), " "), 220)
	if start > 0 {
		return "…" + lines
	}
	return lines
}

// quote moves each row's excerpt to where its text is richest in the words that weigh most.
func (a *analysis) quote(rows []protocol.DocumentRow, weight func(w int) float64) []protocol.DocumentRow {
	const searched, window = 60_000, 200
	if a.corpus.Texts == nil {
		return rows
	}
	for i := range rows {
		whole := say.Clip(a.corpus.Texts[rows[i].Document-1], searched)
		spans, first, sum, richest, start := a.spans(whole), 0, 0.0, 0.0, 0
		for _, span := range spans {
			for sum += weight(span.Word); span.Start-spans[first].Start > window; first++ {
				sum -= weight(spans[first].Word)
			}
			if sum > richest+1e-9 {
				richest, start = sum, spans[first].Start
			}
		}
		if start < window/4 {
			start = 0
		}
		rows[i].Excerpt = excerpt(whole, start)
	}
	return rows
}

// spans finds the model's words in a text.
func (a *analysis) spans(passage string) []text.Span {
	if a.locator == nil {
		a.locator = text.NewLocator(a.Model.Words, a.Recipe().Source.Text)
	}
	return a.locator.Spans(passage)
}
