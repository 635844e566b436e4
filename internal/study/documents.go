package study

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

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

// page returns one page of a list, or its last if it has too few.
func page[T any](items []T, number int) []T {
	start := min(max(number, 0), max(len(items)-1, 0)/protocol.PageSize) * protocol.PageSize
	return items[start:min(start+protocol.PageSize, len(items))]
}
