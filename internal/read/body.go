package read

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// body visits each row under the header, as wide as the header. It returns the lines that it left out as notes.
func (t *table) body(visit func(row) error) (notes []int, err error) {
	var pending *Problem // a lone remark is a note if no row follows it
	var blanks []int     // and blank rows are documents only if one does
	width, rows, keepsBlanks := len(t.header), 0, t.blankRowsAreDocuments()
	err = t.scan(func(r row) error {
		if t.complete {
			rows++
			return visit(row{r.line, padded(r.cells, width)})
		}
		if r.line <= t.headerLine {
			return nil
		}
		if !slices.ContainsFunc(r.cells, func(cell string) bool { return !blank(cell) }) {
			if len(r.cells) == width && keepsBlanks {
				blanks = append(blanks, r.line)
			}
			return nil
		}
		if t.repeatsHeader(r.cells) {
			notes = append(notes, r.line)
			return nil
		}
		if t.isRemark(r.cells) {
			if notes = append(notes, r.line); pending == nil && len(r.cells) < width && !t.padded && !isComment(r.cells[0]) {
				pending = t.ragged(r)
			}
			return nil
		}
		switch {
		case pending != nil:
			return pending
		case len(r.cells) > width && filled(r.cells[width:]) == 0:
			r.cells = r.cells[:width]
		case len(r.cells) > width && t.headerless && t.separator == '\t' && t.profiles[width-1].meanWords() >= 2: // MALLET's text runs to the end of the line
			r.cells = append(r.cells[:width-1], strings.Join(r.cells[width-1:], "\t"))
		case len(r.cells) < width && (t.padded || filled(t.header[len(r.cells):]) == 0 && !t.headerless):
			r.cells = padded(r.cells, width)
		case len(r.cells) != width:
			return t.ragged(r)
		}
		for _, line := range blanks {
			if err := visit(row{line, make([]string, width)}); err != nil {
				return err
			}
		}
		rows, blanks = rows+1, nil
		return visit(r)
	})
	if err == nil && rows == 0 {
		err = refuse(t.in.Name, t.headerLine, 0, "there is a header but no documents under it")
	}
	return notes, err
}

// blankRowsAreDocuments says whether an empty document would leave nothing in its row: in a lone column of
// texts, or among counts that have no names and blanks for zeros.
func (t *table) blankRowsAreDocuments() bool {
	if len(t.header) == 1 {
		return textHeading(t.header[0]) || t.profiles[0].isProse()
	}
	return t.profiles[0].blanks > 0 && !slices.ContainsFunc(t.profiles, profile.isText) && t.hasBlankZeros()
}

func (t *table) repeatsHeader(cells []string) bool {
	return !t.headerless && len(cells) > 1 && !numeric(cells[len(cells)-1]) &&
		slices.EqualFunc(cells, t.header, func(cell, heading string) bool { return strings.TrimSpace(cell) == heading })
}

// isRemark says whether a row is a lone sentence, such as a source line, in a table whose other rows are full.
func (t *table) isRemark(cells []string) bool {
	if len(t.header) < 2 || blank(cells[0]) || len(cells) > 1 && !blank(cells[1]) || filled(cells) > 1 || t.profiles[0].isProse() || t.listsDocuments() {
		return false
	}
	if isComment(cells[0]) && len(cells) == 1 {
		return true
	}
	words := len(strings.Fields(cells[0]))
	if words <= 3 && !strings.ContainsAny(cells[0], ":#") && (len(cells) > 1 || t.padded) && t.hasBlankZeros() {
		return false // an empty document
	}
	wordy := isComment(cells[0]) || words > 1
	spacedNames := share(t.sample, func(r row) bool { return strings.Contains(strings.TrimSpace(r.cells[0]), " ") }) > 0.5
	return wordy && (len(cells) == 1 && !t.padded || !spacedNames && !fileName.MatchString(cells[0]))
}

// isComment also covers the fences around a table that was copied from Markdown.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "```")
}

func (t *table) hasBlankZeros() bool {
	return share(t.profiles, func(p profile) bool { return p.blanks > 0 && p.numbers > 0 }) >= 0.5
}

func (t *table) ragged(r row) *Problem {
	measure, hint := "the header", ""
	if t.headerless {
		measure = "the first row"
	}
	if len(r.cells) > len(t.header) && t.separator != 0 {
		hint = fmt.Sprintf("; a field that holds %s needs quotation marks", strconv.QuoteRune(t.separator))
	}
	return refuse(t.in.Name, r.line, min(len(r.cells), len(t.header))+1, "%s where %s has %d%s",
		say.Count(len(r.cells), "field"), measure, len(t.header), hint)
}

// eachRow is body, with notices for whatever was passed over.
func (r *reading) eachRow(t *table, visit func(row) error) error {
	notes, err := t.body(visit)
	name := path.Base(t.in.Name)
	switch {
	case len(t.skipped) > 0 && !t.headerless:
		r.notice("%s: skipped %s above the header, which is line %d.", name, lineRange(1, t.headerLine-1), t.headerLine)
	case len(t.skipped) > 0:
		r.notice("%s: skipped %s above the table.", name, lineRange(1, t.headerLine))
	}
	if len(notes) > 0 {
		r.notice("%s: skipped %s of notes or repeated headings, the first on line %d.", name, say.Count(len(notes), "row"), notes[0])
	}
	return err
}

func lineRange(first, last int) string {
	if first == last {
		return fmt.Sprintf("line %d", first)
	}
	return fmt.Sprintf("lines %d-%d", first, last)
}

// columns reads the whole body, a column at a time, with each row's line.
func (r *reading) columns(t *table) (columns [][]string, lines []int, err error) {
	if err := r.hold(t.in); err != nil {
		return nil, nil, err
	}
	columns = make([][]string, len(t.header))
	err = r.eachRow(t, func(row row) error {
		for c, cell := range row.cells {
			columns[c] = append(columns[c], cell)
		}
		lines = append(lines, row.line)
		return nil
	})
	return columns, lines, err
}
