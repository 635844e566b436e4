package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

// streamAbove is the number of nonzeros past which a command that can do so leaves the counts in their file.
var streamAbove = 5_000_000

// corpusArguments are a corpus with its companions, or a project.
type corpusArguments struct {
	Files []string `arg:"" name:"file" help:"A corpus (count table, texts, folder or zip) with its vocabulary, names or metadata, in any order; or a .topoi project, or the folder that a fit wrote."`
	readingFlags
}

// open reads the files, and prints the notices.
func (a *corpusArguments) open(c *console, mayStream bool) (*study.Study, error) {
	paths := slices.Clone(a.Files)
	for i, path := range paths {
		if folder(path).holdsOnlyResults() {
			paths[i] = filepath.Join(path, protocol.FileProject)
		}
	}
	files, options, err := a.files(c.ctx, paths)
	if err != nil {
		return nil, err
	}
	if mayStream && a.DropWord == nil {
		options.StreamAbove = streamAbove
	}
	s, err := study.Open(c.ctx, files, options)
	if err != nil {
		return nil, err
	}
	if c.notify(s.Project.Source.Notices...); a.DropWord == nil {
		return s, nil
	}
	unknown, err := s.Drop(slices.Concat(s.Project.Dropped, a.DropWord))
	if len(unknown) > 0 {
		c.notify("The corpus has no word " + say.Some(unknown) + " to drop.")
	}
	return s, err
}

// modelArgument is a fitted project.
type modelArgument struct {
	Model string `arg:"" help:"A .topoi project, or the folder that a fit wrote."`
}

// openModel opens a project file, or the one in a fit's folder.
func openModel(c *console, path string) (*study.Study, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, protocol.FileProject)
	}
	files, err := read.FromPaths(path)
	if err != nil {
		return nil, err
	}
	return study.OpenModel(c.ctx, files[0])
}
