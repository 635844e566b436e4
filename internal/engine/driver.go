package engine

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/internal/kernel"
)

// CAVI can owe a drop of maxFall in the ELBO per token to rounding. Each float32 count adds up to countError to the
// ELBO, which is more than that only where counts far outnumber tokens.
const maxFall, countError = 1e-4, 2e-6

// method is one way to improve a fit.
type method interface {
	// step takes the method's step i, and returns the ELBO per token or NaN.
	// If ctx interrupts it, the same call later finishes it as if nothing had happened.
	step(ctx context.Context, i int) (float64, error)
	// docCounts returns the padded expected counts of the documents, or nil if they are not kept.
	docCounts() ([]float32, error)
}

// stage is a run of steps by one method.
type stage struct {
	phase       Phase
	method      method
	done, limit int
}

// Fit is a fit in progress. It can be run, stopped and run again.
type Fit struct {
	config Config
	state  *state
	stages []*stage
	// current is the stage that last worked.
	current   *stage
	trace     []Step
	converged bool
	// slack is how far rounding may lower the ELBO per token beyond maxFall.
	slack float64
}

// New prepares a fit of documents over a vocabulary of so many words.
func New(ctx context.Context, docs documents, words int, config Config) (*Fit, error) {
	size := SizeOf(docs, words)
	f, random := newFit(words, config)
	team := newTeam(ctx, f.state.kernels, config.Threads, size)
	switch config.Method {
	case Gibbs:
		f.add(Gibbs, newGibbs(f.state, docs, config, random), config.Steps)
	case SVI:
		return f, f.planSVI(ctx, team, newResident(f.state, docs, random), size, random)
	default:
		batch, err := newBatch(ctx, f.state, team, docs, config, random)
		if err != nil {
			return nil, err
		}
		f.add(Warm, newCVB0(batch, config), config.WarmSweeps)
		f.add(CAVI, cavi{batch}, config.Steps)
		f.slack = max(countError*float64(config.Topics*(len(docs)+words))/float64(size.Tokens)-maxFall, 0)
	}
	return f, nil
}

func newFit(words int, config Config) (*Fit, *rand.Rand) {
	alpha := slices.Repeat([]float64{config.Alpha}, config.Topics)
	f := &Fit{config: config, state: newState(kernelsFor(config.Topics, config.Scalar), words, alpha, config.Eta)}
	if config.From != nil && config.LearnAlpha {
		copy(f.state.alpha, config.From.Alpha)
	}
	if config.From != nil && config.LearnEta {
		f.state.eta = config.From.Eta
	}
	return f, rand.New(rand.NewPCG(config.Seed, 0x746f706f69))
}

func kernelsFor(topics int, scalar bool) *kernel.Set {
	if scalar {
		return kernel.Scalar(topics)
	}
	return kernel.For(topics)
}

func (f *Fit) add(phase Phase, m method, steps int) {
	f.stages = append(f.stages, &stage{phase: phase, method: m, limit: steps})
	f.current = f.stages[0]
}

// Run takes steps until the fit ends or ctx is done, and calls record after each.
// Running a fit that has reached its step limit gives it as many steps again.
func (f *Fit) Run(ctx context.Context, record func(Step)) (Status, error) {
	if done, planned := f.Progress(); done == planned {
		f.extend()
	}
	for _, s := range f.stages {
		for ; s.done < s.limit; record(f.trace[len(f.trace)-1]) {
			if ctx.Err() != nil {
				return Stopped, nil
			}
			f.current = s
			elbo, err := s.method.step(ctx, s.done)
			if err != nil && ctx.Err() != nil {
				return Stopped, nil
			}
			if err == nil {
				err = f.accept(s, elbo)
			}
			if err != nil {
				return "", err
			}
		}
	}
	if f.converged {
		return Converged, nil
	}
	return StepLimit, nil
}

// accept records a step, and holds CAVI to its promise that the ELBO never falls.
func (f *Fit) accept(s *stage, elbo float64) error {
	s.done++
	f.trace = append(f.trace, Step{s.phase, elbo})
	if s.phase != CAVI {
		return nil
	}
	gain := math.Inf(1)
	if s.done > 1 {
		gain = elbo - f.trace[len(f.trace)-2].ELBO
	}
	if gain < -maxFall-f.slack || math.IsNaN(elbo) {
		// The known cause is the kernels' floor on weights, which bites when a tiny count meets a tiny prior.
		return fmt.Errorf("the ELBO fell by %.2g per token at step %d, which CAVI must never do; "+
			"with more topics than tokens, use fewer topics or larger priors", -gain, len(f.trace))
	}
	if f.converged = gain < f.config.Tolerance; f.converged {
		s.limit = s.done
	}
	return nil
}

func (f *Fit) extend() {
	for _, s := range f.stages {
		switch s.phase {
		case f.config.Method:
			s.limit += f.config.Steps
		case Shares:
			s.limit += s.method.(refresh).batches
		}
	}
}

// Progress returns the number of steps taken, and the most that the fit will take.
func (f *Fit) Progress() (done, planned int) {
	for _, s := range f.stages {
		done, planned = done+s.done, planned+s.limit
	}
	return done, planned
}

// Trace returns the steps so far.
func (f *Fit) Trace() []Step { return f.trace }

// Kernel names the kernels in use.
func (f *Fit) Kernel() string { return f.state.kernels.Name }

// Counts returns a copy of the current state, with or without the documents' side.
func (f *Fit) Counts(withDocuments bool) (*Counts, error) {
	s := f.state
	topics, stride := s.kernels.Topics, s.kernels.Stride
	counts := &Counts{Words: restride(s.counts, topics, stride, topics), Alpha: slices.Clone(s.alpha), Eta: s.eta}
	if !withDocuments {
		return counts, nil
	}
	padded, err := f.current.method.docCounts()
	if padded != nil {
		counts.Documents = restride(padded, topics, stride, topics)
	}
	return counts, err
}
