package main

import (
	"io"
	"path/filepath"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

type inferCommand struct {
	modelArgument
	Out folder `required:"" short:"o" placeholder:"DIR" help:"The folder for doc_topic.csv."`
	corpusArguments
}

func (f *inferCommand) Run(c *console) error {
	s, err := openModel(c, f.Model)
	if err != nil {
		return err
	}
	files, options, err := f.files(c.ctx, f.Files)
	if err != nil {
		return err
	}
	options.Text.StopWords = append(options.Text.StopWords, f.DropWord...)
	inferred, err := s.Infer(c.ctx, files, options)
	if err != nil {
		return err
	}
	if err := f.Out.write(protocol.FileDocTopic, func(w io.Writer) error { return s.Export(protocol.FileInferred, w) }); err != nil {
		return err
	}
	c.notify(append(inferred.Notices, "The shares of "+say.Count(inferred.Total, "document")+" are in "+filepath.Join(string(f.Out), protocol.FileDocTopic)+".")...)
	return nil
}
