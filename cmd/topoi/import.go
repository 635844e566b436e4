package main

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/study"
)

type importCommand struct {
	Matrix string   `arg:"" help:"A table of topics by words, either way round, or MALLET's topic-word weights or word-topic counts."`
	Files  []string `arg:"" optional:"" name:"file" help:"The corpus, to explore its documents too; or only the matrix's words, one a line."`
	Out    folder   `required:"" short:"o" placeholder:"DIR" help:"The folder for model.topoi and the CSV files."`
	Alpha  float64  `default:"0.1" placeholder:"A" help:"The prior, per topic, under which documents get their shares (default 0.1)."`
	readingFlags
}

func (f *importCommand) Run(c *console) error {
	if _, err := (&modelFlags{Alpha: &f.Alpha}).settings(nil); err != nil {
		return err
	}
	s, topics, err := f.read(c)
	if err != nil {
		return err
	}
	if err := s.Import(c.ctx, topics, f.Alpha); err != nil {
		return err
	}
	if err := f.Out.save(s); err != nil {
		return err
	}
	return c.printTopics(s.Overview().Fit.Topics)
}

func (f *importCommand) read(c *console) (*study.Study, *read.Topics, error) {
	s := &study.Study{Project: &project.Project{Name: baseName(f.Matrix)}}
	if len(f.Files) == 1 && f.Vocabulary == "" {
		_, alone := f.topics(c, "", nil)
		if topics, err := f.topics(c, f.Files[0], nil); alone != nil && err == nil {
			return s, topics, nil
		}
	}
	var words []string
	if len(f.Files) > 0 {
		arguments := corpusArguments{f.Files, f.readingFlags}
		if !slices.Contains(f.Files, f.Vocabulary) {
			arguments.Vocabulary = "" // it is the matrix's alone
		}
		var err error
		if s, err = arguments.open(c, false); err != nil {
			return nil, nil, err
		}
		if s.Project.Corpus != nil && s.Project.Corpus.Texts == nil { // another tool counts texts in another order
			words = s.Project.Corpus.Words
		}
	}
	topics, err := f.topics(c, f.Vocabulary, words)
	return s, topics, err
}

func (f *importCommand) topics(c *console, vocabulary string, words []string) (*read.Topics, error) {
	files, err := read.FromPaths(slices.DeleteFunc([]string{f.Matrix, vocabulary}, func(path string) bool { return path == "" })...)
	if err != nil {
		return nil, err
	}
	return read.ReadTopics(c.ctx, files, words, read.Options{Encoding: f.Encoding, Decimal: f.Decimal})
}
