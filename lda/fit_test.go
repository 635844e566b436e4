package lda

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var truth = planted.New(1, 6, 300, 400)

func eachMethod(t *testing.T, test func(t *testing.T, options Options)) {
	for _, method := range []Method{CAVI, SVI, Gibbs} {
		options := Options{Topics: 6, Method: method, Seed: 1}
		if method == Gibbs {
			options.Steps = 150
		}
		t.Run(string(method), func(t *testing.T) { test(t, options) })
	}
}

func checkSame(t *testing.T, got, want *Model) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the models differ: %.600s", cmp.Diff(want, got))
	}
}

func checkRecovered(t *testing.T, m *Model) (partners []int) {
	t.Helper()
	partners, worst := truth.Match(m.TopicWord())
	if t.Logf("the worst topic has a cosine of %.4f", worst); worst < 0.98 {
		t.Error("want at least 0.98")
	}
	return partners
}

func stream(documents [][]corpus.Entry) iter.Seq2[[]corpus.Entry, error] {
	return func(yield func([]corpus.Entry, error) bool) {
		for _, document := range documents {
			if !yield(document, nil) {
				return
			}
		}
	}
}

func TestPlantedTopicsAndSharesAreRecovered(t *testing.T) {
	eachMethod(t, func(t *testing.T, options Options) {
		m := expect.Must(Fit(t.Context(), truth.Corpus, options))
		partners, missed := checkRecovered(t, m), 0.0
		for d, shares := range truth.DocTopic {
			for k, share := range shares {
				missed += math.Abs(m.DocTopic(d)[partners[k]]-share) / 2 / float64(len(truth.DocTopic))
			}
		}
		if missed > 0.1 {
			t.Errorf("on average %.3f of a document is in the wrong topic", missed)
		}
	})
	t.Run("quick", func(t *testing.T) {
		checkRecovered(t, expect.Must(Fit(t.Context(), truth.Corpus, Options{Topics: 6, Preset: Quick})))
	})
	t.Run("stream", func(t *testing.T) {
		checkRecovered(t, expect.Must(FitStream(t.Context(), truth.Words, stream(truth.Documents), Options{Topics: 6})))
	})
}

func TestThreadsChangeNothingAndSeedsDo(t *testing.T) {
	eachMethod(t, func(t *testing.T, options Options) {
		options.Threads = 1
		one := expect.Must(Fit(t.Context(), truth.Corpus, options))
		options.Threads = 4
		checkSame(t, expect.Must(Fit(t.Context(), truth.Corpus, options)), one)
		options.Seed++
		if slices.Equal(expect.Must(Fit(t.Context(), truth.Corpus, options)).WordCounts, one.WordCounts) {
			t.Error("another seed gave the same model")
		}
	})
}

// fuse is a context that ends when it has been looked at so many times, which can be in the middle of a step.
type fuse struct {
	context.Context
	looks atomic.Int64
}

func newFuse(looks int64) *fuse {
	f := &fuse{Context: context.Background()}
	f.looks.Store(looks)
	return f
}

func (f *fuse) Err() error {
	if f.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedRunContinuesExactly(t *testing.T) {
	eachMethod(t, func(t *testing.T, options Options) {
		options.Topics, options.Preset, options.Steps, options.Threads = 120, Quick, 4, 2 // enough work to be stopped within a sweep
		run := expect.Must(Start(t.Context(), truth.Corpus, options))
		m, err := run.Continue(newFuse(0))
		for stops := int64(0); err != nil; stops++ {
			if !errors.Is(err, context.Canceled) || m.Stop != Stopped || m.Validate() != nil {
				t.Fatalf("stop %d: %v", stops, err)
			}
			m, err = run.Continue(newFuse(1 + stops%5))
		}
		checkSame(t, m, expect.Must(Fit(t.Context(), truth.Corpus, options)))
	})
}

func TestAFitStoppedBeforeItsFirstStepHasShares(t *testing.T) {
	for _, preset := range []Preset{Standard, Textbook} {
		eachMethod(t, func(t *testing.T, options Options) {
			options.Preset = preset
			m, _ := expect.Must(Start(t.Context(), truth.Corpus, options)).Continue(newFuse(0))
			if len(m.Trace) != 0 || m.DocTopic(0) == nil {
				t.Errorf("%s: %d steps, and shares %v", preset, len(m.Trace), m.DocTopic(0))
			}
		})
	}
}

func TestAnEndedRunGetsAsManyStepsAgain(t *testing.T) {
	options, planned := Options{Topics: 6, Preset: Textbook, Steps: 5}, []string{}
	options.Progress = func(p Progress) { planned = append(planned, fmt.Sprint(p.Done, "/", p.Planned)) }
	run := expect.Must(Start(t.Context(), truth.Corpus, options))
	first, second := expect.Must(run.Continue(t.Context())), expect.Must(run.Continue(t.Context()))
	if got := strings.Join(planned, " "); first.Stop != StepLimit || got != "1/5 2/5 3/5 4/5 5/5 6/10 7/10 8/10 9/10 10/10" {
		t.Errorf("%s after %s", first.Stop, got)
	}
	if peek := run.Peek(); peek.Documents() != 0 || !slices.Equal(peek.WordCounts, second.WordCounts) {
		t.Error("Peek does not show the topics alone")
	}
	options.Steps, second.Options.Steps = 10, 10
	checkSame(t, second, expect.Must(Fit(t.Context(), truth.Corpus, options)))
}

func TestGivenPriorsStayAndOthersAreLearned(t *testing.T) {
	eachMethod(t, func(t *testing.T, options Options) {
		learned := expect.Must(Fit(t.Context(), truth.Corpus, options))
		if low, high := slices.Min(learned.Alpha), slices.Max(learned.Alpha); low == high || low < 0.08 || high > 0.3 { // the warm start leans to sparse shares
			t.Errorf("learned alpha %.3f; the planted one is 0.2", learned.Alpha)
		}
		options.Alpha, options.Eta = 0.7, 0.3
		if m := expect.Must(Fit(t.Context(), truth.Corpus, options)); slices.Min(m.Alpha) != 0.7 || slices.Max(m.Alpha) != 0.7 || m.Eta != 0.3 {
			t.Errorf("alpha %v, eta %v", m.Alpha, m.Eta)
		}
	})
}

func TestRefittingKeepsTheTopics(t *testing.T) {
	from := expect.Must(Fit(t.Context(), truth.Corpus, Options{Topics: 6}))
	eachMethod(t, func(t *testing.T, options Options) {
		options.Preset, options.Alpha, options.Eta, options.Steps, options.From = Textbook, 0.2, 0.05, 1, from // too short to find them anew
		checkRecovered(t, expect.Must(Fit(t.Context(), truth.Corpus, options)))
	})
	t.Run("stream", func(t *testing.T) {
		checkRecovered(t, expect.Must(FitStream(t.Context(), truth.Words, stream(truth.Documents), Options{From: from})))
	})
}

func TestBadInputIsRefused(t *testing.T) {
	one := func(entries ...corpus.Entry) *corpus.Corpus {
		return &corpus.Corpus{Words: []string{"a", "b"}, Documents: [][]corpus.Entry{entries}}
	}
	good := one(corpus.Entry{Count: 1})
	for want, input := range map[string]struct {
		corpus  *corpus.Corpus
		options Options
	}{
		"no words":               {one(), Options{}},
		"outside the vocabulary": {one(corpus.Entry{Word: 2, Count: 1}), Options{}},
		"count of -1":            {one(corpus.Entry{Count: -1}), Options{}},
		"number of topics":       {good, Options{Topics: MaxTopics + 1}},
		"no preset":              {good, Options{Preset: "best"}},
		"alpha and eta":          {good, Options{Alpha: math.NaN()}},
		"tolerance":              {good, Options{Tolerance: math.NaN()}},
		"has 1 topics, not 2":    {good, Options{Topics: 2, From: &Model{Alpha: []float64{1}}}},
		"do not match":           {good, Options{From: &Model{Alpha: []float64{1}, Words: []string{"a"}}}},
	} {
		_, whole := Fit(t.Context(), input.corpus, input.options)
		_, streamed := FitStream(t.Context(), input.corpus.Words, stream(input.corpus.Documents), input.options)
		if !strings.Contains(fmt.Sprint(whole), want) || !strings.Contains(fmt.Sprint(streamed), want) {
			t.Errorf("errors %q and %q, want %q", whole, streamed, want)
		}
	}
}

func TestAStreamThatShrinksIsAnError(t *testing.T) {
	left := truth.Documents
	shrinking := func(yield func([]corpus.Entry, error) bool) {
		stream(left)(yield)
		left = left[:len(left)/2]
	}
	if _, err := FitStream(t.Context(), truth.Words, shrinking, Options{Preset: Quick}); !strings.Contains(fmt.Sprint(err), "changed") {
		t.Errorf("the error is %v", err)
	}
}

func TestMemoryIsNearWhatAFitHolds(t *testing.T) {
	c, options := planted.New(1, 6, 2000, 2000).Corpus, Options{Topics: 40, Threads: 1}
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before, peak := heap()-8*c.Nonzeros(), 0
	options.Progress = func(p Progress) {
		if p.Done == 2 {
			peak = heap() - before
		}
	}
	expect.Must(Fit(t.Context(), c, options))
	if estimate := Memory(c, options, 1); estimate < peak || estimate > 2*peak {
		t.Errorf("the estimate is %d bytes, and the fit held %d", estimate, peak)
	}
}
