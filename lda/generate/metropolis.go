package generate

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// Chain says how long Metropolis-Hastings runs: BurnIn steps that are thrown away, then Lag steps for each sample.
type Chain struct{ Samples, Lag, BurnIn int }

// Metropolis samples the tokens' topics by Metropolis-Hastings. It returns the samples in order, as a posterior
// in which each weighs the same, and the share of proposals that were accepted.
//
// A step picks a token, and proposes a topic as the prior would, given the rest of its document. That part of the
// Hastings ratio cancels, and leaves how much better the new topic explains the word than the old one.
func (p Prior) Metropolis(random *rand.Rand, tokens []Token, chain Chain) (posterior *Posterior, acceptance float64, err error) {
	if err := p.check(tokens); err != nil {
		return nil, 0, err
	}
	if len(tokens) == 0 || chain.Samples < 1 || chain.Lag < 1 || chain.BurnIn < 0 {
		return nil, 0, errors.New("a chain needs a token, a sample and a lag of at least 1")
	}
	u, topics := p.newUrn(), make([]int, len(tokens))
	for i, t := range tokens {
		topics[i] = newDie(u.shares(t.Document)).roll(random)
		u.add(t, topics[i], 1)
	}
	posterior = &Posterior{prior: p, tokens: tokens}
	steps, accepted := chain.BurnIn+chain.Samples*chain.Lag, 0
	for step := 1; step <= steps; step++ {
		i := random.IntN(len(tokens))
		t := tokens[i]
		u.add(t, topics[i], -1)
		proposed := newDie(u.shares(t.Document)).roll(random)
		if random.Float64()*u.wordChance(t.Word, topics[i]) < u.wordChance(t.Word, proposed) {
			topics[i], accepted = proposed, accepted+1
		}
		if u.add(t, topics[i], 1); step > chain.BurnIn && (step-chain.BurnIn)%chain.Lag == 0 {
			posterior.Assignments = append(posterior.Assignments, Assignment{slices.Clone(topics), 1 / float64(chain.Samples)})
		}
	}
	return posterior, float64(accepted) / float64(steps), nil
}
