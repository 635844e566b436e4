package diagnose

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/topoi-lda/topoi/internal/rank"
)

// layoutWork bounds the logarithms that a layout takes: pairs of topics times words.
const layoutWork = 20_000_000

// Layout places topics in a plane by the principal coordinates of their Jensen-Shannon divergences.
func Layout(topicWord [][]float64) (x, y []float64) {
	n := len(topicWord)
	topics := pooled(topicWord, max(200, 2*layoutWork/(n*n)))
	entropies, middle := make([]float64, n), make([]float64, len(topics[0]))
	squares, means := mat.NewSymDense(n, nil), make([]float64, n)
	for i, topic := range topics {
		entropies[i] = entropy(topic)
		for j := range i {
			floats.Scale(0.5, floats.AddTo(middle, topic, topics[j]))
			divergence := entropy(middle) - (entropies[i]+entropies[j])/2
			squares.SetSym(i, j, divergence*divergence)
			means[i] += divergence * divergence / float64(n)
			means[j] += divergence * divergence / float64(n)
		}
	}
	mean := floats.Sum(means) / float64(n)
	for i := range n {
		for j := range i + 1 {
			squares.SetSym(i, j, (means[i]+means[j]-mean-squares.At(i, j))/2)
		}
	}
	coordinates := [2][]float64{make([]float64, n), make([]float64, n)}
	var eigen mat.EigenSym
	if eigen.Factorize(squares, true) {
		var vectors mat.Dense
		eigen.VectorsTo(&vectors)
		for axis := range min(2, n-1) {
			column := mat.Col(coordinates[axis], n-1-axis, &vectors) // eigenvalues rise
			floats.Scale(math.Copysign(math.Sqrt(max(eigen.RawValues()[n-1-axis], 0)), column[0]), column)
		}
	}
	return coordinates[0], coordinates[1]
}

// pooled keeps the words that are most probable in some topic, and pools the rest as one.
func pooled(topicWord [][]float64, words int) [][]float64 {
	if len(topicWord[0]) <= words {
		return topicWord
	}
	peaks := make([]float64, len(topicWord[0]))
	for _, topic := range topicWord {
		for w, p := range topic {
			peaks[w] = max(peaks[w], p)
		}
	}
	kept, topics := rank.Top(peaks, words), make([][]float64, len(topicWord))
	for k, topic := range topicWord {
		for _, w := range kept {
			topics[k] = append(topics[k], topic[w])
		}
		topics[k] = append(topics[k], 1-floats.Sum(topics[k]))
	}
	return topics
}

func entropy(distribution []float64) (sum float64) {
	for _, p := range distribution {
		if p > 0 {
			sum -= p * math.Log(p)
		}
	}
	return sum
}
