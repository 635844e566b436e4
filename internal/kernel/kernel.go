// Package kernel holds the engine's hot loops, in float32, each as a SIMD version and a scalar twin.
//
// Matrices are flat, with a row for each word or document and a lane for each topic. Rows are padded
// to Set.Stride lanes. No token may reach the padding: it is zero in counts, in CAVI weights and in TopicScale.
package kernel

import "github.com/topoi-lda/topoi/lda/corpus"

//go:generate go run ./gen

// weightFloor is the lowest log weight, relative to the heaviest topic of a row. It keeps the product of two
// weights a normal float32, so that a nonzero's normaliser stays positive under any prior.
const weightFloor = -35

// Pass is what a kernel needs to share one document's tokens out among the topics.
// The SIMD kernels do not check bounds: every Word must have its row in the word-side arrays.
type Pass struct {
	Entries []corpus.Entry
	// DocWeights and a word's row of WordWeights are multiplied to give its responsibilities.
	DocWeights  []float32
	WordWeights []float32
	// DocCounts receives the document's expected count for each topic.
	DocCounts []float32
	// WordSums accumulates expected counts in fixed point, scaled for each word by its entry in Rounders.
	WordSums []uint32
	Rounders []float32

	// Norms and Masses receive each entry's normaliser and count (CAVI only).
	Norms, Masses []float32

	// TopicScale is 1 / (topic total + V eta), and Alpha and Eta are the priors (collapsed kernels only).
	TopicScale []float32
	Alpha      []float32
	Eta        float32
	// Responsibilities has a row for each entry, read and then overwritten (Collapsed only).
	Responsibilities []float32

	// Scratch is one row of working space.
	Scratch []float32
}

// Set is the kernels for one number of topics.
type Set struct {
	// Name identifies the instruction set. Results repeat exactly under one name.
	Name   string
	Topics int
	Stride int

	// Local fills DocCounts and leaves the word side alone.
	Local func(*Pass)
	// CAVI also adds to WordSums and fills Norms and Masses.
	CAVI func(*Pass)
	// Collapsed is the CVB0 update. Weights are counts plus priors, from which each token first takes itself out.
	Collapsed func(*Pass)
	// Lean is Collapsed with each old responsibility estimated from the counts instead of stored.
	Lean func(*Pass)

	// ExpDigamma sets each row of dst to exp(digamma(counts + prior) - offset), scaled so that its largest lane is 1.
	ExpDigamma func(dst, counts, prior, offset []float32)
	// LogRising returns the sum of lgamma(prior + count) - lgamma(prior) over all rows of counts.
	LogRising func(counts, prior []float32) float64
	// WeightedLog returns the sum of weight * log(x). Their length is a multiple of Lanes.
	WeightedLog func(weights, x []float32) float64
	// Blend sets dst to a*x + b*y + c.
	Blend func(dst []float32, a float32, x []float32, b float32, y []float32, c float32)
	// AddSums adds src to dst.
	AddSums func(dst, src []uint32)
	// Settle turns rows of fixed-point sums into counts, and adds each lane to totals.
	// additions is the number of entries that were added to each row.
	Settle func(counts, totals []float32, sums []uint32, rounders []float32, additions []uint32)
}

// Lanes is a multiple of the vector width of every kernel.
const Lanes = 8

// For returns the fastest kernels that this build and processor can run.
func For(topics int) *Set {
	if set := simdSet(topics); set != nil {
		return set
	}
	return Scalar(topics)
}

// Row returns a padded row that holds the values, and pad in the other lanes.
func (s *Set) Row(values []float64, pad float32) []float32 {
	row := make([]float32, s.Stride)
	for k := range row {
		row[k] = pad
		if k < len(values) {
			row[k] = float32(values[k])
		}
	}
	return row
}
