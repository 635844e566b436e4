// Package diagnose scores topics. It sees a model only as rows of word probabilities, so it judges any tool alike.
package diagnose

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/lda/corpus"
)

const (
	completionAlpha  = 0.1
	completionRounds = 100
)

// HeldOut is a set of test documents, each with its tokens split at random into a half to see and a half to score.
type HeldOut struct {
	seen, scored [][]corpus.Entry
}

// Split sets a share of the documents aside, and returns the rest for training.
func Split(c *corpus.Corpus, share float64, seed uint64) (*corpus.Corpus, *HeldOut) {
	random := rand.New(rand.NewPCG(seed, 0x73706c6974))
	isTest := make([]bool, len(c.Documents))
	for _, d := range random.Perm(len(isTest))[:int(math.Ceil(share*float64(len(isTest))))] {
		isTest[d] = true
	}
	train, held := &corpus.Corpus{Words: c.Words}, &HeldOut{}
	for d, document := range c.Documents {
		if isTest[d] {
			seen, scored := halve(document, random)
			held.seen, held.scored = append(held.seen, seen), append(held.scored, scored)
		} else if len(document) > 0 {
			train.Documents = append(train.Documents, document)
		}
	}
	return train, held
}

// halve draws half of a document's tokens without replacement.
func halve(document []corpus.Entry, random *rand.Rand) (first, second []corpus.Entry) {
	left := corpus.Length(document)
	wanted := left / 2
	for _, e := range document {
		taken := int32(0)
		for range e.Count {
			if random.IntN(left) < wanted {
				taken++
				wanted--
			}
			left--
		}
		if taken > 0 {
			first = append(first, corpus.Entry{Word: e.Word, Count: taken})
		}
		if taken < e.Count {
			second = append(second, corpus.Entry{Word: e.Word, Count: e.Count - taken})
		}
	}
	return first, second
}

// Perplexity fits each test document's shares to the seen half, and returns exp of minus the mean log
// probability of the scored halves. It is NaN if there is nothing to score, or ctx ends first.
func (h *HeldOut) Perplexity(ctx context.Context, topicWord [][]float64) float64 {
	columns := func(document []corpus.Entry) [][]float64 {
		all := make([][]float64, len(document))
		for i, e := range document {
			all[i] = make([]float64, len(topicWord))
			for k, topic := range topicWord {
				all[i][k] = topic[e.Word]
			}
		}
		return all
	}
	logProbability, tokens := 0.0, 0
	for d, scored := range h.scored {
		if ctx.Err() != nil {
			return math.NaN()
		}
		shares := complete(h.seen[d], columns(h.seen[d]), len(topicWord))
		for i, column := range columns(scored) {
			logProbability += float64(scored[i].Count) * math.Log(floats.Dot(shares, column))
		}
		tokens += corpus.Length(scored)
	}
	return math.Exp(-logProbability / float64(tokens))
}

// complete iterates shares = (alpha + expected counts) / total.
func complete(seen []corpus.Entry, columns [][]float64, topics int) []float64 {
	shares, next := make([]float64, topics), make([]float64, topics)
	floats.AddConst(1/float64(topics), shares)
	for range completionRounds {
		clear(next)
		for i, column := range columns {
			if probability := floats.Dot(shares, column); probability > 0 {
				floats.AddScaled(next, float64(seen[i].Count)/probability, column)
			}
		}
		floats.Mul(shares, next)
		floats.AddConst(completionAlpha, shares)
		floats.Scale(1/floats.Sum(shares), shares)
	}
	return shares
}
