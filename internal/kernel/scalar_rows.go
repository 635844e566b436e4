package kernel

import (
	"math"
	"slices"
)

func scalarExpDigamma(dst, counts, prior, offset []float32) {
	for r := range len(counts) / len(prior) {
		weights := row(dst, r, len(prior))
		for k, count := range row(counts, r, len(prior)) {
			weights[k] = float32(Digamma(float64(count)+float64(prior[k])) - float64(offset[k]))
		}
		top := slices.Max(weights)
		for k, weight := range weights {
			weights[k] = float32(math.Exp(float64(max(weight-top, weightFloor))))
		}
	}
}

func scalarLogRising(counts, prior []float32) float64 {
	total := 0.0
	for k, component := range prior {
		base := Lgamma(float64(component))
		for i := k; i < len(counts); i += len(prior) {
			if counts[i] != 0 {
				total += Lgamma(float64(component)+float64(counts[i])) - base
			}
		}
	}
	return total
}

func scalarWeightedLog(weights, x []float32) float64 {
	total := 0.0
	for i, weight := range weights {
		if weight != 0 {
			total += float64(weight) * math.Log(float64(x[i]))
		}
	}
	return total
}

func scalarBlend(dst []float32, a float32, x []float32, b float32, y []float32, c float32) {
	for i := range dst {
		dst[i] = a*x[i] + b*y[i] + c
	}
}

func scalarAddSums(dst, src []uint32) {
	for i := range dst {
		dst[i] += src[i]
	}
}

func scalarSettle(counts, totals []float32, sums []uint32, rounders []float32, additions []uint32) {
	for w, rounder := range rounders {
		bias, settled := additions[w]*math.Float32bits(rounder), row(counts, w, len(totals))
		for k, sum := range row(sums, w, len(totals)) {
			settled[k] = float32(sum-bias) * Resolution(rounder)
			totals[k] += settled[k]
		}
	}
}
