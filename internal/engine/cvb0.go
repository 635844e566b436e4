package engine

import (
	"context"
	"math"
)

type cvb0 struct {
	*batch
	config  Config
	update  Update
	learned float64
}

func newCVB0(b *batch, config Config) *cvb0 {
	c := &cvb0{batch: b, config: config, update: UpdateLean}
	if b.size.storesResponsibilities(config) && knob("LEAN", 0) == 0 {
		c.update = UpdateCollapsed
	}
	return c
}

func (c *cvb0) step(ctx context.Context, i int) (float64, error) {
	progress := float64(i+1) / float64(c.config.WarmSweeps)
	heat := max(0, 1-progress/knob("ANNEAL", 0.4))
	if c.config.From != nil {
		heat = 0
	}
	alpha := make([]float64, len(c.alpha))
	for k, target := range c.alpha {
		alpha[k] = anneal(knob("A0", 1), target, heat)
	}
	eta := max(anneal(knob("E0", 0.1), c.eta, heat), float64(c.ledger.coarsest))
	scales := make([]float64, len(c.totals))
	for k, total := range c.totals {
		g := knob("G", 1)
		if progress > knob("GE", 2) {
			g = 1
		}
		scales[k] = math.Pow(total+float64(c.words)*eta, -g)
	}
	c.kernels.Blend(c.weights, 1, c.counts, 0, c.counts, float32(eta))
	sweep := &Sweep{Update: c.update, Alpha: alpha, Eta: float32(eta), TopicScale: c.kernels.Row(scales, 0), WordWeights: c.weights}
	if _, err := c.sweep(ctx, sweep); err != nil {
		return 0, err
	}
	every := max(2, c.config.WarmSweeps/20)
	if (c.config.WarmSweeps-1-i)%every != 0 {
		return math.NaN(), nil
	}
	config := c.config
	config.LearnEta = config.LearnEta && heat == 0 && progress <= knob("LE", 0.6)
	config.LearnAlpha = config.LearnAlpha && progress > knob("LA", 0.1)
	if config.LearnEta && c.learned > 0 {
		c.eta = c.learned
	}
	err := c.learn(config, c, c.lengths, softEvidence)
	if config.LearnEta {
		c.learned = c.eta
		c.eta += min(c.eta*knob("EB", 1.3), knob("EC", 0.25))
	}
	return math.NaN(), err
}

func anneal(hot, target, heat float64) float64 {
	return target * math.Pow(max(hot, target)/target, heat)
}
