package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

func openToJudge(c *console, files *corpusArguments, model *modelFlags, topics *int, out folder) (*study.Study, protocol.Settings, error) {
	settings, err := model.settings(topics)
	if err == nil && out != "" {
		err = out.check()
	}
	if err != nil {
		return nil, settings, err
	}
	s, err := files.open(c, false)
	return s, settings, err
}

type stabilityCommand struct {
	Out    folder `short:"o" placeholder:"DIR" help:"A folder for stability.csv and the fit's files."`
	Seeds  int    `placeholder:"N" default:"5" help:"The number of other seeds (default 5)."`
	Topics *int   `short:"k" placeholder:"K" help:"The number of topics. With no settings given, a project's own fit is judged."`
	modelFlags
	corpusArguments
}

func (f *stabilityCommand) Run(c *console) error {
	if f.Seeds < 1 || f.Seeds > protocol.MaxSeeds {
		return usageError{fmt.Errorf("--seeds must be between 1 and %d", protocol.MaxSeeds)}
	}
	s, settings, err := openToJudge(c, &f.corpusArguments, &f.modelFlags, f.Topics, f.Out)
	if err != nil {
		return err
	}
	stopped := c.watching(func(watch study.Watcher) error {
		if s.Project.Current == 0 || f.Topics != nil || f.modelFlags != (modelFlags{Threads: f.Threads}) {
			if err := s.Fit(c.ctx, protocol.FitQuery{Settings: settings}, watch); err != nil {
				return err
			}
		}
		return s.Stability(c.ctx, protocol.StabilityQuery{Seeds: f.Seeds, Threads: f.Threads}, watch)
	})
	quality, err := s.Quality(protocol.None{})
	if err != nil || quality.Seeds == 0 {
		return cmp.Or(stopped, err)
	}
	chart := figure.Topics(s.Overview().Fit.Topics).Stability(&quality)
	rows := [][]string{chart.Header}
	for _, row := range chart.Rows {
		rows = append(rows, row.Cells)
	}
	if err := c.table(append(rows, nil, []string{chart.Caption})...); err != nil || f.Out == "" {
		return errors.Join(err, stopped)
	}
	return errors.Join(f.Out.save(s, protocol.FileStability), stopped)
}
