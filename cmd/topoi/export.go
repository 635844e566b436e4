package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
)

type reportCommand struct {
	modelArgument
	Out   string `short:"o" placeholder:"FILE" default:"report.html" help:"The file to write (default report.html). A name with no extension is a folder for it."`
	Group string `placeholder:"COLUMN" help:"The metadata column to compare by."`
}

func (f *reportCommand) Run(c *console) error {
	s, err := openModel(c, f.Model)
	if err != nil {
		return err
	}
	if _, err := s.CheckColumn(f.Group); err != nil && f.Group != "" {
		return usageError{err}
	}
	if info, err := os.Stat(f.Out); err == nil && info.IsDir() || filepath.Ext(f.Out) == "" {
		f.Out = filepath.Join(f.Out, protocol.FileReport)
	}
	if strings.HasSuffix(f.Out, ".topoi") {
		return usageError{errors.New("--out names the report to write, not a project")}
	}
	if err := folder(filepath.Dir(f.Out)).write(filepath.Base(f.Out), func(w io.Writer) error { return s.WriteReport(w, f.Group) }); err != nil {
		return err
	}
	c.notify("The report is in " + f.Out + ".")
	return nil
}

type exportCommand struct {
	modelArgument
	Out folder `required:"" short:"o" placeholder:"DIR" help:"The folder for the files."`
}

func (f *exportCommand) Run(c *console) error {
	s, err := openModel(c, f.Model)
	if err != nil {
		return err
	}
	o := s.Overview()
	if err := f.Out.save(s, o.Exports()...); err != nil {
		return err
	}
	return c.printTopics(o.Fit.Topics)
}
