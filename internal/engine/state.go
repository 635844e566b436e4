package engine

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/kernel"
)

// state is the word side of a fit, which every method updates.
type state struct {
	kernels *kernel.Set
	words   int
	alpha   []float64
	eta     float64
	// counts and weights are padded, with a row for each word. totals sums counts over words.
	counts, weights []float32
	totals          []float64
}

func newState(kernels *kernel.Set, words int, alpha []float64, eta float64) *state {
	return &state{
		kernels: kernels, words: words, alpha: slices.Clone(alpha), eta: eta, totals: make([]float64, kernels.Topics),
		counts: make([]float32, words*kernels.Stride), weights: make([]float32, words*kernels.Stride),
	}
}

func (s *state) row(word int) []float32 { return s.counts[word*s.kernels.Stride:][:s.kernels.Topics] }

// retotal recomputes totals after counts were written directly.
func (s *state) retotal() {
	clear(s.totals)
	for w := range s.words {
		for k, count := range s.row(w) {
			s.totals[k] += float64(count)
		}
	}
}

func (s *state) etaRow() []float32 {
	return s.kernels.Row(slices.Repeat([]float64{s.eta}, s.kernels.Topics), 1)
}

// variational returns a sweep against exp(E log TopicWord) of the current counts.
func (s *state) variational(update Update, settle int) *Sweep {
	offsets := make([]float64, len(s.totals))
	for k, total := range s.totals {
		offsets[k] = kernel.Digamma(total + float64(s.words)*s.eta)
	}
	s.kernels.ExpDigamma(s.weights, s.counts, s.etaRow(), s.kernels.Row(offsets, 0))
	return &Sweep{Update: update, Settle: settle, Alpha: s.alpha, WordWeights: s.weights}
}

// wordBound returns the words' terms of the ELBO.
//
// Right after a step both Dirichlets are prior plus expected counts, and the ELBO collapses to
//
//	entropy(r) + sum_d [logB(alpha + n_d) - logB(alpha)] + sum_k [logB(eta + n_k) - logB(eta)].
//
// With r = docWeight * wordWeight / norm, the entropy is sum(count log norm) - sum(n_d log docWeight) -
// sum(n_w log wordWeight), so it costs one log a nonzero. Shard.ascend has the documents' terms.
func (s *state) wordBound() float64 {
	return s.logEvidence() - s.kernels.WeightedLog(s.counts, s.weights)
}

// logEvidence returns sum_k [logB(eta + n_k) - logB(eta)].
func (s *state) logEvidence() float64 {
	total := s.kernels.LogRising(s.counts, s.etaRow())
	for _, tokens := range s.totals {
		total -= logRising(float64(s.words)*s.eta, tokens)
	}
	return total
}

// restride copies a matrix's first topics lanes into rows of another length.
func restride(matrix []float32, topics, from, to int) []float32 {
	rows := len(matrix) / from
	result := make([]float32, rows*to)
	for r := range rows {
		copy(result[r*to:][:topics], matrix[r*from:])
	}
	return result
}
