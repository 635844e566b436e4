package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

const (
	// bytesPerNonzero is what a count costs in all, with its copies in shards and saved projects.
	bytesPerNonzero = 48
	// maxPreviewBytes bounds the reading that is done only to preview a question's answers.
	maxPreviewBytes = 8 << 20
)

// reading is files to read, as a new project or into the open one.
type reading struct {
	files    []read.File
	intoOpen bool
	name     string
}

func (s *Server) options(choices []protocol.Choice) (read.Options, error) {
	return read.Options{MaxNonzeros: s.Machine.Memory / bytesPerNonzero}.With(choices...)
}

func (s *Server) open(ctx context.Context, r reading, choices []protocol.Choice) (*study.Study, error) {
	options, err := s.options(choices)
	switch {
	case err != nil:
		return nil, err
	case r.intoOpen && s.study == nil:
		return nil, errNothingOpen
	case r.intoOpen:
		return s.study.Reread(ctx, r.files, options)
	}
	for _, file := range r.files {
		if limit := s.Machine.Memory / 4; limit > 0 && strings.HasSuffix(file.Name, ".topoi") && file.Size > int64(limit) {
			return nil, fmt.Errorf("%s is larger than the %s that this tab can open; use the command line", file.Name, say.Bytes(limit))
		}
	}
	opened, err := study.Open(ctx, r.files, options)
	if err != nil {
		return nil, err
	}
	opened.Machine, opened.Project.Name = s.Machine, cmp.Or(r.name, opened.Project.Name)
	return opened, nil
}

// read replaces the open project only if it succeeds.
func (s *Server) read(c *call, q protocol.ReadQuery) (protocol.Opened, error) {
	switch q.Source {
	case protocol.AskedFiles:
	case protocol.AskedAsMetadata:
		s.asked.intoOpen = true
	default:
		s.asked = reading{c.Files, q.Source == protocol.SameFiles, q.Name}
	}
	opened, err := s.open(c.ctx, s.asked, q.Choices)
	if problem, ok := errors.AsType[*read.Problem](err); ok {
		return protocol.Opened{Problem: s.explain(c.ctx, problem, q.Choices)}, nil
	} else if err != nil {
		return protocol.Opened{}, err
	}
	s.study, s.asked = opened, reading{}
	return protocol.Opened{Overview: new(opened.Overview())}, nil
}

func problemOf(problem *read.Problem) *protocol.Problem {
	p := &protocol.Problem{Message: problem.Message(), Asks: problem.Asks && len(problem.Answers) > 0}
	for _, answer := range problem.Answers {
		p.Answers = append(p.Answers, protocol.Answer{Choice: protocol.Choice{Flag: answer.Flag, Value: answer.Value}, Label: answer.Label})
	}
	return p
}

// explain adds what each answer would give, and whether the files would do as metadata for the open corpus.
func (s *Server) explain(ctx context.Context, problem *read.Problem, choices []protocol.Choice) *protocol.Problem {
	p, size := problemOf(problem), int64(0)
	for _, file := range s.asked.files {
		size += file.Size
	}
	if size*int64(len(p.Answers)+1) > maxPreviewBytes {
		return p
	}
	for i, answer := range p.Answers {
		if !s.asked.intoOpen {
			p.Answers[i].Preview = preview(s.open(ctx, s.asked, append(slices.Clip(choices), answer.Choice)))
		}
	}
	if s.study != nil && !s.asked.intoOpen && len(s.asked.files) == 1 && s.study.Project.Corpus != nil {
		before := len(s.study.Project.Corpus.Metadata)
		joined, err := s.study.JoinOnly(ctx, s.asked.files)
		p.FitsAsMetadata = err == nil && len(joined.Metadata) > before && len(joined.Metadata) <= before+maxGuessedColumns
	}
	return p
}

// maxGuessedColumns keeps a faulty count table from being offered as metadata.
const maxGuessedColumns = 8

func preview(opened *study.Study, err error) string {
	if problem, ok := errors.AsType[*read.Problem](err); ok && problem.Asks {
		return "One more question follows."
	} else if ok {
		return "It would be refused: " + problem.Cause + "."
	} else if err != nil || opened.Corpus() == nil {
		return ""
	}
	c := opened.Corpus()
	tokens, _ := c.Frequencies()
	var names, words []string
	for d := range min(len(c.Documents), 3) {
		names = append(names, c.Name(d))
	}
	for _, w := range rank.Top(tokens, 5) {
		words = append(words, c.Words[w])
	}
	text := fmt.Sprintf("%s, such as %s. %s, such as %s. %s.", say.Count(len(c.Documents), "document"), say.Some(names),
		say.Count(len(c.Words), "word"), say.Some(words), say.Count(c.Tokens(), "token"))
	for _, column := range c.Metadata[:min(len(c.Metadata), 3)] {
		text += fmt.Sprintf(" Metadata %s: %s.", say.Quote(column.Name), say.Some(column.Values[:min(len(column.Values), 3)]))
	}
	return text
}

// infer reads the files that come with the request or, if none do, those that it last had.
func (s *Server) infer(c *call, choices []protocol.Choice) (protocol.Inferred, error) {
	options, err := s.options(choices)
	if err != nil || s.study == nil {
		return protocol.Inferred{}, cmp.Or(err, errNothingOpen)
	}
	if c.Files != nil {
		s.toInfer = c.Files
	}
	inferred, err := s.study.Infer(c.ctx, s.toInfer, options)
	if problem, ok := errors.AsType[*read.Problem](err); ok {
		return protocol.Inferred{Problem: problemOf(problem)}, nil
	}
	return inferred, err
}
