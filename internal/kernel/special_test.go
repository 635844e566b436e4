package kernel

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/reference"
)

func TestFloat64Functions(t *testing.T) {
	for _, p := range reference.Special(t) {
		reference.Near(t, fmt.Sprint("digamma and lgamma at ", p.X), []float64{Digamma(p.X), Lgamma(p.X)}, []float64{p.Digamma, p.Lgamma}, 1e-10)
	}
}

// eachPair visits the reference points a <= b within the range that priors and counts can take.
func eachPair(t *testing.T, visit func(what string, set *Set, a, b reference.Point)) {
	points := slices.DeleteFunc(reference.Special(t), func(p reference.Point) bool { return p.X < 1e-4 })
	for _, set := range []*Set{Scalar(2), For(2)} {
		for _, a := range points {
			for _, b := range points {
				if a.X <= b.X && a.X <= 1e4 {
					visit(fmt.Sprintf("%s at %v and %v", set.Name, a.X, b.X), set, a, b)
				}
			}
		}
	}
}

func TestExpDigamma(t *testing.T) {
	eachPair(t, func(what string, set *Set, a, b reference.Point) {
		weights := make([]float32, set.Stride)
		set.ExpDigamma(weights, set.Row([]float64{0, b.X - a.X}, 0), set.Row([]float64{a.X, a.X}, 1), set.Row(nil, 0))
		// The logs are float32, so their difference is only as good as the larger one.
		want := max(a.Digamma-b.Digamma, weightFloor)
		reference.Equal(t, what, math.Log(float64(weights[0])), want, 1e-5+3e-7*math.Abs(b.Digamma))
		reference.Near(t, what+", other lanes", reference.Widen(weights[1:]), reference.Widen(set.Row([]float64{0, 1}, 0)[1:]), 1e-6)
	})
}

func TestLogRising(t *testing.T) {
	eachPair(t, func(what string, set *Set, a, b reference.Point) {
		got := set.LogRising(set.Row([]float64{0, b.X - a.X}, 0), set.Row([]float64{a.X, a.X}, 1))
		reference.Equal(t, what, got, b.Lgamma-a.Lgamma, 1e-5)
	})
}

func TestWeightedLogIgnoresWeightlessZeros(t *testing.T) {
	for _, set := range []*Set{Scalar(1), For(1)} {
		got := set.WeightedLog([]float32{2, 0, 3, 0, 0, 0, 0, 1}, []float32{1e-30, 0, 5, 0, 0, 0, 0, 1})
		reference.Equal(t, set.Name, got, 2*math.Log(1e-30)+3*math.Log(5), 1e-6)
	}
}
