// Package write writes corpora and results in the formats that other tools read.
package write

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Table writes CSV a cell at a time. Users' text goes in through Text, so that it stays text in a spreadsheet.
type Table struct {
	csv *csv.Writer
	row []string
}

// NewTable starts a CSV file.
func NewTable(w io.Writer) *Table { return &Table{csv: csv.NewWriter(w)} }

// Text adds cells of text.
func (t *Table) Text(cells ...string) *Table {
	for _, text := range cells {
		t.row = append(t.row, cell.Guard(text))
	}
	return t
}

// Int adds a whole number.
func (t *Table) Int(n int) *Table {
	t.row = append(t.row, strconv.Itoa(n))
	return t
}

// Floats adds numbers, with enough digits that a row of shares still sums to 1 within 1e-9.
func (t *Table) Floats(values ...float64) *Table {
	for _, value := range values {
		t.row = append(t.row, strconv.FormatFloat(value, 'g', 10, 64))
	}
	return t
}

// Metadata adds document d's value in each column.
func (t *Table) Metadata(columns []corpus.Column, d int) *Table {
	for _, column := range columns {
		if column.Kind == corpus.Number {
			t.row = append(t.row, column.Values[d]) // a minus sign here is no formula
		} else {
			t.Text(column.Values[d])
		}
	}
	return t
}

// End ends a row.
func (t *Table) End() {
	_ = t.csv.Write(t.row) // the writer keeps its first error for Flush
	t.row = t.row[:0]
}

// Flush writes out the rows so far, and returns the first error.
func (t *Table) Flush() error {
	t.csv.Flush()
	return t.csv.Error()
}
