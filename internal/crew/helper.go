package crew

import (
	"context"
	"encoding/json"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/patient"
)

// Help runs one shard for the worker at the other end of the port. yield lets letters arrive while it is busy.
func Help(port Port, yield func()) error {
	shard := &engine.Shard{}
	var weights []float32
	for letter := range port.Inbox {
		o, err := decodeOrder(letter, weights)
		if err != nil {
			return err
		}
		if o.Task == nil { // the task that this was to interrupt has ended
			continue
		}
		if o.Fresh {
			shard = &engine.Shard{}
		}
		if o.Task.Sweep != nil {
			weights = o.Task.Sweep.WordWeights
		}
		ctx, interrupt := context.WithCancel(context.Background())
		reply, err := shard.Do(patient.Context(ctx, func() {
			if yield(); len(port.Inbox) > 0 {
				interrupt()
			}
		}), o.Task)
		if interrupt(); err != nil {
			reply = &engine.Reply{}
		}
		head, _ := json.Marshal(answer{reply.Bound, err != nil}) // a number and a flag always marshal
		port.Post(head, bytesOf(reply.WordSums), bytesOf(reply.DocCounts))
	}
	return nil
}
