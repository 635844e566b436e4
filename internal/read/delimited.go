package read

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/text"
)

// quoting is what quotation marks mean in a file. Each is tried in turn.
type quoting uint8

const (
	doubledQuotes quoting = iota // as CSV has them
	escapedQuotes                // with a backslash before an inner one, as R's write.table has them
	looseQuotes                  // part of the text, unless they make sense within one line
)

// errOtherQuoting restarts a reading, once a file's quoting has been changed.
var errOtherQuoting = errors.New("other quoting")

var (
	separatorHint = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t]*$`)
	// quotedHeader is the top of a file from write.table.
	quotedHeader = regexp.MustCompile(`^("[^"]*" )+"[^"]*" *\n["\d]`)
)

func newCSV(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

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
	best, bestScore, head := rune(0), 0.0, strings.Join(in.head, "\n")
	for _, separator := range "\t;|, " { // commas and spaces are common inside fields, so they must do better to win
		score := tableScore(in, head, separator)
		if strings.Contains(head, `\"`) {
			score = max(score, tableScore(in, strings.ReplaceAll(head, `\"`, `""`), separator))
		}
		if score > bestScore+0.05 && (separator != ' ' || best == 0) {
			best, bestScore = separator, score
		}
	}
	if best == 0 && (textHeading(unquote(lines[0])) && !in.namedAsText() || in.namedAsTable() && !isList(lines) && hasOneColumn(in)) {
		best = ','
	}
	if best == 0 {
		return nil, nil
	}
	return r.openWith(in, best)
}

func hasOneColumn(in *input) bool {
	reader := newCSV(strings.NewReader(strings.Join(in.head, "\n")), ',')
	reader.FieldsPerRecord, reader.LazyQuotes = 1, true // the head may end inside a field
	_, err := reader.ReadAll()
	return err == nil
}

// tableScore says how much like a table the file's first lines are under a separator: 0 for not at all.
func tableScore(in *input, head string, separator rune) float64 {
	if !strings.ContainsRune(head, separator) {
		return 0
	}
	var records [][]string
	reader := newCSV(strings.NewReader(head), separator)
	for faults := 0; ; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			if faults++; faults > 1 && separator == '\t' { // quotation marks are just text here
				return scoreRecords(in, splitAll(in.head), separator)
			}
		} else if slices.ContainsFunc(record, func(cell string) bool { return !blank(cell) }) {
			records = append(records, record)
		}
	}
	return scoreRecords(in, records, separator)
}

func splitAll(lines []string) (records [][]string) {
	for _, line := range lines {
		if !blank(line) {
			records = append(records, strings.Split(line, "\t"))
		}
	}
	return records
}

func scoreRecords(in *input, records [][]string, separator rune) float64 {
	widths, width := map[int]int{}, 0
	for _, record := range records {
		if widths[len(record)]++; len(record) > 1 && widths[len(record)] > widths[width] {
			width = len(record)
		}
	}
	start := slices.IndexFunc(records, func(record []string) bool { return len(record) > 1 && 2*len(record) >= width })
	if width < 2 || start > 20 {
		return 0
	}
	body := records[start:]
	regular := float64(widths[width]) / float64(len(body))
	counts := share(body, func(record []string) bool { return len(record) > 1 && share(record[1:], numeric) > 0.5 })
	hasNumbers := share(body, func(record []string) bool { return slices.ContainsFunc(record, numeric) }) >= 0.5
	labelled := share(body, func(record []string) bool { return text.Length(record[0]) <= 3 }) > 0.8
	heading := share(body[0], func(cell string) bool { return text.Length(cell) <= 4 && !strings.HasSuffix(cell, ".") }) > 0.8
	// In prose a space follows a comma or semicolon.
	tight := share(in.head, func(line string) bool {
		at := strings.IndexRune(line, separator)
		return at >= 0 && strings.HasPrefix(line[at+1:], " ")
	}) < 0.3 && slices.ContainsFunc(body, func(record []string) bool { return !blank(record[len(record)-1]) })
	declared := in.namedAsTable() && separator != ' '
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
		declared && heading && tight, declared && regular == 1 && separator == '\t':
		return 0.1 + regular*0.9 - float64(start)/float64(len(records))/4
	}
	return 0
}

func (r *reading) openWith(in *input, separator rune) (*table, error) {
	usual := map[rune]byte{',': '.', ' ': '.'}[separator]
	return r.newTable(in, usual, func(visit func(row) error) error {
		switch in.quoting {
		case looseQuotes:
			return r.looseRows(in, separator, visit)
		case escapedQuotes:
			content, err := r.wholeText(in)
			if err != nil {
				return err
			}
			return r.strictRows(in, strings.NewReader(strings.ReplaceAll(content, `\"`, `""`)), separator, visit)
		}
		return r.withText(in, func(source io.Reader) error { return r.strictRows(in, source, separator, visit) })
	}, func(t *table) { t.separator = separator })
}

func (r *reading) strictRows(in *input, source io.Reader, separator rune, visit func(row) error) error {
	reader := newCSV(source, separator)
	reader.ReuseRecord = true
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if fault, isFault := errors.AsType[*csv.ParseError](err); isFault {
			switch {
			case in.quoting == doubledQuotes && r.hasEscapedQuote(in, fault.Line):
				in.quoting = escapedQuotes
			case separator != '\t' && errors.Is(err, csv.ErrQuote) && fault.Line > fault.StartLine:
				return unclosedQuote(in, fault.StartLine, cells)
			default:
				in.quoting = looseQuotes
			}
			return errOtherQuoting
		} else if err != nil {
			return err
		}
		if separator == '\t' && swallowsRows(cells) {
			in.quoting = looseQuotes
			return errOtherQuoting
		}
		line, _ := reader.FieldPos(0)
		if err := visit(row{line, cells}); err != nil {
			return err
		}
	}
}

func (r *reading) hasEscapedQuote(in *input, onLine int) (found bool) {
	err := r.lines(in, func(number int, line string) error {
		if number < onLine {
			return nil
		}
		found = strings.Contains(line, `\"`)
		return errEnough
	})
	return found && err == nil
}

// swallowsRows says whether a last field is really whole rows, between one text that opens a quotation and another that ends it.
func swallowsRows(cells []string) bool {
	_, rest, found := strings.Cut(cells[len(cells)-1], "\n")
	return found && len(cells) > 1 && share(strings.Split(rest, "\n"), func(line string) bool {
		return strings.Count(line, "\t") == len(cells)-1 && line[0] != '\t'
	}) == 1
}

func unclosedQuote(in *input, line int, before []string) error {
	return refuse(in.Name, line, len(before)+1, "a quotation mark opens here and is never closed")
}

// looseRows reads one row from each line, so that a stray quotation mark cannot swallow the rows after it.
func (r *reading) looseRows(in *input, separator rune, visit func(row) error) error {
	return r.lines(in, func(number int, line string) error {
		if !strings.Contains(line, `"`) && separator != ' ' {
			return visit(row{number, strings.Split(line, string(separator))})
		}
		cells, err := newCSV(strings.NewReader(line), separator).Read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
		case separator == '\t':
			cells = strings.Split(line, "\t")
		case errors.Is(err, csv.ErrQuote) && strings.Count(line, `"`)%2 == 1:
			return unclosedQuote(in, number, cells)
		default:
			lazy := newCSV(strings.NewReader(line), separator)
			lazy.LazyQuotes = true
			if cells, err = lazy.Read(); err != nil {
				return err
			}
		}
		return visit(row{number, cells})
	})
}
