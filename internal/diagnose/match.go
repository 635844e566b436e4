package diagnose

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Similarity is the cosine between two topics' word probabilities: 1 for the same topic, 0 for no shared word.
func Similarity(a, b []float64) float64 {
	return floats.Dot(a, b) / math.Sqrt(floats.Dot(a, a)*floats.Dot(b, b))
}

// Similarities returns the Similarity of each of the first topics to each of the second.
func Similarities(first, second [][]float64) [][]float64 {
	lengths := make([]float64, len(second))
	for j, topic := range second {
		lengths[j] = math.Sqrt(floats.Dot(topic, topic))
	}
	all := make([][]float64, len(first))
	for i, topic := range first {
		length := max(math.Sqrt(floats.Dot(topic, topic)), 1e-100) // a topic over other words has none of these
		for j, other := range second {
			all[i] = append(all[i], floats.Dot(topic, other)/(length*lengths[j]))
		}
	}
	return all
}

// Match pairs topics one to one so that their total similarity is greatest. For each of the first topics it
// returns its partner among the second and their similarity, or -1 and 0 if there are too few to go round.
func Match(first, second [][]float64) (partners []int, similarities []float64) {
	n := max(len(first), len(second))
	cost := make([][]float64, n)
	for i := range cost {
		cost[i] = make([]float64, n)
	}
	for i, row := range Similarities(first, second) {
		floats.ScaleTo(cost[i][:len(row)], -1, row)
	}
	partners, similarities = make([]int, len(first)), make([]float64, len(first))
	for j, i := range assign(cost) {
		if i < len(first) {
			partners[i], similarities[i] = j, -cost[i][j]
			if j >= len(second) {
				partners[i] = -1
			}
		}
	}
	return partners, similarities
}

// assign solves the square assignment problem by shortest augmenting paths, and returns each column's row.
func assign(cost [][]float64) []int {
	n := len(cost)
	rowOf := slices.Repeat([]int{-1}, n+1) // column n is where each new row enters
	rowPrice, columnPrice := make([]float64, n), make([]float64, n+1)
	for row := range n {
		rowOf[n] = row
		slack, cameFrom, reached := slices.Repeat([]float64{math.Inf(1)}, n), make([]int, n), make([]bool, n+1)
		column := n
		for rowOf[column] >= 0 {
			reached[column] = true
			from, nearest := rowOf[column], -1
			for j := range n {
				if reached[j] {
					continue
				}
				if reduced := cost[from][j] - rowPrice[from] - columnPrice[j]; reduced < slack[j] {
					slack[j], cameFrom[j] = reduced, column
				}
				if nearest < 0 || slack[j] < slack[nearest] {
					nearest = j
				}
			}
			gap := slack[nearest]
			for j := range n + 1 {
				if reached[j] {
					rowPrice[rowOf[j]] += gap
					columnPrice[j] -= gap
				} else {
					slack[j] -= gap
				}
			}
			column = nearest
		}
		for ; column != n; column = cameFrom[column] {
			rowOf[column] = rowOf[cameFrom[column]]
		}
	}
	return rowOf[:n]
}
