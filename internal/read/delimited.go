package read

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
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

func newCSV(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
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
	reader := newRowReader(source, separator)
	for {
		next, err := reader.read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if fault, isFault := errors.AsType[*csv.ParseError](err); isFault {
			switch {
			case in.quoting == doubledQuotes && r.hasEscapedQuote(in, fault.Line):
				in.quoting = escapedQuotes
			case separator != '\t' && errors.Is(err, csv.ErrQuote) && fault.Line > fault.StartLine:
				return unclosedQuote(in, fault.StartLine, next.cells)
			default:
				in.quoting = looseQuotes
			}
			return errOtherQuoting
		} else if err != nil {
			return err
		}
		if separator == '\t' && swallowsRows(next.cells) {
			in.quoting = looseQuotes
			return errOtherQuoting
		}
		if err := visit(next); err != nil {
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
		if line != "" && !strings.Contains(line, `"`) && separator != ' ' {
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
