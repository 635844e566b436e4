package crew

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/patient"
)

// MaxWorkers, the owner included, caps what a user asks for, since each is a whole program in memory.
const MaxWorkers = 8

// Pool keeps helpers between fits, since each takes a while to start.
type Pool struct {
	// Start starts up to n helpers. A fit gives the same model with fewer.
	Start   func(n int) []Port
	helpers []*remote
}

// Hire is an engine.Hire. Helpers that an earlier fit had are taken from it.
func (p *Pool) Hire(n int) []engine.Worker {
	n = min(n, MaxWorkers-1)
	p.helpers = slices.DeleteFunc(p.helpers, func(r *remote) bool { return r.dead })
	for _, port := range p.Start(max(n-len(p.helpers), 0)) {
		p.helpers = append(p.helpers, &remote{port: port})
	}
	var workers []engine.Worker
	for i, old := range p.helpers[:min(n, len(p.helpers))] {
		old.dead, p.helpers[i] = true, &remote{port: old.port, fresh: true}
		workers = append(workers, p.helpers[i])
	}
	return workers
}

// remote is a shard in a helper.
type remote struct {
	port        Port
	fresh, dead bool
	reply       engine.Reply
}

var errLost = errors.New("one of the extra workers was lost, perhaps for lack of memory. Fit again, with fewer threads if this repeats")

// Do implements engine.Worker.
func (r *remote) Do(ctx context.Context, task *engine.Task) (*engine.Reply, error) {
	if r.dead {
		return nil, errLost
	}
	parts, err := encodeOrder(*task, r.fresh)
	if err != nil {
		return nil, err
	}
	r.port.Post(parts...)
	r.fresh = false
	letter := r.await(ctx)
	if r.dead = letter == nil; r.dead {
		return nil, errLost
	}
	var a answer
	if err := json.Unmarshal(letter(0, nil), &a); err != nil {
		return nil, err
	}
	if a.Interrupted {
		return nil, ctx.Err()
	}
	r.reply = engine.Reply{Bound: a.Bound, WordSums: part(letter, partWordSums, r.reply.WordSums), DocCounts: part[float32](letter, partDocCounts, nil)}
	return &r.reply, nil
}

// await returns the helper's answer, or nil if it has died. If ctx ends it asks the helper to answer at once.
func (r *remote) await(ctx context.Context) Letter {
	for {
		select {
		case letter := <-r.port.Inbox:
			return letter
		case <-time.After(patient.Interval):
			if ctx.Err() != nil {
				r.port.Post([]byte("{}"))
				return <-r.port.Inbox
			}
		}
	}
}
