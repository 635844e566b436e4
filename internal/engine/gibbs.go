package engine

import (
	"context"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// The sampler learns its priors every gibbsLearnEvery sweeps, after gibbsBurnIn.
const gibbsLearnEvery, gibbsBurnIn = 10, 100

// gibbs is the collapsed Gibbs sampler (Griffiths and Steyvers 2004). Each draw depends on the one before,
// so it runs on one thread.
type gibbs struct {
	*state
	config    Config
	random    *rand.Rand
	documents documents
	lengths   []float32
	// topicOf is each token's topic, and byDocument the padded counts of those.
	topicOf                 []uint16
	byDocument              []float32
	nextDocument, nextToken int
}

func newGibbs(s *state, docs documents, config Config, random *rand.Rand) *gibbs {
	g := &gibbs{
		state: s, config: config, random: random, documents: docs, lengths: lengthsOf(docs),
		topicOf: make([]uint16, 0, SizeOf(docs, s.words).Tokens), byDocument: make([]float32, len(docs)*s.kernels.Stride),
	}
	topics, cumulative := s.kernels.Topics, make([]float64, s.kernels.Topics)
	for d, document := range docs {
		for _, e := range document {
			total := 0.0
			for k := range cumulative {
				weight := 1.0
				if from := config.From; from != nil {
					weight = (float64(from.Words[int(e.Word)*topics+k]) + s.eta) * (float64(from.Documents[d*topics+k]) + s.alpha[k])
				}
				total += weight
				cumulative[k] = total
			}
			for range e.Count {
				k := g.draw(cumulative)
				g.topicOf = append(g.topicOf, uint16(k))
				g.byDocument[d*s.kernels.Stride+k]++
				s.row(int(e.Word))[k]++
			}
		}
	}
	s.retotal()
	return g
}

func (g *gibbs) draw(cumulative []float64) int {
	u, k := g.random.Float64()*cumulative[len(cumulative)-1], 0
	for k < len(cumulative)-1 && cumulative[k] <= u {
		k++
	}
	return k
}

// step redraws every token's topic. It returns log p(words, topics) per token, which is the ELBO of
// responsibilities that are certain of this sample.
func (g *gibbs) step(ctx context.Context, i int) (float64, error) {
	docSide, cumulative := make([]float64, len(g.alpha)), make([]float64, len(g.alpha))
	for ; g.nextDocument < len(g.documents); g.nextDocument++ {
		if g.nextDocument%32 == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		g.resample(g.documents[g.nextDocument], g.byDocument[g.nextDocument*g.kernels.Stride:], docSide, cumulative)
	}
	g.nextDocument, g.nextToken = 0, 0
	learning := i >= gibbsBurnIn && i%gibbsLearnEvery == 0
	if learning && g.config.LearnEta {
		g.eta = g.learnEta(g.eta, hardEvidence)
	}
	if learning && g.config.LearnAlpha {
		g.learnAlpha(g.byDocument, g.lengths, hardEvidence)
	}
	joint, alphaSum := g.logEvidence()+g.kernels.LogRising(g.byDocument, g.kernels.Row(g.alpha, 1)), floats.Sum(g.alpha)
	for _, length := range g.lengths {
		joint -= logRising(alphaSum, float64(length))
	}
	return joint / float64(len(g.topicOf)), nil
}

// resample draws each token's topic in proportion to (n_dk + alpha)(n_wk + eta) / (n_k + V eta), itself left out.
func (g *gibbs) resample(document []corpus.Entry, counts []float32, docSide, cumulative []float64) {
	eta, smoothing := g.eta, float64(g.words)*g.eta
	move := func(word []float32, k int, by float32) {
		word[k] += by
		counts[k] += by
		g.totals[k] += float64(by)
		docSide[k] = (float64(counts[k]) + g.alpha[k]) / (g.totals[k] + smoothing)
	}
	for k := range docSide {
		docSide[k] = (float64(counts[k]) + g.alpha[k]) / (g.totals[k] + smoothing)
	}
	for _, e := range document {
		word := g.row(int(e.Word))
		for range e.Count {
			move(word, int(g.topicOf[g.nextToken]), -1)
			total := 0.0
			for k, count := range word {
				total += (float64(count) + eta) * docSide[k]
				cumulative[k] = total
			}
			k := g.draw(cumulative)
			move(word, k, 1)
			g.topicOf[g.nextToken] = uint16(k)
			g.nextToken++
		}
	}
}

func (g *gibbs) docCounts() ([]float32, error) { return g.byDocument, nil }
