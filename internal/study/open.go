package study

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
)

// Open reads a corpus with its companions, or a project file with any metadata to add to it.
func Open(ctx context.Context, files []read.File, options read.Options) (*Study, error) {
	at := slices.IndexFunc(files, isProject)
	if at < 0 {
		s := &Study{Project: &project.Project{Name: nameOf(files)}}
		return s, s.read(ctx, files, options)
	}
	data, err := files[at].Bytes()
	if err != nil {
		return nil, err
	}
	s := &Study{}
	if s.Project, err = project.Read(data); err != nil {
		return nil, fmt.Errorf("%s: %w", files[at].Name, err)
	}
	if len(files) == 1 && len(options.Choices()) == 0 {
		return s, s.Select(ctx, s.Project.Current)
	}
	if options, err = (read.Options{}).With(slices.Concat(s.Project.Source.Choices, options.Choices())...); err != nil {
		return nil, err
	}
	return s.Reread(ctx, slices.Delete(slices.Clone(files), at, at+1), options)
}

// OpenModel opens a project file that has a fit.
func OpenModel(ctx context.Context, file read.File) (*Study, error) {
	if !isProject(file) {
		return nil, fmt.Errorf("%s: this is not a Topoi project; a fit saves one as %s", file.Name, protocol.FileProject)
	}
	s, err := Open(ctx, []read.File{file}, read.Options{})
	if err == nil && s.current() == nil {
		return nil, fmt.Errorf("%s: %w", file.Name, errNoFit)
	}
	return s, err
}

func isProject(file read.File) bool {
	start, _ := file.Prefix(project.SignatureLength) // the reader reports a file that cannot be read
	return !file.Enclosed && (project.Is(start) || strings.HasSuffix(file.Name, ".topoi") && strings.HasPrefix(string(start), "PK"))
}

// pathsOf returns what a user would type for the files: a folder stands for all that it holds.
func pathsOf(files []read.File, metadata bool) (paths []string) {
	seen := map[string]bool{}
	for _, file := range files {
		name := path.Base(file.Name) // the way to a file is nobody else's business
		if folder, _, _ := strings.Cut(file.Name, "/"); file.Enclosed {
			name = folder
		}
		if file.Metadata == metadata && !seen[name] {
			paths, seen[name] = append(paths, name), true
		}
	}
	return paths
}

func nameOf(files []read.File) string {
	if len(files) == 0 {
		return ""
	}
	if paths := pathsOf(files, false); len(paths) > 4 {
		return fmt.Sprintf("%d files", len(files))
	}
	largest := slices.MaxFunc(files, func(a, b read.File) int { return cmp.Compare(a.Size, b.Size) })
	if at := slices.IndexFunc(files, func(file read.File) bool { return file.Enclosed }); at >= 0 {
		largest = files[at]
	}
	return pathsOf([]read.File{largest}, largest.Metadata)[0]
}

func (s *Study) read(ctx context.Context, files []read.File, options read.Options) error {
	result, err := read.Read(ctx, files, options)
	if err != nil {
		return err
	}
	s.files, s.table, s.Project.Corpus = files, result.Table, result.Corpus
	s.Project.Source = project.Source{
		Files: pathsOf(files, false), Metadata: pathsOf(files, true), Layout: result.Layout, Choices: options.Choices(),
		Notices: result.Notices, FromTexts: result.Corpus.Texts != nil, Text: result.Text,
	}
	if result.Stream != nil {
		s.Project.Corpus, s.outline, s.stream = nil, result.Corpus, result.Stream
	}
	return nil
}
