package read

import (
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/text"
)

var (
	separatorHint = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t]*$`)
	// quotedHeader is the top of a file from write.table.
	quotedHeader = regexp.MustCompile(`^("[^"]*" )+"[^"]*" *\n["\d]`)
)

// openDelimited opens a file as a table, or returns nil if no separator makes it one.
func (r *reading) openDelimited(in *input) (*table, error) {
	if hint := separatorHint.FindStringSubmatch(in.head[0]); hint != nil && strings.Contains(",;|\t :", hint[1]) {
		return r.openWith(in, rune(hint[1][0]))
	}
	lines := slices.DeleteFunc(slices.Clone(in.head), blank)
	if first, rest, hasMore := strings.Cut(lines[0], ","); nameHeading(first) && !strings.ContainsAny(first, "\t;| ") && (hasMore && !strings.HasPrefix(rest, " ") || !hasMore && in.namedAsTable()) {
		return r.openWith(in, ',')
	}
	if quotedHeader.MatchString(strings.Join(lines[:min(2, len(lines))], "\n")) {
		return r.openWith(in, ' ')
	}
	best := bestSeparator(in)
	if best == 0 && (textHeading(unquote(lines[0])) && !in.namedAsText() || in.namedAsTable() && !isList(lines) && hasOneColumn(in)) {
		best = ','
	}
	if best == 0 {
		return nil, nil
	}
	return r.openWith(in, best)
}

// layout is what a separator makes of a file's first lines.
type layout struct {
	// score says how much like a table that is: 0 for not at all.
	score float64
	width int
	// even is the share of all rows, the header and titles too, that have that width.
	even float64
}

// beats compares a layout with that of a separator that is less common inside fields.
func (l layout) beats(rarer layout) bool {
	switch {
	case l.score == 0 || rarer.score == 0 || math.Abs(l.score-rarer.score) > 0.2:
		return l.score > rarer.score
	case l.even != rarer.even: // decimal commas, or a semicolon in every author's cell, split all rows but the header
		return l.even > rarer.even
	}
	return l.score > rarer.score+0.05 && l.width > rarer.width
}

// bestSeparator returns 0 if none makes a table.
func bestSeparator(in *input) (best rune) {
	var leader layout
	head := strings.Join(in.head, "\n")
	for _, separator := range "\t;|, " {
		if separator == ' ' && best != 0 {
			break
		}
		found := layoutOf(in, head, separator)
		if strings.Contains(head, `\"`) {
			if escaped := layoutOf(in, strings.ReplaceAll(head, `\"`, `""`), separator); escaped.score > found.score {
				found = escaped
			}
		}
		if found.beats(leader) {
			best, leader = separator, found
		}
	}
	return best
}

func hasOneColumn(in *input) bool {
	reader := newCSV(strings.NewReader(strings.Join(in.head, "\n")), ',')
	reader.FieldsPerRecord, reader.LazyQuotes = 1, true // the head may end inside a field
	_, err := reader.ReadAll()
	return err == nil
}

func layoutOf(in *input, head string, separator rune) layout {
	if !strings.ContainsRune(head, separator) {
		return layout{}
	}
	records, faults := splitHead(head, separator)
	if faults > 1 && separator == '\t' { // quotation marks are just text here
		records, faults = splitAll(in.head), 0
	}
	widths, width := map[int]int{}, 0
	for _, record := range records {
		if widths[len(record)]++; len(record) > 1 && widths[len(record)] > widths[width] {
			width = len(record)
		}
	}
	start := slices.IndexFunc(records, func(record []string) bool { return filled(record[1:]) > 0 && 2*len(record) >= width })
	if width < 2 || start < 0 || start > 20 {
		return layout{}
	}
	return layout{scoreRecords(in, records, separator, start, width), width, float64(widths[width]) / float64(len(records)+faults)}
}

// splitHead returns the records that hold something, and the number that are badly quoted.
func splitHead(head string, separator rune) (records [][]string, faults int) {
	reader := newRowReader(strings.NewReader(head), separator)
	for {
		next, err := reader.read()
		switch {
		case errors.Is(err, io.EOF):
			return records, faults
		case err != nil:
			faults++
		case filled(next.cells) > 0:
			records = append(records, slices.Clone(next.cells))
		}
	}
}

func splitAll(lines []string) (records [][]string) {
	for _, line := range lines {
		if !blank(line) {
			records = append(records, strings.Split(line, "\t"))
		}
	}
	return records
}

// scoreRecords judges the records from start on, most of which have the width.
func scoreRecords(in *input, records [][]string, separator rune, start, width int) float64 {
	body := records[start:]
	regular := share(body, func(record []string) bool { return len(record) == width })
	counts := share(body, func(record []string) bool { return len(record) > 1 && share(record[1:], numeric) > 0.5 })
	hasNumbers := share(body, func(record []string) bool { return slices.ContainsFunc(record, numeric) }) >= 0.5
	labelled := share(body, func(record []string) bool { return text.Length(record[0]) <= 3 }) > 0.8
	heading := share(body[0], func(cell string) bool { return text.Length(cell) <= 4 && !strings.HasSuffix(cell, ".") }) > 0.8
	// In prose a space follows a comma or semicolon.
	tight := share(in.head, func(line string) bool {
		at := strings.IndexRune(line, separator)
		return at >= 0 && strings.HasPrefix(line[at+1:], " ")
	}) < 0.3 && slices.ContainsFunc(body, func(record []string) bool { return !blank(record[len(record)-1]) })
	declared := separator != ' ' && (in.namedAsTable() || slices.ContainsFunc(body[:min(3, len(body))], func(record []string) bool { return len(record) == width && isKnownHeader(record) }))
	switch {
	case separator == ' ' && width == 3 && regular == 1 && len(body) > 2 && share(body[1:], func(record []string) bool { return wholeNumber.MatchString(record[2]) }) == 1:
		return 0.5 // document, word, count
	case separator == ' ' && (counts < 0.5 || len(body) < 2):
		return 0
	case counts >= 0.5 && len(body) > 1: // rows of numbers are a table even if ragged, and are then refused as that
		return 0.5 + regular/2 + counts/10 - float64(start)/float64(len(records))/4
	case len(body) == 1 && (!heading || !tight || start > 0 && !declared):
		return 0
	case regular >= 0.6 && (heading || labelled) && (tight || declared || hasNumbers && heading && regular > 0.9),
		declared && heading && tight, separator == '\t' && regular == 1 && (declared || len(body) > 2 && hasLabelColumn(body)):
		return 0.1 + regular*0.9 - float64(start)/float64(len(records))/4
	}
	return 0
}

// isKnownHeader says whether a record is short headings, of which one names a column of texts, words or documents.
func isKnownHeader(record []string) bool {
	return share(record, func(cell string) bool { return text.Length(cell) <= 3 }) == 1 &&
		slices.ContainsFunc(record, func(cell string) bool { return textHeading(cell) || wordHeading(cell) || nameHeading(cell) })
}

// hasLabelColumn tells columns from the tabs that indent prose.
func hasLabelColumn(records [][]string) bool {
	for c := range records[0] {
		if share(records, func(record []string) bool { return !blank(record[c]) && text.Length(record[c]) <= 3 }) == 1 {
			return true
		}
	}
	return false
}
