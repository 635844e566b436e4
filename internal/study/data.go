package study

import (
	"math"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Data describes what was read.
func (s *Study) Data(protocol.None) (protocol.DataView, error) {
	source := s.Project.Source
	view := protocol.DataView{
		Files: slices.Concat(source.Files, source.Metadata), Layout: source.Layout, Table: previewOf(s.table),
		Language: source.Text.Language, MinDocuments: source.Text.MinDocuments, MaxShare: source.Text.MaxShare,
	}
	for _, language := range text.Languages {
		view.Languages = append(view.Languages, protocol.Language{Code: language.Code, Name: language.Name})
	}
	c := s.Corpus()
	if c == nil {
		return view, nil
	}
	lengths := make([]int, len(c.Documents))
	for d, document := range c.Documents {
		lengths[d] = corpus.Length(document)
	}
	slices.Sort(lengths)
	view.Shortest, view.Median, view.Longest = lengths[0], lengths[len(lengths)/2], lengths[len(lengths)-1]
	width := max(1, int(roundStep(float64(view.Longest+1)/30)))
	for from := 0; from <= view.Longest; from += width {
		view.Lengths = append(view.Lengths, protocol.Bin{From: float64(from), To: float64(from + width)})
	}
	for _, length := range lengths {
		view.Lengths[length/width].Value++
	}
	return view, nil
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is no less than rough.
func roundStep(rough float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{1, 2, 5} {
		if power*factor >= rough {
			return power * factor
		}
	}
	return 10 * power
}

// previewOf shows every column that is not a word's, and the first and last few that are.
func previewOf(table *read.Preview) *protocol.Table {
	const first, last, most = 12, 2, 60
	if table == nil {
		return nil
	}
	shown := &protocol.Table{Columns: len(table.Header), Rows: make([][]string, len(table.Rows))}
	for c, heading := range table.Header {
		if table.Roles[c] == read.RoleWord && c >= first && c < len(table.Header)-last || len(shown.Header) == most {
			continue
		}
		shown.Header, shown.Keys, shown.Roles = append(shown.Header, heading), append(shown.Keys, table.Key(c)), append(shown.Roles, string(table.Roles[c]))
		for r, row := range table.Rows {
			shown.Rows[r] = append(shown.Rows[r], row[c])
		}
	}
	return shown
}
