package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
	"github.com/topoi-lda/topoi/lda"
)

type fitCommand struct {
	Out    folder `required:"" short:"o" placeholder:"DIR" help:"The folder for the results."`
	Topics *int   `short:"k" placeholder:"K" help:"The number of topics, from 1 to 500 (default 10)."`
	modelFlags
	Group string `placeholder:"COLUMN" help:"Print usage by this metadata column, and write groups.csv."`
	From  string `placeholder:"MODEL" help:"Start from this project's model, and keep its topics' names."`
	corpusArguments
}

func (f *fitCommand) Run(c *console) error {
	settings, err := f.settings(f.Topics)
	if err = cmp.Or(err, f.Out.check()); err != nil {
		return err
	}
	s, err := f.open(c, f.Method == string(lda.SVI) && f.Group == "" && f.From == "")
	if err != nil {
		return err
	}
	if f.Group != "" {
		if f.Group, err = s.CheckColumn(f.Group); err != nil {
			return usageError{err}
		}
	}
	query := protocol.FitQuery{Settings: settings}
	if f.From != "" {
		earlier, err := openModel(c, f.From)
		if err != nil {
			return err
		}
		query.Start = protocol.Refit
		s.Adopt(earlier)
	}
	before := s.Project.Current
	stopped := c.watching(func(watch study.Watcher) error { return s.Fit(c.ctx, query, watch) })
	if s.Project.Current == before {
		return stopped
	}
	return errors.Join(f.finish(c, s), stopped)
}

func (f *fitCommand) finish(c *console, s *study.Study) error {
	leftOver := []string{protocol.FileSweep, protocol.FileStability}
	if f.Group == "" {
		leftOver = append(leftOver, protocol.FileGroups)
	}
	if err := f.Out.save(s); errors.Is(err, context.Canceled) {
		c.notify("The last pass was interrupted, so " + protocol.FileDocTopic + ` was not written; "topoi infer" makes it.`)
		leftOver = append(leftOver, protocol.FileDocTopic)
	} else if err != nil {
		return err
	}
	f.Out.warnOfStale(c, leftOver...)
	o := s.Overview()
	c.notify(fmt.Sprintf("%s, %s, %s. %s. The fit took %.2f s, and is saved in %s.",
		say.Count(o.Documents, "document"), say.Count(o.Words, "word"), say.Count(o.Tokens, "token"), o.Fit.Outcome, o.Fit.Seconds, f.Out))
	if err := c.printTopics(o.Fit.Topics); err != nil || f.Group == "" {
		return err
	}
	return errors.Join(f.Out.write(protocol.FileGroups, func(w io.Writer) error { return s.WriteGroups(w, f.Group) }), c.printGroups(s, f.Group))
}
