// Command kernels times each kernel against its scalar twin, natively or as wasm. It prints a line for each
// number of topics and kernel: the two, then nanoseconds per nonzero and topic for plain loops and for SIMD.
package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/topoi-lda/topoi/internal/kernel"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const documents, words, draws, rounds = 200, 10_000, 200, 25

func main() {
	random := rand.New(rand.NewPCG(1, 1))
	zipf := rand.NewZipf(random, 1.1, 20, words-1)
	docs := make([][]corpus.Entry, documents)
	for d := range docs {
		for range draws {
			docs[d] = append(docs[d], corpus.Entry{Word: int32(zipf.Uint64()), Count: 1})
		}
		slices.SortFunc(docs[d], func(a, b corpus.Entry) int { return int(a.Word - b.Word) })
		docs[d] = slices.Compact(docs[d])
	}
	type row struct {
		topics int
		name   string
		sweeps [2]func() float64
		best   [2]float64
	}
	var rows []*row
	for _, topics := range []int{10, 20, 50, 100} {
		plain, tuned := kernel.Scalar(topics), kernel.For(topics)
		for i, updates := range [][2]func(*kernel.Pass){{plain.CAVI, tuned.CAVI}, {plain.Collapsed, tuned.Collapsed}, {plain.Lean, tuned.Lean}} {
			sweeps := [2]func() float64{timer(plain, updates[0], docs), timer(tuned, updates[1], docs)}
			rows = append(rows, &row{topics, []string{"CAVI", "CVB0", "lean"}[i], sweeps, [2]float64{math.Inf(1), math.Inf(1)}})
		}
	}
	for range rounds { // the best of many short, interleaved rounds is the least disturbed by the rest of the machine
		for _, r := range rows {
			r.best = [2]float64{min(r.best[0], r.sweeps[0]()), min(r.best[1], r.sweeps[1]())}
		}
	}
	for _, r := range rows {
		fmt.Printf("%d %s %.2f %.2f\n", r.topics, r.name, r.best[0], r.best[1])
	}
}

// timer returns a function that sweeps the documents, and returns the nanoseconds per nonzero and topic.
func timer(set *kernel.Set, update func(*kernel.Pass), docs [][]corpus.Entry) func() float64 {
	filled := func(value float64) []float32 { return set.Row(slices.Repeat([]float64{value}, set.Topics), 0) }
	nonzeros := (&corpus.Corpus{Documents: docs}).Nonzeros()
	stored := make([]float32, nonzeros*set.Stride)
	p := &kernel.Pass{
		DocWeights: filled(2), WordWeights: slices.Repeat(filled(3), words), DocCounts: filled(0),
		WordSums: make([]uint32, words*set.Stride), Rounders: slices.Repeat([]float32{4}, words),
		Norms: make([]float32, draws), Masses: make([]float32, draws),
		TopicScale: filled(0.001), Alpha: filled(0.1), Eta: 0.01, Scratch: filled(0),
	}
	return func() float64 {
		start, sweeps := time.Now(), 0
		for ; time.Since(start) < 6*time.Millisecond; sweeps++ { // a browser's clock is coarse
			p.Responsibilities = stored
			for _, p.Entries = range docs {
				update(p)
				p.Responsibilities = p.Responsibilities[len(p.Entries)*set.Stride:]
			}
		}
		return float64(time.Since(start)) / float64(sweeps*nonzeros*set.Topics)
	}
}
