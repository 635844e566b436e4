// Package server answers the page's requests. It is the whole of the web worker but for the JavaScript calls.
//
// One goroutine does everything. A long task pauses whenever it looks at its context, and the queries that have
// arrived are answered there, so nothing needs a lock.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/topoi-lda/topoi/internal/lesson"
	"github.com/topoi-lda/topoi/internal/patient"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/study"
)

// Request is a message from the page.
type Request struct {
	ID    int
	Op    string
	Body  []byte
	Files []read.File
}

// Server holds the open project.
type Server struct {
	Inbox <-chan Request
	Reply func(protocol.Reply)
	// Yield lets requests arrive while a task runs.
	Yield   func()
	Machine study.Machine

	study    *study.Study
	asked    reading
	toInfer  []read.File
	course   lesson.Course
	handlers map[string]handler
	// stop ends the running task, and waiting has those that came in meanwhile.
	stop    context.CancelFunc
	waiting []queued
}

// queued is a task that has yet to begin. One that is stopped still gets its answer in turn.
type queued struct {
	Request
	stopped bool
}

// call is a request being answered.
type call struct {
	Request
	ctx context.Context
	// attachment goes back beside the answer.
	attachment []byte
}

type handler struct {
	isTask bool
	answer func(*call) ([]byte, error)
}

func handle[Q, A any](s *Server, op protocol.Op[Q, A], isTask bool, answer func(*call, Q) (A, error)) {
	s.handlers[op.Name] = handler{isTask, func(c *call) ([]byte, error) {
		var query Q
		if err := json.Unmarshal(c.Body, &query); err != nil {
			return nil, err
		}
		result, err := answer(c, query)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}}
}

// Serve answers requests until the inbox is closed. Tasks run under ctx.
func (s *Server) Serve(ctx context.Context) {
	s.route()
	for request := range s.Inbox {
		for s.accept(request); len(s.waiting) > 0; {
			next := s.waiting[0]
			s.waiting = s.waiting[1:]
			s.runTask(ctx, next)
		}
	}
}

func (s *Server) accept(request Request) {
	if !s.handlers[request.Op].isTask {
		s.answer(context.Background(), request)
		return
	}
	s.stopAll()
	s.waiting = append(s.waiting, queued{Request: request})
}

func (s *Server) stopAll() {
	s.stop()
	for i := range s.waiting {
		s.waiting[i].stopped = true
	}
}

func (s *Server) runTask(ctx context.Context, task queued) {
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	if task.stopped {
		s.stop()
	}
	s.answer(patient.Context(ctx, func() {
		for s.Yield(); len(s.Inbox) > 0; {
			s.accept(<-s.Inbox)
		}
	}), task.Request)
}

func (s *Server) answer(ctx context.Context, request Request) {
	c, reply := &call{Request: request, ctx: ctx}, protocol.Reply{ID: request.ID, Kind: protocol.KindDone}
	err := fmt.Errorf("the worker has no operation %q", request.Op)
	if h, known := s.handlers[request.Op]; known {
		reply.Body, err = h.answer(c)
	}
	switch reply.Bytes = c.attachment; {
	case errors.Is(err, context.Canceled):
		reply.Kind = protocol.KindStopped
	case err != nil:
		reply.Kind, reply.Body = protocol.KindFailed, []byte(err.Error())
	}
	s.Reply(reply)
}
