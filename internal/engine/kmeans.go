package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// cluster groups documents by spherical k-means on sqrt(count) x idf. As in Hartigan's method a document moves as
// soon as it is seen, and is compared with groups that leave it out: otherwise its own words would hold it in place.
func (b *batch) cluster(ctx context.Context, docs documents, rounds int, random *rand.Rand) ([]int, error) {
	topics, stride := b.kernels.Topics, b.kernels.Stride
	idf := make([]float32, b.words)
	for w, spread := range b.ledger.additions {
		idf[w] = float32(math.Log(float64(2+len(docs)) / float64(1+spread)))
	}
	// sums has each group's sum of unit vectors, and squares that sum's squared length.
	sums, squares, dots := b.weights, make([]float64, topics), make([]float32, stride)
	clusters, order := slices.Repeat([]int{-1}, len(docs)), random.Perm(len(docs))
	var unit []float32
	for i := range rounds * len(order) {
		if i%32 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		d := order[i%len(order)]
		if len(docs[d]) == 0 {
			continue
		}
		unit = unitVector(unit[:0], docs[d], idf)
		clear(dots)
		for j, e := range docs[d] {
			b.kernels.Blend(dots, 1, dots, unit[j], sums[int(e.Word)*stride:][:stride], 0)
		}
		old, best, bestGain := clusters[d], 0, 0.0
		if old >= 0 {
			dots[old]--
			squares[old] = max(squares[old]-2*float64(dots[old])-1, 0)
		}
		for k, square := range squares {
			if gain := math.Sqrt(square+2*float64(dots[k])+1) - math.Sqrt(square); gain > bestGain {
				best, bestGain = k, gain
			}
		}
		squares[best] += 2*float64(dots[best]) + 1
		if clusters[d] = best; best == old {
			continue
		}
		for j, e := range docs[d] {
			if sums[int(e.Word)*stride+best] += unit[j]; old >= 0 {
				sums[int(e.Word)*stride+old] -= unit[j]
			}
		}
	}
	return clusters, nil
}

func unitVector(unit []float32, document []corpus.Entry, idf []float32) []float32 {
	var square float32
	for _, e := range document {
		value := float32(math.Sqrt(float64(e.Count))) * idf[e.Word]
		unit, square = append(unit, value), square+value*value
	}
	scale := 1 / float32(math.Sqrt(float64(square)))
	for i := range unit {
		unit[i] *= scale
	}
	return unit
}
