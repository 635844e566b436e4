package study

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda"
)

// Stability fits afresh under the seeds after the current fit's, and matches each fit's topics to its own.
// If ctx ends it keeps the seeds that are done.
func (s *Study) Stability(ctx context.Context, query protocol.StabilityQuery, watch Watcher) error {
	a, err := s.analyse()
	switch {
	case err != nil:
		return err
	case s.Project.Corpus == nil:
		return errNoCorpus
	case !a.hasItsCounts():
		return errors.New("the words have been counted another way since this fit, so other seeds cannot repeat it; fit again first")
	case query.Seeds < 1 || query.Seeds > protocol.MaxSeeds:
		return fmt.Errorf("the number of seeds must be between 1 and %d", protocol.MaxSeeds)
	}
	options, result := a.Model.Options, &project.Stability{}
	options.Topics, options.Threads, s.run = a.Model.Topics(), query.Threads, nil
	err = s.admit(a.corpus, options)
	for i := 0; i < query.Seeds && err == nil; i++ {
		options.Seed++
		options.Progress = part(watch, "Seed "+strconv.FormatUint(options.Seed, 10), i, query.Seeds)
		var model *lda.Model
		if model, err = lda.Fit(ctx, a.corpus, options); err == nil {
			_, similarities := diagnose.Match(a.topicWord, model.TopicWord())
			result.Similarities = append(result.Similarities, similarities)
		}
	}
	if len(result.Similarities) > 0 && (err == nil || errors.Is(err, ctx.Err())) {
		a.Stability = result
	}
	return err
}
