package state

import (
	"encoding/json"
	"errors"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// Reply is a message from the worker.
type Reply struct {
	ID   int
	Kind protocol.Kind
	Body []byte
	Blob Blob
}

// worker is the requests that await an answer.
type worker struct {
	lastID  int
	pending map[int]func(Reply)
	// answered says that the present worker has ever answered.
	answered bool
}

var errStopped = errors.New("stopped")

// send returns the request's ID.
func send[Q, A any](s *State, op protocol.Op[Q, A], query Q, files []File, done func(A, Blob, error)) int {
	body, _ := json.Marshal(query) // queries are plain data, and their numbers are finite
	s.lastID++
	s.pending[s.lastID] = func(reply Reply) {
		var result A
		switch reply.Kind {
		case protocol.KindStopped:
			done(result, nil, errStopped)
		case protocol.KindFailed:
			done(result, nil, errors.New(string(reply.Body)))
		default:
			err := json.Unmarshal(reply.Body, &result)
			done(result, reply.Blob, err)
		}
	}
	s.host.Post(s.lastID, op.Name, body, files)
	return s.lastID
}

// Receive takes a message from the worker.
func (s *State) Receive(reply Reply) {
	if reply.Kind == protocol.KindProgress {
		if s.Task != nil && s.Task.id == reply.ID {
			s.Task.advance(reply.Body)
		}
		return
	}
	if done := s.pending[reply.ID]; done != nil {
		delete(s.pending, reply.ID)
		s.answered = true
		s.Revision++
		done(reply)
	}
}

// WorkerDied starts another worker, and gives it the project as it was last saved.
func (s *State) WorkerDied(cause string) {
	recovery, restart := s.recovery, s.answered || s.Task != nil
	s.worker = worker{lastID: s.lastID, pending: map[int]func(Reply){}}
	s.Task, s.Question, s.recovery, s.lessons.sent = nil, nil, nil, false
	s.Storage.saving, s.Storage.dirty = false, false
	s.adopt(nil, false)
	delete(s.answers, protocol.Lesson.Name)
	failure := "The background worker stopped (" + cause + ")."
	switch {
	case !restart: // one that dies unprovoked would do so for ever
		s.Failure = failure + " Reload the page to try again."
		return
	case recovery != nil:
		failure += " Your project has been restored as it was last saved."
	}
	s.host.RestartWorker()
	if recovery != nil {
		recovery.restores = true
		s.read(*recovery)
	}
	s.Failure = failure + " If this repeats, try fewer topics or words, or the command line."
}

// answer is the latest answer to one kind of query.
type answer struct {
	query   string
	value   any
	err     error
	waiting bool
}

// Ask returns the answer to a query or, while that is on its way, the answer before it, which is at first nil.
// Only one query of a kind is out at a time, so a dragged slider never builds a queue.
func Ask[Q, A any](s *State, op protocol.Op[Q, A], query Q) (*A, error) {
	return askWith(s, op, query, func() []File { return nil })
}

func askWith[Q, A any](s *State, op protocol.Op[Q, A], query Q, files func() []File) (*A, error) {
	if s.answers[op.Name] == nil {
		s.answers[op.Name] = &answer{}
	}
	a := s.answers[op.Name]
	if key, _ := json.Marshal(query); string(key) != a.query && !a.waiting {
		a.query, a.waiting = string(key), true
		send(s, op, query, files(), func(result A, _ Blob, err error) {
			if a.value, a.err, a.waiting = &result, err, false; err != nil {
				a.value = nil
			}
		})
	}
	value, _ := a.value.(*A)
	return value, a.err
}

// Waiting says that some answer is still on its way.
func (s *State) Waiting() bool {
	for _, a := range s.answers {
		if a.waiting {
			return true
		}
	}
	return s.lessons.fetching
}
