package study

import (
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// A heat map has at most maxHeatRows rows, and fewer where that would pass maxHeatCells.
const maxHeatRows, maxHeatCells = 100, 4000

// Heat returns documents by topics. Where the documents are too many, each row is the mean of a run of them.
func (s *Study) Heat(query protocol.HeatQuery) (protocol.HeatView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.HeatView{}, err
	}
	var order []int
	for d, shares := range a.shares() {
		if shares != nil {
			order = append(order, d)
		}
	}
	mainTopic := func(d int) int { return slices.Index(a.shares()[d], slices.Max(a.shares()[d])) }
	label := a.corpus.Name
	switch column := a.column(strings.TrimPrefix(query.Order, protocol.SortColumn)); {
	case query.Order == protocol.SortName:
	case column != nil:
		a.sort(order, query.Order)
		label = func(d int) string { return column.Values[d] }
	default:
		a.sortBy(order, func(d int) float64 { k := mainTopic(d); return float64(2*k) - float64(a.shares()[d][k]) })
		label = func(d int) string { return "mostly topic " + strconv.Itoa(mainTopic(d)+1) }
	}
	view, first, end := protocol.HeatView{Total: len(order)}, query.First, query.End
	if first < 0 || first >= end || end > len(order) {
		first, end = 0, len(order)
	}
	rows := min(end-first, maxHeatRows, max(maxHeatCells/len(a.topicWord), 12))
	for r := range rows {
		row := protocol.HeatRow{First: first + r*(end-first)/rows, End: first + (r+1)*(end-first)/rows, Shares: make([]float64, len(a.topicWord))}
		run := order[row.First:row.End]
		for _, d := range run {
			for k, share := range a.shares()[d] {
				row.Shares[k] += float64(share) / float64(len(run))
			}
		}
		switch from, to := label(run[0]), label(run[len(run)-1]); {
		case len(run) == 1 && strings.HasPrefix(query.Order, protocol.SortColumn):
			row.Document, row.Label = run[0]+1, from+": "+a.corpus.Name(run[0])
		case len(run) == 1:
			row.Document, row.Label = run[0]+1, a.corpus.Name(run[0])
		case from == to:
			row.Label = from
		default:
			row.Label = say.Clip(from, 20) + " to " + say.Clip(strings.TrimPrefix(to, "mostly topic "), 20)
		}
		view.Rows = append(view.Rows, row)
	}
	return view, nil
}
