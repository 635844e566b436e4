package generate

import (
	"errors"
	"math"
	"slices"
)

// MaxAssignments is the most ways of giving topics to tokens that Exact will list.
const MaxAssignments = 20_000

// ErrTooMany is Exact's refusal of more than MaxAssignments.
var ErrTooMany = errors.New("there are more than 20,000 assignments of topics to list")

// Exact lists every assignment of topics to the tokens, and returns their posterior and the evidence: the
// probability of the seen words. With no word seen, that posterior is the prior.
func (p Prior) Exact(tokens []Token) (posterior *Posterior, evidence float64, err error) {
	if err := p.check(tokens); err != nil {
		return nil, 0, err
	}
	if math.Pow(float64(len(p.Alpha)), float64(len(tokens))) > MaxAssignments {
		return nil, 0, ErrTooMany
	}
	posterior = &Posterior{prior: p, tokens: tokens}
	u, topics := p.newUrn(), make([]int, len(tokens))
	var assign func(i int, chance float64)
	assign = func(i int, chance float64) {
		if i == len(tokens) {
			posterior.Assignments = append(posterior.Assignments, Assignment{slices.Clone(topics), chance})
			evidence += chance
			return
		}
		for k := range p.Alpha {
			next := u.topicChance(tokens[i].Document, k) * u.wordChance(tokens[i].Word, k)
			topics[i] = k
			u.add(tokens[i], k, 1)
			assign(i+1, chance*next)
			u.add(tokens[i], k, -1)
		}
	}
	if assign(0, 1); evidence == 0 {
		return nil, 0, errors.New("the evidence is too small for a float64")
	}
	for i := range posterior.Assignments {
		posterior.Assignments[i].Probability /= evidence
	}
	return posterior, evidence, nil
}
