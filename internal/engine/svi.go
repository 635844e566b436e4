package engine

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
)

const (
	// The step size is (sviDelay + t)^-sviForgetting.
	sviDelay, sviForgetting = 10, 0.7
	// sviSettle is the most rounds in which a document of a minibatch fits its shares.
	sviSettle = 20
	// maxBatch is the largest minibatch, in documents.
	maxBatch = 4096
)

// BatchSize returns the documents in one minibatch.
func BatchSize(documents int) int { return min(max(documents/8, 64), maxBatch, documents) }

// minibatches is where SVI gets its documents.
type minibatches interface {
	// sample returns random documents, few enough for a warm start.
	sample() documents
	// next returns the next minibatch, going round and round the corpus.
	next() (documents, error)
	// keep takes the padded counts of the latest minibatch.
	keep(docCounts []float32)
	docCounts() ([]float32, error)
}

// svi is stochastic variational inference (Hoffman, Blei, Wang and Paisley 2013).
type svi struct {
	*state
	minibatches
	team *team
	size Size
	// pending is the minibatch of a step that has begun.
	pending     documents
	batchCounts []float32
	batchTotals []float64
}

func (f *Fit) planSVI(ctx context.Context, t *team, source minibatches, size Size, random *rand.Rand) error {
	sample, config := source.sample(), f.config
	if len(sample) < size.Documents && config.From != nil {
		config.From = &Counts{Words: config.From.Words} // the sample's documents start afresh
	}
	start, err := newBatch(ctx, f.state, t, sample, config, random)
	if err != nil {
		return err
	}
	s := &svi{
		state: f.state, minibatches: source, team: t, size: size,
		batchCounts: make([]float32, len(f.state.counts)), batchTotals: make([]float64, f.config.Topics),
	}
	f.add(Warm, warmOnSample{newCVB0(start, config), source}, config.WarmSweeps)
	f.add(SVI, s, config.Steps)
	if r, ok := source.(*resident); ok {
		f.add(Shares, refresh{s, r.batches}, r.batches)
	}
	return nil
}

// warmOnSample is a warm start whose documents are not the corpus's.
type warmOnSample struct {
	*cvb0
	source minibatches
}

func (w warmOnSample) docCounts() ([]float32, error) { return w.source.docCounts() }

// visit fits the next minibatch's shares to the current topics.
func (s *svi) visit(ctx context.Context, update Update, rounds int) (*Reply, *ledger, error) {
	if s.pending == nil {
		var err error
		if s.pending, err = s.next(); err != nil {
			return nil, nil, err
		}
	}
	l := newLedger(s.pending, s.words)
	loads := s.team.split(s.pending, l.rounders, s.evenStart(s.pending))
	reply, err := s.team.do(ctx, Task{Sweep: s.variational(update, rounds), Gather: true}, loads)
	if err != nil {
		return nil, nil, err
	}
	s.keep(reply.DocCounts)
	s.pending = nil
	return reply, l, nil
}

// step moves the word counts towards what they would be if the whole corpus were like this minibatch.
// It returns that corpus's ELBO per token, a noisy estimate of the real one.
func (s *svi) step(ctx context.Context, i int) (float64, error) {
	if tokens := floats.Sum(s.totals); i == 0 && s.pending == nil && tokens > 0 {
		s.blend(float64(s.size.Tokens)/tokens, 0) // the start may have seen only a sample
	}
	reply, l, err := s.visit(ctx, UpdateCAVI, sviSettle)
	if err != nil {
		return 0, err
	}
	l.settle(s.kernels, s.batchCounts, s.batchTotals, reply.WordSums)
	tokens := floats.Sum(s.batchTotals)
	if tokens == 0 {
		return math.NaN(), nil
	}
	scale, rho := float64(s.size.Tokens)/tokens, math.Pow(float64(sviDelay+i), -sviForgetting)
	elbo := scale*float64(reply.Bound)*boundUnit + s.wordBound()
	s.blend(1-rho, rho*scale)
	return elbo / float64(s.size.Tokens), nil
}

func (s *svi) blend(old, fresh float64) {
	s.kernels.Blend(s.counts, float32(old), s.counts, float32(fresh), s.batchCounts, 0)
	for k := range s.totals {
		s.totals[k] = old*s.totals[k] + fresh*s.batchTotals[k]
	}
}

// refresh goes once round the corpus with the topics fixed, so that no document keeps shares from older ones.
type refresh struct {
	*svi
	batches int
}

func (r refresh) step(ctx context.Context, _ int) (float64, error) {
	_, _, err := r.visit(ctx, UpdateLocal, inferRounds)
	return math.NaN(), err
}

func (s *state) evenStart(docs documents) []float32 {
	return evenCounts(lengthsOf(docs), s.kernels.Topics, s.kernels.Stride)
}
