package study

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/lda"
)

const (
	// minImportedEta keeps a word with no weight possible.
	minImportedEta = 1e-4
	// importedTokens is what a topic given as probabilities is taken to hold, if there is no corpus to tell.
	importedTokens = 1e6
)

// Import adds another tool's topics as a fit, in their own order. alpha is the prior under which shares are inferred.
func (s *Study) Import(ctx context.Context, topics *read.Topics, alpha float64) error {
	if len(topics.Weights) < 1 || len(topics.Weights) > lda.MaxTopics {
		return fmt.Errorf("the matrix has %d topics; there must be from 1 to %d", len(topics.Weights), lda.MaxTopics)
	}
	normalised := !slices.ContainsFunc(topics.Weights, func(weights []float64) bool { return floats.Sum(weights) > 1.01 })
	if normalised {
		for _, weights := range topics.Weights {
			floats.Scale(importedTokens, weights)
		}
	}
	size, model := project.Size{Words: len(topics.Words)}, modelOf(topics, alpha)
	if err := model.Validate(); err != nil {
		return err
	}
	if c := s.Project.Corpus; c != nil {
		known := c.Reindex(model.Words)
		if size = sizeOf(known); size.Tokens == 0 {
			return fmt.Errorf("the corpus has none of the model's words, such as %q", model.Words[0])
		}
	}
	fit := s.newFit(project.Imported, size, model.Options)
	fit.Model, fit.Labels = model, make([]string, model.Topics())
	s.keep(fit)
	if err := s.Select(ctx, fit.ID); err != nil || !normalised || s.Project.Corpus == nil {
		return err
	}
	// Probabilities do not say how much each topic is used, but the documents do.
	tokens := make([]float64, model.Topics())
	for i, count := range model.DocCounts {
		tokens[i%len(tokens)] += float64(count)
	}
	for k, weights := range topics.Weights {
		floats.Scale(max(tokens[k], 1)/importedTokens, weights)
	}
	fit.Model = modelOf(topics, alpha)
	fit.Model.DocCounts = model.DocCounts
	return nil
}

// modelOf splits the weights into a prior, the least of them, and counts.
func modelOf(topics *read.Topics, alpha float64) *lda.Model {
	n := len(topics.Weights)
	m := &lda.Model{
		Words: topics.Words, Options: lda.Options{Topics: n, Preset: lda.Standard, Method: lda.CAVI}, Stop: lda.Converged,
		Alpha: slices.Repeat([]float64{alpha}, n), Eta: protocol.MaxPrior, WordCounts: make([]float32, n*len(topics.Words)),
	}
	for _, weights := range topics.Weights {
		m.Eta = max(min(m.Eta, floats.Min(weights)), minImportedEta)
	}
	for k, weights := range topics.Weights {
		for w, weight := range weights {
			m.WordCounts[w*n+k] = float32(max(weight-m.Eta, 0))
		}
	}
	return m
}
