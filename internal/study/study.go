// Package study is what the page and the command line both do: read, fit, summarise and export.
//
// A Study is for one goroutine. Its long tasks change it only as they end, so a caller may ask it
// questions from inside a task's context or progress callback.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Study is an open project.
type Study struct {
	Project *project.Project
	// Machine, if set, limits what is attempted.
	Machine Machine

	files []read.File
	table *read.Preview
	// stream has the counts that were left in their file, and outline that corpus's words, names and metadata.
	stream  iter.Seq2[[]corpus.Entry, error]
	outline *corpus.Corpus

	// run made the current fit, and can take it further.
	run      *lda.Run
	progress func(lda.Progress)
	cached   *analysis
	inferred *inferred
}

// Machine is where a study runs.
type Machine struct{ Cores, Memory int }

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

var errNoCorpus = errors.New("this project holds a model but not its documents")

// Reread returns the study read under other options, with more metadata. Its fits stay, and s is unchanged.
func (s *Study) Reread(ctx context.Context, metadata []read.File, options read.Options) (*Study, error) {
	old := s.Project
	if old.Corpus == nil {
		return nil, errNoCorpus
	}
	metadata = slices.Clone(metadata)
	for i := range metadata {
		metadata[i].Metadata = true
	}
	next := &Study{Machine: s.Machine, Project: new(*old)}
	var err error
	if s.files != nil {
		err = next.read(ctx, slices.Concat(s.files, metadata), options)
	} else {
		err = next.extend(ctx, metadata, options)
	}
	if err != nil {
		return nil, err
	}
	if now := next.Project.Corpus; len(now.Documents) != len(old.Corpus.Documents) || s.changesWith(next) {
		next.Project.Sweep, next.Project.Fits = nil, nil
		for _, fit := range old.Fits {
			fit = new(*fit)
			if len(now.Documents) != len(old.Corpus.Documents) {
				fit.Model = new(*fit.Model)
				fit.Model.DocCounts = nil
			}
			next.Project.Fits = append(next.Project.Fits, fit)
		}
	}
	return next, next.Select(ctx, old.Current)
}

func (s *Study) changesWith(next *Study) bool {
	return !countAlike(s.Project.Source, next.Project.Source)
}

// countAlike says that two readings' choices give the same counts. The order of day and month touches only metadata.
func countAlike(a, b project.Source) bool {
	counting := func(source project.Source) []protocol.Choice {
		return slices.DeleteFunc(slices.Clone(source.Choices), func(choice protocol.Choice) bool { return choice.Flag == "dates" })
	}
	return slices.Equal(counting(a), counting(b))
}

// extend does what Reread can without the corpus's files.
func (s *Study) extend(ctx context.Context, metadata []read.File, options read.Options) error {
	p, asked := s.Project, options
	if p.Corpus.Texts != nil && options.Text.Chunk != p.Source.Text.Chunk && p.Source.Text.Chunk != 0 {
		return errors.New("the project's texts are already in chunks; read the original files to split them another way")
	}
	if options.Roles = nil; p.Source.Text.Chunk != 0 {
		options.Text.Chunk = 0
	}
	// Stop words that were not typed came in a companion file, and stay.
	before, _ := read.Options{}.With(p.Source.Choices...)
	typed := setOf(slices.Concat(before.Text.StopWords, options.Text.StopWords))
	options.Text.StopWords = append(slices.DeleteFunc(slices.Clone(p.Source.Text.StopWords), func(word string) bool { return typed[word] }), options.Text.StopWords...)
	result, err := read.Extend(ctx, p.Corpus, metadata, options)
	if err != nil {
		return err
	}
	p.Corpus, p.Source.Text, p.Source.Notices, p.Source.Choices = result.Corpus, result.Text, result.Notices, asked.Choices()
	p.Source.Text.Chunk, p.Source.Metadata = asked.Text.Chunk, slices.Concat(p.Source.Metadata, pathsOf(metadata, true))
	return nil
}

// JoinOnly returns the corpus, without its texts, as it would be with the files as more metadata.
func (s *Study) JoinOnly(ctx context.Context, metadata []read.File) (*corpus.Corpus, error) {
	counts := *s.Project.Corpus
	counts.Texts = nil
	result, err := read.Extend(ctx, &counts, metadata, read.Options{})
	if err != nil {
		return nil, err
	}
	return result.Corpus, nil
}

// Drop replaces the list of words that are left out of fits. It returns those that the corpus does not have.
func (s *Study) Drop(words []string) (unknown []string, err error) {
	if s.Project.Corpus == nil {
		return nil, errNoCorpus
	}
	var known []string
	for _, word := range words {
		if w := findWord(s.Project.Corpus.Words, word); w < 0 {
			unknown = append(unknown, word)
		} else if word = s.Project.Corpus.Words[w]; !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	s.Project.Dropped = known
	return unknown, nil
}

// findWord prefers the exact spelling, and else ignores case.
func findWord(words []string, word string) int {
	if w := slices.Index(words, word); w >= 0 {
		return w
	}
	return slices.IndexFunc(words, func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(word)) })
}

// Corpus returns the corpus without the dropped words, or nil if the project has none.
func (s *Study) Corpus() *corpus.Corpus {
	c := s.Project.Corpus
	if c == nil || len(s.Project.Dropped) == 0 {
		return c
	}
	dropped := setOf(s.Project.Dropped)
	return c.Reindex(slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return dropped[word] }))
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func sizeOf(c *corpus.Corpus) project.Size {
	return project.Size{Documents: len(c.Documents), Words: len(c.Words), Tokens: c.Tokens(), Nonzeros: c.Nonzeros()}
}
