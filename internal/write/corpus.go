package write

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Format is a way to write a corpus.
type Format struct {
	Write func(io.Writer, *corpus.Corpus) error
	// Stream, if set, writes the same from documents that need not fit in memory.
	Stream    func(w io.Writer, documents Stream, words int) error
	Extension string
	// Numbered is set where words and documents appear only as numbers, so that their lists must go beside the file.
	Numbered bool
}

// Stream is documents in order.
type Stream = iter.Seq2[[]corpus.Entry, error]

// StreamOf returns a corpus's documents.
func StreamOf(c *corpus.Corpus) Stream {
	return func(yield func([]corpus.Entry, error) bool) {
		for _, document := range c.Documents {
			if !yield(document, nil) {
				return
			}
		}
	}
}

// Formats is keyed by the names that convert takes.
var Formats = map[string]Format{
	"jsonl":  {Write: jsonLines, Extension: ".jsonl"},
	"wide":   {Write: wide, Extension: ".csv"},
	"long":   {Write: long, Extension: ".csv"},
	"mm":     {Write: matrixMarket, Extension: ".mtx", Numbered: true},
	"ldac":   streamed(LDAC, ".ldac"),
	"libsvm": streamed(libSVM, ".libsvm"),
}

func jsonLines(w io.Writer, c *corpus.Corpus) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for d, document := range c.Documents {
		line := struct {
			Document string                     `json:"document"`
			Counts   map[string]int32           `json:"counts"`
			Metadata map[string]json.RawMessage `json:"metadata"`
		}{c.Name(d), make(map[string]int32, len(document)), map[string]json.RawMessage{}}
		for _, e := range document {
			line.Counts[c.Words[e.Word]] = e.Count
		}
		for _, column := range c.Metadata {
			if value := column.Values[d]; value != "" && column.Kind == corpus.Number {
				line.Metadata[column.Name] = json.RawMessage(value)
			} else if value != "" {
				line.Metadata[column.Name], _ = json.Marshal(value) // a string always marshals
			}
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

func metadataHeadings(t *Table, c *corpus.Corpus) *Table {
	for _, column := range c.Metadata {
		t.Text(cell.MetadataPrefix + column.Name)
	}
	return t
}

func wide(w io.Writer, c *corpus.Corpus) error {
	t := NewTable(w)
	metadataHeadings(t.Text(cell.NameHeading), c).Text(c.Words...).End()
	for d, document := range c.Documents {
		t.Text(c.Name(d)).Metadata(c.Metadata, d)
		for word := range c.Words {
			count := 0
			if len(document) > 0 && int(document[0].Word) == word {
				count, document = int(document[0].Count), document[1:]
			}
			t.Int(count)
		}
		t.End()
	}
	return t.Flush()
}

func long(w io.Writer, c *corpus.Corpus) error {
	t := NewTable(w)
	metadataHeadings(t.Text(cell.NameHeading, "word", "count"), c).End()
	tokens, _ := c.Frequencies()
	for d, document := range c.Documents {
		// Zero counts keep unused words in the vocabulary, and an empty document in its place.
		if d == len(c.Documents)-1 {
			document = slices.Clone(document)
			for word, count := range tokens {
				if count == 0 {
					document = append(document, corpus.Entry{Word: int32(word)})
				}
			}
		}
		if len(document) == 0 && len(c.Words) > 0 {
			document = []corpus.Entry{{}}
		}
		for _, e := range document {
			t.Text(c.Name(d), c.Words[e.Word]).Int(int(e.Count)).Metadata(c.Metadata, d).End()
		}
	}
	return t.Flush()
}

func matrixMarket(w io.Writer, c *corpus.Corpus) error {
	out := bufio.NewWriter(w)
	// A failed write is kept for Flush.
	_, _ = fmt.Fprintf(out, "%%%%MatrixMarket matrix coordinate integer general\n%s\n%d %d %d\n", cell.RowsAreDocuments, len(c.Documents), len(c.Words), c.Nonzeros())
	for d, document := range c.Documents {
		for _, e := range document {
			_, _ = fmt.Fprintln(out, d+1, e.Word+1, e.Count)
		}
	}
	return out.Flush()
}
