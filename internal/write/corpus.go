package write

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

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

func streamed(write func(io.Writer, Stream) error, extension string) Format {
	stream := func(w io.Writer, documents Stream, words int) error { return write(w, withLastWord(documents, words)) }
	return Format{func(w io.Writer, c *corpus.Corpus) error { return stream(w, StreamOf(c), len(c.Words)) }, stream, extension, true}
}

// withLastWord gives the last document a zero count of the last word, if none has that word.
// In a format with no header, readers take the largest id for the size of the vocabulary.
func withLastWord(documents Stream, words int) Stream {
	return func(yield func([]corpus.Entry, error) bool) {
		var held []corpus.Entry
		last, holding, seen := int32(words-1), false, words == 0
		for document, err := range documents {
			if holding && !yield(held, nil) {
				return
			}
			if err != nil {
				yield(nil, err)
				return
			}
			held, holding = append(held[:0], document...), true
			seen = seen || len(held) > 0 && held[len(held)-1].Word == last
		}
		if !seen {
			held = append(held, corpus.Entry{Word: last})
		}
		if holding {
			yield(held, nil)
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

// LDAC writes a line for each document: its number of distinct words, then id:count pairs with ids from 0.
func LDAC(w io.Writer, documents Stream) error {
	return pairLines(w, documents, 0, func(document []corpus.Entry) int { return len(document) })
}

// libSVM numbers words from 1, and labels each document with its index, which is what Spark's LDA takes.
func libSVM(w io.Writer, documents Stream) error {
	d := -1
	return pairLines(w, documents, 1, func([]corpus.Entry) int { d++; return d })
}

func pairLines(w io.Writer, documents Stream, firstID int32, label func([]corpus.Entry) int) error {
	out := bufio.NewWriter(w)
	for document, err := range documents {
		if err != nil {
			return err
		}
		line := strconv.AppendInt(out.AvailableBuffer(), int64(label(document)), 10)
		for _, e := range document {
			line = strconv.AppendInt(append(line, ' '), int64(e.Word+firstID), 10)
			line = strconv.AppendInt(append(line, ':'), int64(e.Count), 10)
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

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
