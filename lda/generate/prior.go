// Package generate is LDA's generative model in plain float64: forward samples, synthetic corpora, and for a few
// observed words the exact posterior and a Metropolis-Hastings sampler.
//
// Topics, words and documents are indexed from 0. Randomness comes only from the generator that is passed in.
package generate

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Prior is the model before any word is seen.
type Prior struct {
	// Alpha has a component for each topic. Eta is the component for each of the Words.
	Alpha []float64
	Eta   float64
	Words int
}

// Validate reports a prior that is not a distribution. The methods that return no error assume a valid one.
func (p Prior) Validate() error {
	bad := func(component float64) bool { return !(component >= 1e-4 && component <= 1e4) }
	switch {
	case len(p.Alpha) == 0 || p.Words < 1:
		return errors.New("a model needs at least one topic and one word")
	case slices.ContainsFunc(p.Alpha, bad) || bad(p.Eta):
		return errors.New("alpha and eta must be between 0.0001 and 10,000")
	}
	return nil
}

// DrawTopics draws each topic's probabilities for the words.
func (p Prior) DrawTopics(random *rand.Rand) [][]float64 {
	topics := make([][]float64, len(p.Alpha))
	for k := range topics {
		topics[k] = dirichlet(random, slices.Repeat([]float64{p.Eta}, p.Words))
	}
	return topics
}

// DrawShares draws one document's share of each topic.
func (p Prior) DrawShares(random *rand.Rand) []float64 { return dirichlet(random, p.Alpha) }

// DrawWord draws the topic and then the word at one position of a document.
func DrawWord(random *rand.Rand, topics [][]float64, shares []float64) (topic, word int) {
	topic = newDie(shares).roll(random)
	return topic, newDie(topics[topic]).roll(random)
}

// dirichlet draws in logs, since a gamma variate with a tiny shape underflows: G(a) = G(a+1) U^(1/a).
func dirichlet(random *rand.Rand, components []float64) []float64 {
	draw := make([]float64, len(components))
	for i, a := range components {
		draw[i] = math.Log(distuv.Gamma{Alpha: a + 1, Beta: 1, Src: random}.Rand()) - random.ExpFloat64()/a
	}
	total := floats.LogSumExp(draw)
	for i := range draw {
		draw[i] = math.Exp(draw[i] - total)
	}
	return draw
}

// die holds cumulative weights.
type die []float64

func newDie(weights []float64) die { return floats.CumSum(make([]float64, len(weights)), weights) }

func (d die) roll(random *rand.Rand) int {
	point := random.Float64() * d[len(d)-1]
	return sort.Search(len(d)-1, func(i int) bool { return d[i] > point })
}
