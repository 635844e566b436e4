package study

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/text"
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
	next.carryFits(s)
	return next, next.Select(ctx, old.Current)
}

// carryFits takes from the fits any shares that are for other documents than the corpus now has. Those that were
// fitted are set aside, so that undoing a reading brings them back and not inferred ones.
func (s *Study) carryFits(from *Study) {
	s.setAside = map[int][]float32{}
	maps.Copy(s.setAside, from.setAside)
	before, now := len(from.Project.Corpus.Documents), len(s.Project.Corpus.Documents)
	if now == before {
		return
	}
	s.Project.Fits = nil
	for _, old := range from.Project.Fits {
		fit := new(*old)
		fit.Model = new(*old.Model)
		switch fit.Model.DocCounts = nil; fit.Size.Documents {
		case before:
			s.setAside[fit.ID] = old.Model.DocCounts
		case now:
			fit.Model.DocCounts = s.setAside[fit.ID]
		}
		s.Project.Fits = append(s.Project.Fits, fit)
	}
}

// outOfDate says whether a fit's words were read or dropped in another way than they are now.
func outOfDate(fit *project.Fit, source project.Source, dropped []string) bool {
	return !slices.Equal(fit.Recipe().Dropped, dropped) || !countAlike(fit.Recipe().Source, source)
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
	p := s.Project
	before, _ := read.Options{}.With(p.Source.Choices...) // they were taken once
	recounts := !slices.Equal(read.Options{Text: before.Text}.Choices(), read.Options{Text: asked.Text}.Choices())
	switch hasTexts := p.Corpus.Texts != nil; {
	case !slices.Equal(layoutChoices(before), layoutChoices(asked)):
		return errors.New("a project does not keep its files; give the original ones to read their columns or layout another way")
	case recounts && !hasTexts && (p.Source.FromTexts || p.Source.Text.FiltersCounts()):
		return errors.New("the project's counts are already filtered; read the original files to filter them another way")
	case hasTexts && p.Source.Text.Chunk != 0 && asked.Text.Chunk != p.Source.Text.Chunk:
		return errors.New("the project's texts are already in chunks; read the original files to split them another way")
	}
	options, extend := asked, read.Join
	if recounts {
		options.Text, extend = recounting(p.Source.Text, before.Text, asked.Text), read.Extend
	}
	result, err := extend(ctx, p.Corpus, metadata, options)
	if err != nil {
		return err
	}
	if recounts {
		p.Source.Text = result.Text
		p.Source.Text.Chunk = asked.Text.Chunk
	}
	if !recounts || p.Corpus.Texts == nil { // the earlier notices still hold
		earlier := setOf(p.Source.Notices)
		result.Notices = slices.Concat(p.Source.Notices, slices.DeleteFunc(result.Notices, func(notice string) bool { return earlier[notice] }))
	}
	p.Corpus, p.Source.Notices, p.Source.Choices = result.Corpus, result.Notices, asked.Choices()
	p.Source.Metadata = slices.Concat(p.Source.Metadata, pathsOf(metadata, true))
	return nil
}

// recounting returns the options that are asked for, as they apply to a corpus that was counted under settled ones.
func recounting(settled, askedBefore, asked text.Options) text.Options {
	if settled.Chunk != 0 {
		asked.Chunk = 0
	}
	// Stop words that were not typed came in a companion file, and stay.
	typed := setOf(slices.Concat(askedBefore.StopWords, asked.StopWords))
	asked.StopWords = append(slices.DeleteFunc(slices.Clone(settled.StopWords), func(word string) bool { return typed[word] }), asked.StopWords...)
	return asked
}

// layoutChoices are those that only the corpus's own files can answer to.
func layoutChoices(o read.Options) []protocol.Choice {
	return read.Options{Documents: o.Documents, Split: o.Split, FirstID: o.FirstID, Corpus: o.Corpus, Vocabulary: o.Vocabulary, Roles: o.Roles}.Choices()
}
