package generate

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// Documents draws n documents of so many tokens from the topics, and yields each with its true shares.
func (p Prior) Documents(random *rand.Rand, topics [][]float64, n, tokens int) iter.Seq2[[]corpus.Entry, []float64] {
	wordDice := make([]die, len(topics))
	for k, topic := range topics {
		wordDice[k] = newDie(topic)
	}
	return func(yield func([]corpus.Entry, []float64) bool) {
		words := make([]int32, tokens)
		for range n {
			shares := p.DrawShares(random)
			topicDie := newDie(shares)
			for i := range words {
				words[i] = int32(wordDice[topicDie.roll(random)].roll(random))
			}
			if !yield(tally(words), shares) {
				return
			}
		}
	}
}

func tally(words []int32) []corpus.Entry {
	slices.Sort(words)
	var entries []corpus.Entry
	for i, word := range words {
		if i == 0 || word != words[i-1] {
			entries = append(entries, corpus.Entry{Word: word})
		}
		entries[len(entries)-1].Count++
	}
	return entries
}

// Bars returns the topics of Griffiths and Steyvers (2004). The words are the cells of a square grid, row by
// row, and each row and then each column is a topic.
func Bars(side int) [][]float64 {
	topics := make([][]float64, 2*side)
	for k := range topics {
		topics[k] = make([]float64, side*side)
	}
	for cell := range side * side {
		topics[cell/side][cell], topics[side+cell%side][cell] = 1/float64(side), 1/float64(side)
	}
	return topics
}
