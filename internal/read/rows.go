package read

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// rowReader reads delimited rows. Whatever is quoted goes through encoding/csv. The rest of a line is cut
// here, which is several times faster for the thousands of one-digit cells in a count table's row.
type rowReader struct {
	feed      *lineFeed
	quoted    *csv.Reader
	separator byte
	cells     []string
}

func newRowReader(source io.Reader, separator rune) *rowReader {
	feed := &lineFeed{source: bufio.NewReaderSize(source, 32<<10)}
	quoted := newCSV(feed, separator)
	quoted.ReuseRecord = true
	return &rowReader{feed: feed, quoted: quoted, separator: byte(separator)}
}

// read returns the next row, whose cells last until the next call. With a *csv.ParseError come the cells before the fault.
func (r *rowReader) read() (row, error) {
	line, err := r.feed.next()
	for err == nil && (line == "\n" || r.separator == ' ' && blank(line)) {
		line, err = r.feed.next()
	}
	if err != nil {
		return row{}, err
	}
	start, afterQuotes := r.feed.line, strings.LastIndexByte(line, '"')+1
	switch {
	case r.separator == ' ': // runs of spaces are one separator
		r.feed.pending, line = strings.TrimRight(line, " \n")+"\n", ""
	case afterQuotes == 0:
		r.cells = r.cut(r.cells[:0], line)
		return row{start, r.cells}, nil
	case line[afterQuotes] == r.separator && strings.Count(line[:afterQuotes], `"`)%2 == 0:
		r.feed.pending, line = line[:afterQuotes]+"\n", line[afterQuotes+1:]
	default:
		r.feed.pending, line = line, ""
	}
	cells, err := r.quoted.Read()
	if r.cells = append(r.cells[:0], cells...); line != "" && err == nil {
		r.cells = r.cut(r.cells, line)
	}
	if fault, isFault := errors.AsType[*csv.ParseError](err); isFault {
		fault.StartLine, fault.Line = start, start+fault.Line-fault.StartLine
	}
	return row{start, r.cells}, err
}

// cut appends the fields of a line that has no quotation marks.
func (r *rowReader) cut(cells []string, line string) []string {
	start, separator := 0, r.separator
	for i := range len(line) {
		if b := line[i]; b == separator || b == '\n' {
			cells, start = append(cells, line[start:i]), i+1
		} else if b == ' ' && i == start && separator != '\t' {
			start++
		}
	}
	return cells
}

// lineFeed gives encoding/csv one line at a time, so that it never reads past the end of its record.
type lineFeed struct {
	source  *bufio.Reader
	pending string
	line    int
}

// next returns a line, which always ends in a line feed.
func (f *lineFeed) next() (string, error) {
	line, err := f.source.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		line, err = line+"\n", nil
	}
	f.line++
	return line, err
}

func (f *lineFeed) Read(p []byte) (int, error) {
	if f.pending == "" {
		line, err := f.next()
		if err != nil {
			return 0, err
		}
		f.pending = line
	}
	n := copy(p, f.pending)
	f.pending = f.pending[n:]
	return n, nil
}
