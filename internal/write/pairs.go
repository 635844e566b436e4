package write

import (
	"bufio"
	"io"
	"strconv"

	"github.com/topoi-lda/topoi/lda/corpus"
)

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
