package engine

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/topoi-lda/topoi/internal/kernel"
)

// Hire returns up to n workers to run beside the caller's own shard.
type Hire func(n int) []Worker

type crew struct {
	cores int
	hire  Hire
}

type crewKey struct{}

// WithCrew makes fits that start under ctx take their extra workers from hire, not from goroutines.
func WithCrew(ctx context.Context, cores int, hire Hire) context.Context {
	return context.WithValue(ctx, crewKey{}, crew{cores, hire})
}

func crewOf(ctx context.Context) crew {
	if c, ok := ctx.Value(crewKey{}).(crew); ok {
		return c
	}
	return crew{runtime.GOMAXPROCS(0), func(n int) []Worker {
		workers := make([]Worker, n)
		for i := range workers {
			workers[i] = &Shard{}
		}
		return workers
	}}
}

// team splits documents among workers. Its results do not depend on how many there are.
type team struct {
	kernels *kernel.Set
	workers []Worker
	serial  int
}

func newTeam(ctx context.Context, kernels *kernel.Set, threads int, size Size) *team {
	c := crewOf(ctx)
	workers := append([]Worker{&Shard{}}, c.hire(size.threads(threads, c.cores, kernels.Topics)-1)...)
	return &team{kernels: kernels, workers: workers, serial: 1}
}

// split deals documents, and their padded counts, into one load for each worker, of about equal work.
func (t *team) split(docs documents, rounders, docCounts []float32) []*Load {
	const perDocument = 6 // a document's own overhead, in nonzeros
	total := nonzeros(docs) + perDocument*len(docs)
	loads := make([]*Load, len(t.workers))
	end, dealt := 0, 0
	for i := range loads {
		start := end
		for ; end < len(docs) && dealt*len(loads) < total*(i+1); end++ {
			dealt += len(docs[end]) + perDocument
		}
		loads[i] = &Load{
			Topics: t.kernels.Topics, Scalar: t.kernels.Name == kernel.ScalarName, Rounders: rounders,
			Documents: docs[start:end], DocCounts: docCounts[start*t.kernels.Stride : end*t.kernels.Stride],
		}
	}
	return loads
}

// do runs the task on every worker, each with its own load if there are any, and adds up the replies.
func (t *team) do(ctx context.Context, task Task, loads []*Load) (*Reply, error) {
	task.Serial = t.serial
	replies, errs := make([]*Reply, len(t.workers)), make([]error, len(t.workers))
	run := func(i int) {
		own := task
		if loads != nil {
			own.Load = loads[i]
		}
		replies[i], errs[i] = t.workers[i].Do(ctx, &own)
	}
	var others sync.WaitGroup
	for i := 1; i < len(t.workers); i++ {
		others.Go(func() { run(i) })
	}
	if runtime.GOARCH == "wasm" {
		runtime.Gosched() // one thread: the others must post their messages before this one gets busy
	}
	run(0)
	others.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	if loads != nil || task.Sweep != nil {
		t.serial++
	}
	total, docCounts := &Reply{WordSums: replies[0].WordSums}, make([][]float32, len(replies))
	for i, reply := range replies {
		if i > 0 && task.Sweep != nil && task.Sweep.Update != UpdateLocal {
			t.kernels.AddSums(total.WordSums, reply.WordSums)
		}
		total.Bound += reply.Bound
		docCounts[i] = reply.DocCounts
	}
	total.DocCounts = slices.Concat(docCounts...)
	return total, nil
}

// gather returns the padded counts of all documents. It leaves an interrupted sweep as it is.
func (t *team) gather() ([]float32, error) {
	reply, err := t.do(context.Background(), Task{Gather: true}, nil)
	if err != nil {
		return nil, err
	}
	return reply.DocCounts, nil
}
