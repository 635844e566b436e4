package lda

import (
	"context"
	"errors"
	"slices"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Inference is the topic shares of new documents.
type Inference struct {
	// DocTopic has each document's shares, which sum to 1, or nil if it has no word that the model knows.
	DocTopic [][]float64
	// UnknownWords lists the words that the model lacks, most frequent first. UnknownTokens counts their uses.
	UnknownWords  []string
	UnknownTokens int
}

// Infer fits shares for documents with the topics held fixed, matching words by spelling. It is deterministic,
// and a document's shares do not depend on the others.
func (m *Model) Infer(ctx context.Context, c *corpus.Corpus) (*Inference, error) {
	if err := errors.Join(m.Validate(), c.Validate()); err != nil {
		return nil, err
	}
	result, known := &Inference{}, c
	if !slices.Equal(c.Words, m.Words) {
		known = c.Reindex(m.Words)
		index := m.index()
		unknown, _ := c.Frequencies()
		for w, word := range c.Words {
			if _, found := index[word]; found {
				unknown[w] = 0
			}
		}
		for _, w := range rank.Top(unknown, len(unknown)) {
			if result.UnknownTokens += unknown[w]; unknown[w] > 0 {
				result.UnknownWords = append(result.UnknownWords, c.Words[w])
			}
		}
	}
	counts, err := engine.Infer(ctx, &engine.Counts{Words: m.WordCounts, Alpha: m.Alpha, Eta: m.Eta}, known.Documents, m.Options.Threads)
	if err != nil {
		return nil, err
	}
	for row := range slices.Chunk(counts, m.Topics()) {
		result.DocTopic = append(result.DocTopic, m.shares(row))
	}
	return result, nil
}

func (m *Model) index() map[string]int {
	index := make(map[string]int, len(m.Words))
	for w, word := range m.Words {
		index[word] = w
	}
	return index
}

// over returns the model's word side for another vocabulary. A word that it lacks has no counts.
func (m *Model) over(words []string) *engine.Counts {
	topics, index := m.Topics(), m.index()
	counts := &engine.Counts{Words: make([]float32, len(words)*topics), Alpha: m.Alpha, Eta: m.Eta}
	for w, word := range words {
		if old, found := index[word]; found {
			copy(counts.Words[w*topics:][:topics], m.WordCounts[old*topics:])
		}
	}
	return counts
}
