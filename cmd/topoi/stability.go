package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
)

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
