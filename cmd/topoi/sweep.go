package main

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
)

type sweepCommand struct {
	Out    folder `short:"o" placeholder:"DIR" help:"A folder for sweep.csv, a project with every fit, and the files of the largest suggested one."`
	Topics string `short:"k" placeholder:"LIST" help:"The numbers of topics, such as 2-12 or 5,10,20 (default ${sweep})." default:"${sweep}"`
	modelFlags
	corpusArguments
}

func (f *sweepCommand) Run(c *console) error {
	if _, err := study.ParseTopics(f.Topics); err != nil {
		return usageError{err}
	}
	s, settings, err := openToJudge(c, &f.corpusArguments, &f.modelFlags, nil, f.Out)
	if err != nil {
		return err
	}
	s.Project.Sweep = nil
	stopped := c.watching(func(watch study.Watcher) error {
		return s.Sweep(c.ctx, protocol.SweepQuery{Settings: settings, Topics: f.Topics}, watch)
	})
	view := s.Overview().Sweep
	if view == nil {
		return stopped
	}
	rows := [][]string{{"Topics", "Held-out perplexity", "Coherence"}}
	for _, trial := range view.Trials {
		rows = append(rows, []string{strconv.Itoa(trial.Topics), figure.Fixed(trial.Perplexity, 1), figure.Fixed(trial.Coherence, 3)})
	}
	if err := c.table(append(rows, nil, []string{view.Advice})...); err != nil || f.Out == "" {
		return errors.Join(err, stopped)
	}
	suggested := view.Trials[slices.IndexFunc(view.Trials, func(t protocol.Trial) bool { return t.Topics == view.Most })]
	if err := s.Select(context.WithoutCancel(c.ctx), suggested.Fit); err != nil {
		return err
	}
	return errors.Join(f.Out.save(s, protocol.FileSweep), stopped)
}
