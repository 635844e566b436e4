package crew

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/lda"
)

// post copies what it sends, as a message between web workers does.
func post(to chan<- Letter) func(...[]byte) {
	return func(parts ...[]byte) {
		copies := make([][]byte, len(parts))
		for i, part := range parts {
			copies[i] = slices.Clone(part)
		}
		to <- func(part int, buffer []byte) []byte { return append(buffer[:0], copies[part]...) }
	}
}

// goroutinePool counts the helpers that it starts.
func goroutinePool(t *testing.T) (ctx context.Context, started *int) {
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	started = new(int)
	pool := &Pool{Start: func(n int) (ports []Port) {
		for range n {
			orders, answers := make(chan Letter, 4), make(chan Letter, 4)
			t.Cleanup(func() { close(orders) })
			running.Go(func() {
				if err := Help(Port{post(answers), orders}, func() {}); err != nil {
					t.Error(err)
				}
			})
			ports, *started = append(ports, Port{post(orders), answers}), *started+1
		}
		return ports
	}}
	return engine.WithCrew(t.Context(), 4, pool.Hire), started
}

var truth = planted.New(1, 5, 200, 200)

func fit(t *testing.T, ctx context.Context, options lda.Options) *lda.Model {
	t.Helper()
	m, err := lda.Fit(ctx, truth.Corpus, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestHelpersGiveTheModelOfOneThread(t *testing.T) {
	ctx, started := goroutinePool(t)
	for _, options := range []lda.Options{{Topics: 5}, {Topics: 9, Method: lda.SVI}, {Topics: 3, Preset: lda.Textbook, Steps: 9}} {
		options.Threads = 1
		want := fit(t, t.Context(), options)
		if options.Threads = 4; !reflect.DeepEqual(fit(t, ctx, options), want) {
			t.Errorf("%+v: the models differ", options)
		}
	}
	if *started != 3 {
		t.Errorf("%d helpers were started for three fits on four threads", *started)
	}
}

func TestHelpersStopAndContinue(t *testing.T) {
	ctx, _ := goroutinePool(t)
	stopping, stop := context.WithCancel(ctx)
	defer stop()
	options := lda.Options{Topics: 5, Preset: lda.Quick, Threads: 3, Progress: func(lda.Progress) { stop() }}
	run, err := lda.Start(ctx, truth.Corpus, options)
	if err != nil {
		t.Fatal(err)
	}
	if m, err := run.Continue(stopping); !errors.Is(err, context.Canceled) || len(m.Trace) != 1 {
		t.Fatalf("the fit was not stopped after a step: %v", err)
	}
	if m, err := run.Continue(ctx); err != nil || !reflect.DeepEqual(m, fit(t, t.Context(), options)) {
		t.Errorf("the continued fit differs: %v", err)
	}
}

func TestABusyHelperIsAskedToStop(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	answers := make(chan Letter, 1)
	busy := &remote{port: Port{Inbox: answers, Post: func(parts ...[]byte) {
		if stop(); len(parts) == 1 {
			post(answers)([]byte(`{"Interrupted": true}`))
		}
	}}}
	if _, err := busy.Do(ctx, &engine.Task{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestALostHelperIsAnErrorAndIsReplaced(t *testing.T) {
	closed, started := make(chan Letter), 0
	close(closed)
	pool := &Pool{Start: func(n int) []Port {
		started += n
		return slices.Repeat([]Port{{func(...[]byte) {}, closed}}, n)
	}}
	for attempt := 1; attempt <= 2; attempt++ {
		_, err := lda.Fit(engine.WithCrew(t.Context(), 2, pool.Hire), truth.Corpus, lda.Options{Threads: 2})
		if !errors.Is(err, errLost) || started != attempt {
			t.Errorf("attempt %d: %d helpers started, and the error is %v", attempt, started, err)
		}
	}
}
