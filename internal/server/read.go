package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

// bytesPerNonzero is what a count costs in all, with its copies in shards and saved projects.
const bytesPerNonzero = 48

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
