package study

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda"
)

const (
	// A project forgets its oldest fits past these limits.
	maxFits, maxFitBytes = 50, 300 << 20
	// sameTopic is the similarity from which two topics count as one.
	sameTopic = 0.7
	maxLabel  = 80
)

var errNoFit = errors.New("there is no fit yet")

func (s *Study) current() *project.Fit { return s.Project.Fit(s.Project.Current) }

// keep adds a fit, or replaces the one with its ID.
func (s *Study) keep(fit *project.Fit) {
	p := s.Project
	p.Fits = slices.DeleteFunc(slices.Clone(p.Fits), func(other *project.Fit) bool { return other.ID == fit.ID })
	if fit.ID == 0 {
		for _, other := range p.Fits {
			fit.ID = max(fit.ID, other.ID)
		}
		fit.ID++
	}
	p.Fits = append(p.Fits, fit)
	bytes := 0
	for i, old := range slices.Backward(p.Fits) {
		bytes += 4 * (len(old.Model.WordCounts) + len(old.Model.DocCounts))
		inSweep := slices.ContainsFunc(p.Sweep, func(trial protocol.Trial) bool { return trial.Fit == old.ID })
		if (len(p.Fits)-i > maxFits || bytes > maxFitBytes) && old != fit && old.ID != p.Current && !inSweep {
			p.Fits = slices.Delete(p.Fits, i, i+1)
		}
	}
}

// Select puts a fit on show. One that has no shares for the documents is given them first.
func (s *Study) Select(ctx context.Context, id int) error {
	fit := s.Project.Fit(id)
	if fit == nil && id != s.Project.Current {
		return errors.New("the project has no such fit")
	}
	if c := s.Project.Corpus; fit != nil && c != nil && fit.Model.Documents() == 0 {
		s.run = nil // its shards may be given other work
		m := fit.Model
		counts, err := engine.Infer(ctx, &engine.Counts{Words: m.WordCounts, Alpha: m.Alpha, Eta: m.Eta}, c.Reindex(m.Words).Documents, 0)
		if err != nil {
			return err
		}
		m.DocCounts = counts
	}
	if id != s.Project.Current {
		s.Project.Current, s.run = id, nil
	}
	return nil
}

// Adopt puts another project's fit on show, for a refit to start from.
func (s *Study) Adopt(other *Study) {
	fit := new(*other.current())
	fit.ID, fit.Model = 0, new(*fit.Model)
	fit.Model.DocCounts = nil
	s.keep(fit)
	s.Project.Current = fit.ID
}

// Rename gives a topic of the current fit a label, or with "" takes it away.
func (s *Study) Rename(query protocol.RenameQuery) error {
	fit := s.current()
	if fit == nil || query.Topic < 1 || query.Topic > len(fit.Labels) {
		return errNoTopic
	}
	fit.Labels[query.Topic-1] = say.Clip(strings.Join(strings.Fields(query.Label), " "), maxLabel)
	return nil
}

// carryLabels gives each label to the new topic that matches its old one. Unless the model grew out of the old
// fit, only close matches count.
func carryLabels(old *project.Fit, model *lda.Model, related bool) []string {
	labels := make([]string, model.Topics())
	if old == nil || strings.Join(old.Labels, "") == "" {
		return labels
	}
	partners, similarities := diagnose.Match(topicsOver(old.Model, model.Words), model.TopicWord())
	for k, partner := range partners {
		if partner >= 0 && (related || similarities[k] >= sameTopic) {
			labels[partner] = old.Labels[k]
		}
	}
	return labels
}

// topicsOver returns a model's word probabilities for another vocabulary.
func topicsOver(model *lda.Model, words []string) [][]float64 {
	index := make(map[string]int, len(model.Words))
	for w, word := range model.Words {
		index[word] = w + 1
	}
	topics := model.TopicWord()
	for k, topic := range topics {
		topics[k] = make([]float64, len(words))
		for w, word := range words {
			if old := index[word]; old > 0 {
				topics[k][w] = topic[old-1]
			}
		}
	}
	return topics
}
