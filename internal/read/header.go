package read

import (
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/text"
)

// findHeader passes over title rows, and splits the top rows into the header and a sample of the body.
func (t *table) findHeader(top []row) {
	widest := 0
	for _, row := range top {
		widest = max(widest, filled(row.cells))
	}
	start := 0
	for ; start+1 < len(top) && isTitle(top[start:], widest); start++ {
		t.skipped = append(t.skipped, top[start].line)
	}
	first := top[start]
	if t.headerless = isData(withoutBlankEnd(top[start:])); t.headerless {
		t.header, t.headerLine, t.sample = make([]string, len(first.cells)), first.line-1, top[start:]
		return
	}
	t.headerLine, t.sample = first.line, top[start+1:]
	for _, cell := range first.cells {
		t.header = append(t.header, clean(cell))
	}
	if start > 0 && len(t.sample) > 1 && spansColumns(top[start-1].cells) && filled(t.sample[0].cells) == 1 && !blank(t.sample[0].cells[0]) {
		// Under two levels of headings, pandas gives the name of its index a row of its own.
		t.header[0], t.headerLine, t.sample = clean(t.sample[0].cells[0]), t.sample[0].line, t.sample[1:]
	}
	switch {
	case t.padded:
		for _, row := range t.sample {
			t.header = padded(t.header, len(row.cells))
		}
	case t.lacksFirstHeading():
		t.header = slices.Insert(t.header, 0, "")
	case t.header[0] == "#" && len(t.sample) > 0 && len(t.sample[0].cells) == len(t.header)-1: // NumPy writes its header as a comment
		t.header = t.header[1:]
	case strings.HasPrefix(t.header[0], "# "):
		t.header[0] = t.header[0][2:]
	}
}

// lacksFirstHeading says whether the rows start with labels that have no heading, as R's write.table leaves them.
func (t *table) lacksFirstHeading() bool {
	width := len(t.header)
	if t.header[0] == "" || share(t.sample, func(row row) bool { return len(row.cells) == width+1 && !blank(row.cells[width]) }) <= 0.5 {
		return false
	}
	quoted := slices.ContainsFunc(t.in.head, func(line string) bool { return strings.HasPrefix(line, `"`+t.header[0]+`"`) })
	endInNumbers := share(t.sample, func(row row) bool { return numeric(row.cells[len(row.cells)-1]) }) > 0.5
	return quoted || isSequence(t.sampled(0)) || !nameHeading(t.header[0]) && (endInNumbers || t.separator == '\t')
}

// spansColumns says whether a row repeats one heading over all the columns but the first.
func spansColumns(cells []string) bool {
	return len(cells) > 2 && blank(cells[0]) && isWording(cells[1]) && distinct(cells[1:]) == 1
}

func isWording(cell string) bool {
	_, holds := parseNumber(cell, '.')
	return holds == isText
}

// isTitle says whether the first row stands above the header.
func isTitle(rows []row, widest int) bool {
	cells, next := rows[0].cells, rows[1].cells
	count := filled(cells)
	switch {
	case spansColumns(cells) && share(next, numeric) < 0.5:
		return true
	case count > 1 && blank(cells[0]) && count == len(next)-1 && len(cells) == len(next): // only the corner is blank
		return false
	case count == 1 && !blank(cells[0]) && widest > 1, 2*count < widest && count < filled(next) && share(next, numeric) < 0.5:
		return true
	case count == 1 && widest > 2 || strings.HasPrefix(cells[0], "# ") && len(cells) != len(next):
		return count < filled(next) || len(cells) != len(next)
	case len(rows) < 3 || count >= filled(next):
		return false
	}
	// A fuller row follows. It is the header if it has words where the rows under it have numbers.
	last, numbers, headed := rows[len(rows)-1].cells, 0, 0
	for c := range min(len(next), len(last)) {
		if numeric(last[c]) && c < len(rows[2].cells) && numeric(rows[2].cells[c]) {
			if numbers++; isWording(next[c]) {
				headed++
			}
		}
	}
	return 2*headed > numbers || numbers == 0 && slices.ContainsFunc(next, textHeading) && !slices.ContainsFunc(cells, textHeading)
}

// withoutBlankEnd cuts off the last columns if they are blank throughout, as a separator after each row leaves one.
func withoutBlankEnd(rows []row) []row {
	width := 1
	for _, r := range rows {
		for c := width; c < len(r.cells); c++ {
			if !blank(r.cells[c]) {
				width = c + 1
			}
		}
	}
	cut := make([]row, len(rows))
	for i, r := range rows {
		cut[i] = row{r.line, r.cells[:min(width, len(r.cells))]}
	}
	return cut
}

// isData says whether the first row is like the rest, so that the table has no header.
func isData(rows []row) bool {
	cells := rows[0].cells
	// On one of MALLET's lines, "review" or "speech" is a label.
	labelled := len(cells) == 3 && len(rows) > 1 && len(rows[1].cells) == 3 && text.Length(rows[1].cells[1]) == 1 && text.Length(cells[2]) >= 3
	if slices.ContainsFunc(cells, textHeading) && !labelled || rowNumber.MatchString(strings.TrimSpace(cells[0])) || nameHeading(cells[0]) {
		return false
	}
	numbers := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !numeric(cell) })
	switch {
	case len(numbers) >= 2 && len(numbers) >= filled(cells)-1:
		return !numbersAreHeadings(rows, numbers)
	case len(cells) <= 3 && numeric(cells[len(cells)-1]) && len(rows) > 1 && !numeric(rows[1].cells[min(1, len(rows[1].cells)-1)]):
		return !headed(cells[0], "level0") && !headed(cells[1%len(cells)], "level1") // pandas heads a stack's counts with 0
	case len(cells) <= 4 && fileName.MatchString(cells[0]):
		return !slices.ContainsFunc(cells, wordHeading)
	}
	last := cells[len(cells)-1]
	if len(cells) > 4 || len(rows) < 2 {
		return false
	}
	// A last column of texts has no header if its first cell is a text too, or the first column counts on from its first cell.
	texts := share(rows[1:], func(r row) bool { return text.Length(r.cells[len(r.cells)-1]) >= 3 }) > 0.5
	return slices.ContainsFunc(cells, func(cell string) bool { return text.Length(cell) > 8 }) ||
		texts && (text.Length(last) >= 4 || strings.ContainsAny(cells[0], "0123456789") || text.Length(last) == 3 && len(cells) > 1)
}

// numbersAreHeadings says whether the first row's numbers are years, or the numbers that pandas gives unnamed columns.
func numbersAreHeadings(rows []row, numbers []string) bool {
	if corner := rows[0].cells[0]; labelHeading(corner) || wordHeading(corner) {
		return distinct(numbers) == len(numbers)
	}
	if isSequence(numbers) {
		return len(numbers) > 3 || len(numbers) == 3 && numbers[0] == "0"
	}
	return len(rows) > 1 && distinct(numbers) == len(numbers) && profileOf(numbers, '.').least >= 1000 && profileOf(rows[1].cells, '.').least < 100
}

// isSequence says whether the cells count up by one from 0 or 1.
func isSequence(cells []string) bool {
	first := 0.0
	for i, cell := range cells {
		value, holds := parseNumber(cell, '.')
		if i == 0 {
			first = value
		}
		if holds != isNumber || value != first+float64(i) {
			return false
		}
	}
	return len(cells) > 0 && (first == 0 || first == 1)
}
