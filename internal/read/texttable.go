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

// describe gives the columns that have no role yet to names or metadata, and adds both to the corpus.
// columns holds, a value for each document, every column that is not counted.
func (r *reading) describe(t *table, roles []Role, columns [][]string) {
	name, best := slices.Index(roles, RoleName), 0
	for c, cells := range columns {
		if roles[c] == "" && name < 0 {
			best = max(best, t.nameScore(c, cells))
		}
	}
	for c, cells := range columns {
		switch {
		case roles[c] != "":
		case best > 0 && name < 0 && t.nameScore(c, cells) == best:
			name, roles[c] = c, RoleName
		case filled(cells) == 0:
			roles[c] = RoleIgnore
		case t.isRowNumber(c, cells):
			roles[c] = RoleIgnore
			r.notice("Column %s holds row numbers and was not counted.", say.Quote(t.title(c)))
		default:
			roles[c] = RoleMetadata
		}
		if roles[c] == RoleName && c == name {
			r.Corpus.Names = cleanAll(cells)
		} else if roles[c] == RoleMetadata || roles[c] == RoleName {
			r.addMetadata(t.title(c), cleanAll(cells), t.decimal)
		}
	}
	r.preview(t, roles)
}

func (t *table) isRowNumber(c int, cells []string) bool {
	return rowNumber.MatchString(t.header[c]) && (!t.headerless || c == 0) && share(cells, numeric) == 1 && distinct(cells) == len(cells)
}

// firstLabels returns the first column that holds anything, or the one after it if it only numbers the rows.
func (t *table) firstLabels() int {
	c := t.firstFilled()
	if c >= 0 && c+1 < len(t.header) && !t.headerless && t.isRowNumber(c, t.sampled(c)) {
		return c + 1
	}
	return c
}

// nameScore ranks a column as the documents' names: 0 if it cannot be that.
func (t *table) nameScore(c int, cells []string) int {
	if filled(cells)*2 < len(cells) {
		return 0
	}
	heading, unique := t.header[c], float64(distinct(cells))/float64(len(cells))
	switch {
	case t.isRowNumber(c, cells):
		return 1
	case nameHeading(heading) && unique > 0.5, share(cells[:min(len(cells), 20)], fileName.MatchString) > 0.8 && unique > 0.5:
		return 5
	case rowNumber.MatchString(heading) && c == t.firstLabels() && (unique > 0.5 || !t.headerless), labelHeading(heading) && unique > 0.8:
		return 4
	case unique > 0.8 && t.profiles[c].isText() && t.profiles[c].meanWords() < 15 && (c <= 1 && headed(heading, "title") || c == t.firstFilled()) && !headed(heading, "author speaker label category group date"):
		return 3
	case unique == 1 && c <= 1 && len(heading) > 2 && strings.HasSuffix(strings.ToLower(heading), "id"):
		return 2
	}
	return 0
}

func cleanAll(cells []string) []string {
	cleaned, known := make([]string, len(cells)), map[string]string{}
	for i, cell := range cells {
		if cleaned[i] = known[cell]; cleaned[i] == "" {
			if cleaned[i] = clean(cell); len(known) < 1000 {
				known[cell] = cleaned[i]
			}
		}
	}
	return cleaned
}
