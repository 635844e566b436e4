package engine

import "github.com/topoi-lda/topoi/internal/kernel"

// ledger is what it takes to sum a set of documents' word counts in fixed point, and to read the sums.
type ledger struct {
	rounders  []float32
	additions []uint32
	totals    []int
	// coarsest is the largest rounding step of any word.
	coarsest float32
}

func newLedger(docs documents, words int) *ledger {
	l := &ledger{rounders: make([]float32, words), additions: make([]uint32, words), totals: make([]int, words)}
	largest := make([]int32, words)
	for _, document := range docs {
		for _, e := range document {
			l.additions[e.Word]++
			l.totals[e.Word] += int(e.Count)
			largest[e.Word] = max(largest[e.Word], e.Count)
		}
	}
	for w := range words {
		l.rounders[w] = kernel.Rounder(int(largest[w]), l.totals[w])
		l.coarsest = max(l.coarsest, kernel.Resolution(l.rounders[w]))
	}
	return l
}

// settle writes a sweep's sums into counts, and their sums over words into totals.
func (l *ledger) settle(kernels *kernel.Set, counts []float32, totals []float64, sums []uint32) {
	const block = 128 // words summed in float32 before the sum moves to float64
	lanes := make([]float32, kernels.Stride)
	clear(totals)
	for start := 0; start < len(l.rounders); start += block {
		end, at := min(start+block, len(l.rounders)), start*kernels.Stride
		clear(lanes)
		kernels.Settle(counts[at:], lanes, sums[at:], l.rounders[start:end], l.additions[start:end])
		for k := range totals {
			totals[k] += float64(lanes[k])
		}
	}
}
