package diagnose

import (
	"math"
	"math/bits"

	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// TopWords is how many of a topic's words its scores look at.
const TopWords = 10

// Coherence returns each topic's document NPMI: the mean, over pairs of its top words, of
// log(Pij / (Pi Pj)) / -log Pij, with probabilities taken over the documents that have words.
// A pair that is never seen together scores -1, and one that is in every document scores 0.
func Coherence(documents [][]corpus.Entry, topicWord [][]float64) []float64 {
	tops := make([][]int, len(topicWord))
	presence := make([][]uint64, len(topicWord[0])) // a bit for each document, for top words only
	for k, topic := range topicWord {
		tops[k] = rank.Top(topic, TopWords)
		for _, w := range tops[k] {
			presence[w] = make([]uint64, len(documents)/64+1)
		}
	}
	total := 0.0
	for d, document := range documents {
		if len(document) > 0 {
			total++
		}
		for _, e := range document {
			if set := presence[e.Word]; set != nil {
				set[d/64] |= 1 << (d % 64)
			}
		}
	}
	together := func(a, b int) float64 {
		count := 0
		for i, block := range presence[a] {
			count += bits.OnesCount64(block & presence[b][i])
		}
		return float64(count) / total
	}
	scores := make([]float64, len(tops))
	for k, top := range tops {
		for i, a := range top {
			for _, b := range top[:i] {
				scores[k] += npmi(together(a, b), together(a, a), together(b, b)) / float64(len(top)*(len(top)-1)/2)
			}
		}
	}
	return scores
}

func npmi(both, first, second float64) float64 {
	switch both {
	case 0:
		return -1
	case 1:
		return 0
	}
	return math.Log(both/(first*second)) / -math.Log(both)
}
