package study

import (
	"context"
	"errors"
	"slices"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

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
	otherDocuments := len(next.Project.Corpus.Documents) != len(old.Corpus.Documents)
	if otherDocuments || !countAlike(old.Source, next.Project.Source) {
		next.Project.Sweep, next.Project.Fits = nil, nil
		for _, fit := range old.Fits {
			if fit = new(*fit); otherDocuments {
				fit.Model = new(*fit.Model)
				fit.Model.DocCounts = nil
			}
			next.Project.Fits = append(next.Project.Fits, fit)
		}
	}
	return next, next.Select(ctx, old.Current)
}

// countAlike says that two readings' choices give the same counts. The order of day and month touches only metadata.
func countAlike(a, b project.Source) bool {
	counting := func(source project.Source) []protocol.Choice {
		return slices.DeleteFunc(slices.Clone(source.Choices), func(choice protocol.Choice) bool { return choice.Flag == "dates" })
	}
	return slices.Equal(counting(a), counting(b))
}

// extend does what Reread can without the corpus's files.
func (s *Study) extend(ctx context.Context, metadata []read.File, asked read.Options) error {
	p, options := s.Project, asked
	before, _ := read.Options{}.With(p.Source.Choices...) // they were taken once
	// Counts that have been filtered cannot be filtered again: what is gone stays gone, and shares would shift.
	settled := p.Corpus.Texts == nil && (p.Source.FromTexts || p.Source.Text.FiltersCounts())
	switch {
	case !slices.Equal(layoutChoices(before), layoutChoices(asked)):
		return errors.New("a project does not keep its files; give the original ones to read their columns or layout another way")
	case settled && !slices.Equal(read.Options{Text: before.Text}.Choices(), read.Options{Text: asked.Text}.Choices()):
		return errors.New("the project's counts are already filtered; read the original files to filter them another way")
	case settled:
		options.Text = text.Options{}
	case p.Corpus.Texts != nil && p.Source.Text.Chunk != 0 && asked.Text.Chunk != p.Source.Text.Chunk:
		return errors.New("the project's texts are already in chunks; read the original files to split them another way")
	default:
		if p.Source.Text.Chunk != 0 {
			options.Text.Chunk = 0
		}
		// Stop words that were not typed came in a companion file, and stay.
		typed := setOf(slices.Concat(before.Text.StopWords, asked.Text.StopWords))
		options.Text.StopWords = append(slices.DeleteFunc(slices.Clone(p.Source.Text.StopWords), func(word string) bool { return typed[word] }), asked.Text.StopWords...)
	}
	options.Roles = nil
	result, err := read.Extend(ctx, p.Corpus, metadata, options)
	if err != nil {
		return err
	}
	if !settled {
		p.Source.Text = result.Text
		p.Source.Text.Chunk = asked.Text.Chunk
	}
	if p.Corpus.Texts == nil { // nothing was counted again, so the earlier notices hold
		earlier := setOf(p.Source.Notices)
		result.Notices = slices.Concat(p.Source.Notices, slices.DeleteFunc(result.Notices, func(notice string) bool { return earlier[notice] }))
	}
	p.Corpus, p.Source.Notices, p.Source.Choices = result.Corpus, result.Notices, asked.Choices()
	p.Source.Metadata = slices.Concat(p.Source.Metadata, pathsOf(metadata, true))
	return nil
}

// layoutChoices are those that only the corpus's own files can answer to.
func layoutChoices(o read.Options) []protocol.Choice {
	return read.Options{Documents: o.Documents, Split: o.Split, FirstID: o.FirstID, Corpus: o.Corpus, Vocabulary: o.Vocabulary, Roles: o.Roles}.Choices()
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
