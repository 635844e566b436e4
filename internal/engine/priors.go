package engine

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/kernel"
)

const (
	// Learned priors stay in this range.
	minLearned, maxLearned = 1e-3, 50
	// fixedPointRounds is how far each call follows Minka's fixed point.
	fixedPointRounds = 5
)

// evidence is one count's term in Minka's fixed point for a Dirichlet component.
type evidence func(count, prior float64) float64

// hardEvidence is the term for a whole count.
func hardEvidence(count, prior float64) float64 {
	return kernel.Digamma(count+prior) - kernel.Digamma(prior)
}

// softEvidence is the term for an expected count. Taking many tiny counts at face value would inflate the
// prior, so each is treated as zero or, with its Poisson chance of not being zero, as correspondingly larger.
func softEvidence(count, prior float64) float64 {
	present := -math.Expm1(-count)
	return present * hardEvidence(count/present, prior)
}

// softShareEvidence is softEvidence, discounted. Expected shares are smoother than real ones, and the sparser
// alpha that this gives predicts short documents better.
func softShareEvidence(count, prior float64) float64 { return 0.85 * softEvidence(count, prior) }

// learnAlpha moves alpha towards the one under which the documents' padded counts are most likely.
func (s *state) learnAlpha(docCounts, lengths []float32, term evidence) {
	if len(s.alpha) == 1 {
		return // shares are 1 whatever alpha is
	}
	topics := make([]histogram, len(s.alpha))
	var all histogram
	for d, length := range lengths {
		all.add(length)
		for k := range topics {
			topics[k].add(docCounts[d*s.kernels.Stride+k])
		}
	}
	for range fixedPointRounds {
		denominator := all.sum(hardEvidence, floats.Sum(s.alpha))
		for k, alpha := range s.alpha {
			s.alpha[k] = min(max(alpha*topics[k].sum(term, alpha)/denominator, minLearned), maxLearned)
		}
	}
}

// learnEta returns eta moved towards the one under which the word counts are most likely.
func (s *state) learnEta(eta float64, term evidence) float64 {
	var cells histogram
	for _, count := range s.counts {
		cells.add(count)
	}
	words := float64(s.words)
	for range fixedPointRounds {
		denominator := 0.0
		for _, total := range s.totals {
			denominator += words * hardEvidence(total, words*eta)
		}
		eta = min(max(eta*cells.sum(term, eta)/denominator, minLearned), maxLearned)
	}
	return eta
}

// histogram bins counts by their leading bits, four bins to an octave from 2^-10 up, so that the fixed point
// costs a few hundred digammas however many counts there are.
type histogram [160]struct{ cells, total float64 }

func (h *histogram) add(count float32) {
	const lowest = (127 - 10) << 2
	bin := &h[min(max(int(math.Float32bits(count)>>21)-lowest, 0), len(h)-1)]
	bin.cells++
	bin.total += float64(count)
}

func (h *histogram) sum(term evidence, prior float64) float64 {
	sum := 0.0
	for i := range h {
		if bin := &h[i]; bin.total > 0 {
			sum += bin.cells * term(bin.total/bin.cells, prior)
		}
	}
	return sum
}
