package read

import (
	"errors"
	"slices"
	"strings"
)

// row is a record and the line on which it starts.
type row struct {
	line  int
	cells []string
}

// table is rows under a header, from delimited text, a sheet or JSON.
type table struct {
	in *input
	// scan visits every row of the file, titles included. It may reuse the cells.
	scan      func(visit func(row) error) error
	separator rune
	decimal   byte
	// padded is set where a short row simply ends in blanks, as in a sheet.
	padded bool
	// complete is set where every row is a document, however little it holds, as in JSON.
	complete bool

	header     []string
	headerLine int
	headerless bool
	skipped    []int
	sample     []row
	profiles   []profile
}

const sampleRows, sampleCells = 100, 1 << 18

const noCells = "the file is empty: no cell holds anything"

func (r *reading) newTable(in *input, usualDecimal byte, scan func(func(row) error) error, adjust func(*table)) (*table, error) {
	t := &table{in: in, scan: scan}
	adjust(t)
	var top []row
	cells := 0
	err := scan(func(next row) error {
		if filled(next.cells) > 0 && (next.line > 1 || !separatorHint.MatchString(strings.Join(next.cells, string(t.separator)))) {
			top = append(top, row{next.line, slices.Clone(next.cells)})
		}
		if len(next.cells) > maxWords {
			return tooManyWords(in.Name, next.line)
		}
		if cells += len(next.cells); len(top) >= sampleRows || cells > sampleCells && len(top) >= 8 {
			return errEnough
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return nil, err
	}
	if len(top) == 0 {
		return nil, refuse(in.Name, 0, 0, noCells)
	}
	t.findHeader(top)
	t.decimal = r.options.decimalMark(func(yield func(string) bool) {
		for _, row := range t.sample {
			for _, cell := range row.cells[min(1, len(row.cells)):] { // names such as 1.1 say nothing
				if !yield(cell) {
					return
				}
			}
		}
	}, usualDecimal)
	t.profile()
	return t, nil
}
