package read

import (
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// readTextTable reads a table with a row for each text. The roles name at least one text column.
func (r *reading) readTextTable(t *table, roles []Role) error {
	r.Layout, r.Corpus = "table of texts", &corpus.Corpus{}
	columns, lines, err := r.columns(t)
	if err != nil {
		return err
	}
	if last := len(lines) - 1; last > 0 && !t.complete && sumsUpTexts(columns, roles, last) {
		r.notice("The total row (line %d) was left out.", lines[last])
		for c := range columns {
			columns[c] = columns[c][:last]
		}
		lines = lines[:last]
	}
	if t.headerless && slices.Index(roles, RoleText) == 2 && share(columns[3:], func(cells []string) bool { return filled(cells) > 0 }) == 0 {
		r.Layout, t.header[1] = "MALLET lines", "label"
	}
	if t.headerless {
		r.notice("The table has no header: its first row was read as a document.")
	}
	r.lineOf, r.Corpus.Texts = lines, make([]string, len(lines))
	var titles []string
	for c, role := range roles {
		if role == RoleText {
			titles = append(titles, t.title(c))
			for d, text := range columns[c] {
				r.Corpus.Texts[d] = strings.TrimSpace(r.Corpus.Texts[d] + "\n\n" + cell.Unguard(text))
			}
		}
	}
	if len(t.header) > 1 && !t.headerless {
		r.notice("The texts were taken from %s.", say.Some(titles))
	}
	r.describe(t, roles, columns)
	return nil
}

// sumsUpTexts says whether a row has a total's label, numbers, and nothing else.
func sumsUpTexts(columns [][]string, roles []Role, row int) bool {
	labels, numbers := 0, 0
	for c, cells := range columns {
		switch cell := cells[row]; {
		case blank(cell):
		case totalHeading(cell) && labels == 0:
			labels++
		case numeric(cell) && roles[c] != RoleText:
			numbers++
		default:
			return false
		}
	}
	return labels > 0 && numbers > 0
}
