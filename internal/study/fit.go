package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func optionsOf(s protocol.Settings) lda.Options {
	return lda.Options{
		Topics: s.Topics, Preset: lda.Preset(s.Preset), Method: lda.Method(s.Method), Seed: s.Seed,
		Alpha: s.Alpha, Eta: s.Eta, Steps: s.Steps, Threads: s.Threads,
	}
}

func settingsOf(o lda.Options) protocol.Settings {
	return protocol.Settings{Topics: o.Topics, Preset: string(o.Preset), Method: string(o.Method), Seed: o.Seed, Alpha: o.Alpha, Eta: o.Eta, Steps: o.Steps}
}

// Fit makes a fit, and puts it on show. If ctx ends first it keeps the fit so far, and returns ctx's error.
func (s *Study) Fit(ctx context.Context, query protocol.FitQuery, watch Watcher) error {
	s.progress = func(p lda.Progress) {
		watch(progressOf(p), func() []protocol.TopicSummary { return summarise(s.run.Peek(), nil) })
	}
	if s.stream != nil {
		return s.fitStream(ctx, optionsOf(query.Settings), watch)
	}
	previous, began := s.current(), time.Now()
	if query.Start != protocol.Afresh && previous == nil {
		return errors.New("there is no fit to start from")
	}
	fit, resumed := previous, query.Start == protocol.Continue && s.run != nil
	if !resumed {
		var err error
		if fit, err = s.start(ctx, query); err != nil {
			return err
		}
	}
	model, err := s.run.Continue(ctx)
	if model == nil {
		s.run = nil
		return err
	}
	fit = new(*fit)
	fit.Model, fit.Stability, fit.Seconds, fit.History = model, nil, fit.Seconds+time.Since(began).Seconds(), slices.Clone(fit.History)
	if resumed && (previous.Model.Stop == lda.StepLimit || previous.Recipe().Options.Steps != model.Options.Steps) {
		model.Options.Steps = stepsOf(model, string(model.Options.Method)) // so that the command line repeats it
	}
	fit.History[len(fit.History)-1].Options = model.Options
	fit.Labels = carryLabels(s.current(), model, query.Start != protocol.Afresh)
	s.keep(fit)
	s.Project.Current = fit.ID
	return err
}

func stepsOf(model *lda.Model, phase string) (steps int) {
	for _, step := range model.Trace {
		if step.Phase == phase {
			steps++
		}
	}
	return steps
}

// start begins a run, and returns a fit that awaits its model.
func (s *Study) start(ctx context.Context, query protocol.FitQuery) (*project.Fit, error) {
	c, options := s.Corpus(), optionsOf(query.Settings)
	if c == nil {
		return nil, errNoCorpus
	}
	fit := s.newFit(project.Fitted, sizeOf(c), options)
	if previous := s.current(); query.Start != protocol.Afresh {
		options.From, fit.History[0].Origin = previous.Model, project.Refitted
		fit.History = slices.Concat(previous.History, fit.History)
	}
	if err := s.admit(c, options); err != nil {
		return nil, err
	}
	options.Progress = func(p lda.Progress) { s.progress(p) }
	var err error
	s.run, err = lda.Start(ctx, c, options)
	return fit, err
}

func (s *Study) newFit(origin project.Origin, size project.Size, options lda.Options) *project.Fit {
	source := s.Project.Source
	source.Notices = nil
	dropped, _ := s.dropped()
	return &project.Fit{Size: size, History: []project.Recipe{{Origin: origin, Source: source, Dropped: dropped, Options: options}}}
}

// admit refuses a fit that the machine's memory would not hold.
func (s *Study) admit(c *corpus.Corpus, options lda.Options) error {
	if err := options.Validate(); err != nil || s.Machine.Memory == 0 {
		return err
	}
	views := cmp.Or(options.Topics, protocol.DefaultTopics) * (8*len(c.Words) + 4*len(c.Documents))
	if need := (lda.Memory(c, options, s.Machine.Cores) + views) * 3 / 2; need > s.Machine.Memory { // the collector needs room too
		remedy := "Use fewer topics or fewer words"
		if options.Method == lda.Gibbs {
			remedy = "Use CAVI, fewer topics or fewer words"
		}
		return fmt.Errorf("this fit needs about %s, and this tab can safely use %s. %s, or use the command line", say.Bytes(need), say.Bytes(s.Machine.Memory), remedy)
	}
	return nil
}

func (s *Study) fitStream(ctx context.Context, options lda.Options, watch Watcher) error {
	size, began := project.Size{Words: len(s.outline.Words)}, time.Now()
	options.Progress = func(p lda.Progress) { watch(progressOf(p), nil) }
	model, err := lda.FitStream(ctx, s.outline.Words, measuring(s.stream, size.Words, &size), options)
	if model != nil {
		fit := s.newFit(project.Fitted, size, model.Options)
		fit.Model, fit.Labels, fit.Seconds = model, make([]string, model.Topics()), time.Since(began).Seconds()
		s.keep(fit)
		s.Project.Current = fit.ID
	}
	return err
}
