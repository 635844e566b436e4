package server

import (
	"bytes"
	"context"
	"errors"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
)

var errNothingOpen = errors.New("no project is open")

func (s *Server) route() {
	s.handlers, s.stop = map[string]handler{}, func() {}
	handle(s, protocol.Read, true, s.read)
	handle(s, protocol.Infer, true, s.infer)
	handle(s, protocol.Stop, false, func(*call, protocol.None) (protocol.None, error) { s.stopAll(); return protocol.None{}, nil })
	handle(s, protocol.Lesson, false, func(c *call, q protocol.LessonQuery) (protocol.LessonView, error) {
		return s.course.Show(c.ctx, q, c.Files)
	})

	task(s, protocol.Fit, (*study.Study).Fit)
	task(s, protocol.Sweep, (*study.Study).Sweep)
	task(s, protocol.Stability, (*study.Study).Stability)
	task(s, protocol.Select, func(open *study.Study, ctx context.Context, id int, _ study.Watcher) error {
		return open.Select(ctx, id)
	})

	query(s, protocol.Rename, func(open *study.Study, q protocol.RenameQuery) (protocol.Overview, error) {
		err := open.Rename(q)
		return open.Overview(), err
	})
	query(s, protocol.Drop, func(open *study.Study, words []string) (protocol.Overview, error) {
		_, err := open.Drop(words)
		return open.Overview(), err
	})
	query(s, protocol.Data, (*study.Study).Data)
	query(s, protocol.Vocabulary, (*study.Study).Vocabulary)
	query(s, protocol.Topic, (*study.Study).Topic)
	query(s, protocol.Map, (*study.Study).Map)
	query(s, protocol.Documents, (*study.Study).Documents)
	query(s, protocol.Document, (*study.Study).Document)
	query(s, protocol.Word, (*study.Study).Word)
	query(s, protocol.Heat, (*study.Study).Heat)
	query(s, protocol.Groups, (*study.Study).Groups)
	query(s, protocol.Quality, (*study.Study).Quality)
	handle(s, protocol.Export, false, s.export)
}

func query[Q, A any](s *Server, op protocol.Op[Q, A], answer func(*study.Study, Q) (A, error)) {
	handle(s, op, false, func(_ *call, q Q) (none A, err error) {
		if s.study == nil {
			return none, errNothingOpen
		}
		return answer(s.study, q)
	})
}

// task answers with the overview. A task that was stopped has kept what it could, so that is no failure.
func task[Q any](s *Server, op protocol.Op[Q, protocol.Overview], run func(*study.Study, context.Context, Q, study.Watcher) error) {
	handle(s, op, true, func(c *call, q Q) (protocol.Overview, error) {
		if s.study == nil {
			return protocol.Overview{}, errNothingOpen
		}
		if err := run(s.study, c.ctx, q, s.watcher(c.ID)); err != nil && !errors.Is(err, context.Canceled) {
			return protocol.Overview{}, err
		}
		return s.study.Overview(), nil
	})
}

func (s *Server) export(c *call, name string) (protocol.None, error) {
	if s.study == nil {
		return protocol.None{}, errNothingOpen
	}
	var file bytes.Buffer
	err := s.study.Export(name, &file)
	c.attachment = file.Bytes()
	return protocol.None{}, err
}
