package engine

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// Stream yields a corpus's documents in order, and can be ranged over again and again.
// The documents must be valid for the vocabulary, and are not reused.
type Stream = iter.Seq2[[]corpus.Entry, error]

// Survey is what a first pass over a stream learns: its size, and a random sample.
type Survey struct {
	Size
	reservoir []keyed
	held      int
	threshold float64
	random    *rand.Rand
}

type keyed struct {
	key      float64
	document []corpus.Entry
}

// NewSurvey returns an empty survey. The caller sets Words once it knows them.
func NewSurvey(seed uint64) *Survey {
	return &Survey{threshold: 1, random: rand.New(rand.NewPCG(seed, 0x73616d706c65))}
}

// Add counts a document. The sample is those whose random key is under a threshold, which falls as it fills.
func (s *Survey) Add(document []corpus.Entry) {
	s.Documents++
	s.Nonzeros += len(document)
	s.Tokens += corpus.Length(document)
	if key := s.random.Float64(); key < s.threshold && len(document) > 0 {
		s.reservoir = append(s.reservoir, keyed{key, slices.Clone(document)})
		s.held += len(document)
	}
	for s.held > sampleNonzeros && len(s.reservoir) > 1 {
		s.threshold *= 0.95
		s.reservoir = slices.DeleteFunc(s.reservoir, func(k keyed) bool {
			if k.key >= s.threshold {
				s.held -= len(k.document)
			}
			return k.key >= s.threshold
		})
	}
}

// streamed deals minibatches in the stream's order, and keeps nothing.
type streamed struct {
	survey *Survey
	pull   func() ([]corpus.Entry, error, bool)
}

// NewStreaming prepares an SVI fit of a surveyed stream. Call release when the fit is no longer run.
func NewStreaming(ctx context.Context, stream Stream, survey *Survey, config Config) (f *Fit, release func(), err error) {
	source := &streamed{survey: survey}
	source.pull, release = iter.Pull2(func(yield func([]corpus.Entry, error) bool) {
		for read := survey.Documents; read == survey.Documents; {
			read = 0
			for document, err := range stream {
				if read++; !yield(document, err) {
					return
				}
			}
		}
	})
	f, random := newFit(survey.Words, config)
	return f, release, f.planSVI(ctx, newTeam(ctx, f.state.kernels, config.Threads, survey.Size), source, survey.Size, random)
}

func (s *streamed) sample() documents {
	docs := make(documents, len(s.survey.reservoir))
	for i, k := range s.survey.reservoir {
		docs[i] = k.document
	}
	return docs
}

func (s *streamed) next() (documents, error) {
	docs := make(documents, BatchSize(s.survey.Documents))
	for i := range docs {
		document, err, ok := s.pull()
		if err != nil {
			return nil, err
		}
		if !ok {
			return nil, errors.New("the file changed while it was being fitted")
		}
		docs[i] = document
	}
	return docs, nil
}

func (*streamed) keep([]float32) {}

func (*streamed) docCounts() ([]float32, error) { return nil, nil }
