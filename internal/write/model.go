package write

import (
	"io"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func topicHeadings(topics int) []string {
	headings := make([]string, topics)
	for k := range headings {
		headings[k] = "topic_" + strconv.Itoa(k+1)
	}
	return headings
}

// TopicWord writes a row for each word, with its probability in each topic.
func TopicWord(w io.Writer, words []string, topics [][]float64) error {
	t := NewTable(w)
	t.Text("word").Text(topicHeadings(len(topics))...).End()
	for v, word := range words {
		t.Text(word)
		for _, topic := range topics {
			t.Floats(topic[v])
		}
		t.End()
	}
	return t.Flush()
}

// Shares writes documents' shares of the topics, a document at a time, with their names and metadata.
type Shares struct {
	*Table
	corpus       *corpus.Corpus
	topics, done int
}

// NewShares starts the table. The corpus need not hold the counts.
func NewShares(w io.Writer, c *corpus.Corpus, topics int) *Shares {
	t, headings := &Shares{Table: NewTable(w), corpus: c, topics: topics}, append([]string{"document"}, topicHeadings(topics)...)
	t.Text(headings...)
	for _, column := range c.Metadata {
		if slices.Contains(headings, column.Name) {
			column.Name = cell.MetadataPrefix + column.Name
		}
		t.Text(column.Name)
	}
	t.End()
	return t
}

// Add writes the next document's shares. Nil leaves them blank.
func (t *Shares) Add(shares []float64) {
	t.Text(t.corpus.Name(t.done)).Floats(shares...).Text(make([]string, t.topics-len(shares))...).Metadata(t.corpus.Metadata, t.done).End()
	t.done++
}
