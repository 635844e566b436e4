// Package planted makes corpora whose true topics are known, for tests.
package planted

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/lda/corpus"
	"github.com/topoi-lda/topoi/lda/generate"
)

// Corpus is drawn from LDA with sparse topics and shares.
type Corpus struct {
	*corpus.Corpus
	TopicWord, DocTopic [][]float64
}

// New draws documents of 60 tokens.
func New(seed uint64, topics, words, documents int) Corpus {
	random := rand.New(rand.NewPCG(seed, 1))
	prior := generate.Prior{Alpha: slices.Repeat([]float64{0.2}, topics), Eta: 0.05, Words: words}
	c := Corpus{Corpus: &corpus.Corpus{}, TopicWord: prior.DrawTopics(random)}
	for w := range words {
		c.Words = append(c.Words, fmt.Sprint("w", w))
	}
	for document, shares := range prior.Documents(random, c.TopicWord, documents, 60) {
		c.Documents, c.DocTopic = append(c.Documents, document), append(c.DocTopic, shares)
	}
	return c
}

// Match returns each true topic's partner among the fitted ones, and the cosine of the worst pair.
func (c Corpus) Match(fitted [][]float64) (partners []int, worst float64) {
	partners, similarities := diagnose.Match(c.TopicWord, fitted)
	return partners, slices.Min(similarities)
}
