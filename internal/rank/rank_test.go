package rank

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTopIsTheStartOfAStableSort(t *testing.T) {
	random, scores, order := rand.New(rand.NewPCG(1, 1)), make([]int, 300), make([]int, 300)
	for i := range scores {
		scores[i], order[i] = random.IntN(40), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return scores[b] - scores[a] })
	for _, n := range []int{0, 1, 10, 200, 201, 400} {
		if got, want := Top(scores, n), order[:min(n, len(order))]; !slices.Equal(got, want) {
			t.Errorf("the top %d are %v, want %v", n, got, want)
		}
	}
}
