package generate

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Assignment gives each token a topic.
type Assignment struct {
	Topics      []int
	Probability float64
}

// Posterior is a distribution over assignments, exact or sampled.
type Posterior struct {
	Assignments []Assignment

	prior  Prior
	tokens []Token
}

// Topic returns the probability of each topic for token i.
func (p *Posterior) Topic(i int) []float64 {
	chances := make([]float64, len(p.prior.Alpha))
	for _, a := range p.Assignments {
		chances[a.Topics[i]] += a.Probability
	}
	return chances
}

// SameTopic returns the probability that tokens i and j have one topic.
func (p *Posterior) SameTopic(i, j int) (chance float64) {
	for _, a := range p.Assignments {
		if a.Topics[i] == a.Topics[j] {
			chance += a.Probability
		}
	}
	return chance
}

// each visits the counts of every assignment.
func (p *Posterior) each(visit func(u *urn, probability float64)) {
	u := p.prior.newUrn()
	for _, a := range p.Assignments {
		for i, t := range p.tokens {
			u.add(t, a.Topics[i], 1)
		}
		visit(u, a.Probability)
		for i, t := range p.tokens {
			u.add(t, a.Topics[i], -1)
		}
	}
}

// expect returns a table, topics by words, of a value's posterior mean.
func (p *Posterior) expect(value func(u *urn, topic, word int) float64) [][]float64 {
	table := make([][]float64, len(p.prior.Alpha))
	for k := range table {
		table[k] = make([]float64, p.prior.Words)
	}
	p.each(func(u *urn, probability float64) {
		for k, row := range table {
			for w := range row {
				row[w] += probability * value(u, k, w)
			}
		}
	})
	return table
}

// TopicWord returns the mean of each topic's probability for each word.
func (p *Posterior) TopicWord() [][]float64 {
	return p.expect(func(u *urn, k, w int) float64 { return u.wordChance(w, k) })
}

// Next returns the joint probability, topics by words, of the topic and the word at one more position of a document.
func (p *Posterior) Next(document int) [][]float64 {
	return p.expect(func(u *urn, k, w int) float64 { return u.topicChance(document, k) * u.wordChance(w, k) })
}

// DrawShares draws a document's shares once for each assignment. For a sampled posterior those are its samples.
func (p *Posterior) DrawShares(random *rand.Rand, document int) (draws [][]float64) {
	p.each(func(u *urn, _ float64) { draws = append(draws, dirichlet(random, u.shares(document))) })
	return draws
}

// Share returns the distribution of a document's share of a topic. The model must have two topics or more.
func (p *Posterior) Share(document, topic int) (mixture BetaMixture) {
	p.each(func(u *urn, probability float64) {
		shares := u.shares(document)
		at := slices.IndexFunc(mixture, func(b Beta) bool { return b.A == shares[topic] })
		if at < 0 {
			at, mixture = len(mixture), append(mixture, Beta{A: shares[topic], B: floats.Sum(shares) - shares[topic]})
		}
		mixture[at].Weight += probability
	})
	return mixture
}

// Beta is a weighted Beta(A, B) distribution.
type Beta struct{ Weight, A, B float64 }

// BetaMixture is a distribution on 0 to 1.
type BetaMixture []Beta

func (m BetaMixture) expect(value func(distuv.Beta) float64) (sum float64) {
	for _, b := range m {
		sum += b.Weight * value(distuv.Beta{Alpha: b.A, Beta: b.B})
	}
	return sum
}

// Mean returns the mean.
func (m BetaMixture) Mean() float64 { return m.expect(distuv.Beta.Mean) }

// Variance returns the variance.
func (m BetaMixture) Variance() float64 {
	mean := m.Mean()
	return m.expect(func(b distuv.Beta) float64 { return b.Variance() + (b.Mean()-mean)*(b.Mean()-mean) })
}

// Density returns the density at x.
func (m BetaMixture) Density(x float64) float64 {
	return m.expect(func(b distuv.Beta) float64 { return b.Prob(x) })
}

// CDF returns the probability of a share no larger than x.
func (m BetaMixture) CDF(x float64) float64 {
	return m.expect(func(b distuv.Beta) float64 { return b.CDF(x) })
}
