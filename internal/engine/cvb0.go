package engine

import (
	"context"
	"math"
)

// The schedule of an annealed warm start, in parts of its sweeps.
const (
	// The priors cool from hotAlpha and hotEta until annealUntil. While they are hot, weak topics can move.
	annealUntil, hotAlpha, hotEta = 0.3, 1, 0.3
	// Eta is learned only briefly: it and the counts inflate each other if it goes on.
	learnAlphaFrom, learnEtaUntil = 0.05, 0.45
	learnEvery                    = 7
	// The most likely eta is raised by etaLift times itself, but by no more than maxEtaLift. That keeps rare
	// words from shaping topics, which improves both coherence and held-out perplexity.
	etaLift, maxEtaLift = 1.3, 0.25
)

// cvb0 is the warm start: collapsed variational Bayes of order zero (Asuncion et al. 2009). A nonzero's
// responsibilities r become proportional to (n_dk - r + alpha)(n_wk - r + eta) / (n_k + V eta).
type cvb0 struct {
	*batch
	config Config
	update Update
	// likeliestEta is eta as it was last learned, before its lift.
	likeliestEta float64
}

func newCVB0(b *batch, config Config) *cvb0 {
	c := &cvb0{batch: b, config: config, update: UpdateLean, likeliestEta: b.eta}
	if b.size.storesResponsibilities(config) {
		c.update = UpdateCollapsed
	}
	return c
}

func (c *cvb0) step(ctx context.Context, i int) (float64, error) {
	progress, heat := float64(i+1)/float64(c.config.WarmSweeps), 0.0
	if c.config.Anneal {
		heat = max(0, 1-progress/annealUntil)
	}
	alpha, scales := make([]float64, len(c.alpha)), make([]float64, len(c.alpha))
	eta := max(anneal(hotEta, c.eta, heat), float64(c.ledger.coarsest)) // a count less its own share must stay positive
	for k, total := range c.totals {
		alpha[k], scales[k] = anneal(hotAlpha, c.alpha[k], heat), 1/(total+float64(c.words)*eta)
	}
	c.kernels.Blend(c.weights, 1, c.counts, 0, c.counts, float32(eta))
	_, err := c.sweep(ctx, &Sweep{Update: c.update, Alpha: alpha, Eta: float32(eta), TopicScale: c.kernels.Row(scales, 0), WordWeights: c.weights})
	if err != nil || (c.config.WarmSweeps-1-i)%learnEvery != 0 {
		return math.NaN(), err
	}
	if c.config.LearnEta && c.config.Anneal && heat == 0 && progress <= learnEtaUntil {
		c.likeliestEta = c.learnEta(c.likeliestEta, softEvidence)
		c.eta = c.likeliestEta + min(c.likeliestEta*etaLift, maxEtaLift)
	}
	if c.config.LearnAlpha && progress > learnAlphaFrom {
		var docCounts []float32
		if docCounts, err = c.docCounts(); err == nil {
			c.learnAlpha(docCounts, c.lengths, softShareEvidence)
		}
	}
	return math.NaN(), err
}

func anneal(hot, target, heat float64) float64 {
	return target * math.Pow(max(hot, target)/target, heat)
}
