// Package corpus holds documents as sparse word counts, with their names and metadata.
package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// MaxCount is the largest count of one word in one document.
const MaxCount = 10_000_000

// Entry says how often a word, given by its index in Corpus.Words, occurs in a document.
type Entry struct {
	Word  int32
	Count int32
}

// Corpus is a document-by-word count matrix that stores only its nonzeros.
type Corpus struct {
	// Words is the vocabulary.
	Words []string
	// Documents holds each document's nonzero counts, in rising order of Word. A document may be empty.
	Documents [][]Entry
	// Names has a name for each document, or is nil.
	Names []string
	// Texts has the text that each document was counted from, or is nil.
	Texts []string
	// Metadata describes the documents.
	Metadata []Column
}

// FromCounts builds a corpus from a dense table with a row for each document and a column for each word.
func FromCounts(words []string, counts [][]int) (*Corpus, error) {
	c := &Corpus{Words: words, Documents: make([][]Entry, len(counts))}
	for d, row := range counts {
		if len(row) != len(words) {
			return nil, fmt.Errorf("document %d has %d counts for %d words", d+1, len(row), len(words))
		}
		for w, count := range row {
			if count < 0 || count > MaxCount {
				return nil, badCount(d, words[w], count)
			}
			if count > 0 {
				c.Documents[d] = append(c.Documents[d], Entry{Word: int32(w), Count: int32(count)})
			}
		}
	}
	return c, nil
}

func badCount(document int, word string, count int) error {
	return fmt.Errorf("document %d has a count of %d for %q; counts run from 1 to %d", document+1, count, word, MaxCount)
}

// Name returns the name of document d, or its number from 1 where documents have no names.
func (c *Corpus) Name(d int) string {
	if c.Names == nil {
		return strconv.Itoa(d + 1)
	}
	return c.Names[d]
}

// Length returns the number of tokens in a document.
func Length(document []Entry) int {
	tokens := 0
	for _, e := range document {
		tokens += int(e.Count)
	}
	return tokens
}

// Tokens returns the sum of all counts.
func (c *Corpus) Tokens() int {
	tokens := 0
	for _, document := range c.Documents {
		tokens += Length(document)
	}
	return tokens
}

// Nonzeros returns the number of stored counts.
func (c *Corpus) Nonzeros() int {
	nonzeros := 0
	for _, document := range c.Documents {
		nonzeros += len(document)
	}
	return nonzeros
}

// Frequencies returns, for each word, its total count and the number of documents that hold it.
func (c *Corpus) Frequencies() (tokens, documents []int) {
	tokens, documents = make([]int, len(c.Words)), make([]int, len(c.Words))
	for _, document := range c.Documents {
		for _, e := range document {
			tokens[e.Word] += int(e.Count)
			documents[e.Word]++
		}
	}
	return tokens, documents
}

// Validate reports the first way in which the fields contradict each other.
func (c *Corpus) Validate() error {
	for d, document := range c.Documents {
		previous := int32(-1)
		for _, e := range document {
			if e.Word <= previous || int(e.Word) >= len(c.Words) {
				return fmt.Errorf("document %d: word index %d is out of order or outside the vocabulary", d+1, e.Word)
			}
			if e.Count < 1 || e.Count > MaxCount {
				return badCount(d, c.Words[e.Word], int(e.Count))
			}
			previous = e.Word
		}
	}
	if c.Names != nil && len(c.Names) != len(c.Documents) || c.Texts != nil && len(c.Texts) != len(c.Documents) {
		return errors.New("names and texts, where given, need one item for each document")
	}
	for _, column := range c.Metadata {
		if len(column.Values) != len(c.Documents) {
			return fmt.Errorf("metadata column %q needs one value for each document", column.Name)
		}
	}
	return nil
}

// Reindex returns the corpus counted over another vocabulary, matching words by spelling.
// Words that the vocabulary lacks are left out. Names, texts and metadata are shared with c.
func (c *Corpus) Reindex(words []string) *Corpus {
	index := make(map[string]int32, len(words))
	for w, word := range words {
		index[word] = int32(w) + 1
	}
	moved := make([]int32, len(c.Words))
	for w, word := range c.Words {
		moved[w] = index[word] - 1
	}
	result := *c
	result.Words, result.Documents = words, make([][]Entry, len(c.Documents))
	entries := make([]Entry, 0, c.Nonzeros())
	for d, document := range c.Documents {
		start := len(entries)
		for _, e := range document {
			if w := moved[e.Word]; w >= 0 {
				entries = append(entries, Entry{Word: w, Count: e.Count})
			}
		}
		result.Documents[d] = slices.Clip(entries[start:])
		slices.SortFunc(result.Documents[d], func(a, b Entry) int { return cmp.Compare(a.Word, b.Word) })
	}
	return &result
}
