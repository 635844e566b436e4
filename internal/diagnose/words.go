package diagnose

import (
	"math"

	"github.com/topoi-lda/topoi/internal/rank"
)

// Relevance scores a topic's words as lambda log p(w|k) + (1 - lambda) log(p(w|k) / p(w)), after Sievert and
// Shirley (2014). At lambda 1 it ranks by probability, and at 0 by how peculiar a word is to the topic.
func Relevance(topic, overall []float64, lambda float64) []float64 {
	scores := make([]float64, len(topic))
	for w, p := range topic {
		if scores[w] = math.Inf(-1); overall[w] > 0 {
			scores[w] = math.Log(p) - (1-lambda)*math.Log(overall[w])
		}
	}
	return scores
}

// Exclusivity returns, for each topic, the mean over its top words of p(w|k) / the sum over topics of p(w|topic).
// A topic of words that every topic uses scores about 1/K.
func Exclusivity(topicWord [][]float64) []float64 {
	scores := make([]float64, len(topicWord))
	for k, topic := range topicWord {
		top := rank.Top(topic, TopWords)
		for _, w := range top {
			all := 0.0
			for _, other := range topicWord {
				all += other[w]
			}
			scores[k] += topic[w] / all / float64(len(top))
		}
	}
	return scores
}
