package write

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Lines writes an item a line, such as a vocabulary.
func Lines(w io.Writer, items []string) error {
	out, oneLine := bufio.NewWriter(w), strings.NewReplacer("\n", " ", "\r", " ")
	for _, item := range items {
		if cell.Unguard(item) != item { // a reader would take its apostrophe for a guard
			item = cell.Guard(item)
		}
		_, _ = fmt.Fprintln(out, oneLine.Replace(item)) // a failure is kept for Flush
	}
	return out.Flush()
}

// Documents writes each document's name and metadata as CSV.
func Documents(w io.Writer, c *corpus.Corpus) error {
	t := NewTable(w)
	metadataHeadings(t.Text(cell.NameHeading), c).End()
	documents := max(len(c.Documents), len(c.Names)) // a streamed corpus has only the rest
	for _, column := range c.Metadata {
		documents = len(column.Values)
	}
	for d := range documents {
		t.Text(c.Name(d)).Metadata(c.Metadata, d).End()
	}
	return t.Flush()
}
