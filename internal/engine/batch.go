package engine

import (
	"context"
	"math/rand/v2"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// batch is a corpus that stays loaded in a team, for the methods that sweep all of it at every step.
type batch struct {
	*state
	team    *team
	ledger  *ledger
	size    Size
	lengths []float32
}

// SizeOf measures documents over a vocabulary of so many words.
func SizeOf(docs documents, words int) Size {
	c := corpus.Corpus{Documents: docs}
	return Size{Documents: len(docs), Words: words, Nonzeros: c.Nonzeros(), Tokens: c.Tokens()}
}

func lengthsOf(docs documents) []float32 {
	lengths := make([]float32, len(docs))
	for d, document := range docs {
		lengths[d] = float32(corpus.Length(document))
	}
	return lengths
}

// newBatch gives the state its starting counts, and deals the documents to the team.
func newBatch(ctx context.Context, s *state, t *team, docs documents, config Config, random *rand.Rand) (*batch, error) {
	b := &batch{state: s, team: t, ledger: newLedger(docs, s.words), size: SizeOf(docs, s.words), lengths: lengthsOf(docs)}
	docCounts, err := b.start(ctx, docs, config, random)
	if err != nil {
		return nil, err
	}
	_, err = t.do(ctx, Task{}, t.split(docs, b.ledger.rounders, docCounts))
	return b, err
}

// sweep updates every document, then replaces the word counts. It returns the documents' terms of the ELBO.
func (b *batch) sweep(ctx context.Context, sweep *Sweep) (float64, error) {
	reply, err := b.team.do(ctx, Task{Sweep: sweep}, nil)
	if err != nil {
		return 0, err
	}
	b.ledger.settle(b.kernels, b.counts, b.totals, reply.WordSums)
	return float64(reply.Bound) * boundUnit, nil
}

func (b *batch) docCounts() ([]float32, error) { return b.team.gather() }
