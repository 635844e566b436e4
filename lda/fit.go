package lda

import (
	"context"
	"errors"
	"iter"
	"math"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Progress tells how far a fit has come.
type Progress struct {
	Step
	// Done counts the steps so far. Planned is the most that the fit will take.
	Done, Planned int
}

// Fit fits a model. If ctx ends first it returns the model so far, with the Stop reason Stopped, and ctx's error.
// The model is nil if ctx ends before the topics have their starting values.
func Fit(ctx context.Context, c *corpus.Corpus, options Options) (*Model, error) {
	run, err := Start(ctx, c, options)
	if err != nil {
		return nil, err
	}
	return run.Continue(ctx)
}

// Run is a fit that can be stopped and continued. It is for one goroutine at a time.
type Run struct {
	fit     *engine.Fit
	words   []string
	options Options
}

// Start prepares a fit. The corpus must not change while the run is in use.
func Start(ctx context.Context, c *corpus.Corpus, options Options) (*Run, error) {
	if err := errors.Join(options.Validate(), c.Validate(), checkTokens(c.Tokens())); err != nil {
		return nil, err
	}
	run := &Run{words: c.Words, options: options.withDefaults()}
	config := run.options.config(len(c.Documents))
	var err error
	if options.From != nil {
		config.From = options.From.over(c.Words)
		if config.From.Documents, err = engine.Infer(ctx, config.From, c.Documents, options.Threads); err != nil {
			return nil, err
		}
	}
	if run.fit, err = engine.New(ctx, c.Documents, len(c.Words), config); err != nil {
		return nil, err
	}
	return run, nil
}

func checkTokens(tokens int) error {
	switch {
	case tokens == 0:
		return errors.New("the corpus has no words")
	case float64(tokens) > maxTokens:
		return errors.New("the corpus has more than 100 billion tokens, which is the limit")
	}
	return nil
}

// Continue takes steps until the fit ends, and returns as Fit does. A stopped run goes on exactly as if it had
// never been stopped. One that has ended is given as many steps again.
func (r *Run) Continue(ctx context.Context) (*Model, error) {
	status, err := r.fit.Run(ctx, func(step engine.Step) {
		if r.options.Progress != nil {
			done, planned := r.fit.Progress()
			r.options.Progress(Progress{publicStep(step), done, planned})
		}
	})
	if err != nil {
		return nil, err
	}
	counts, err := r.fit.Counts(true)
	if err != nil {
		return nil, err
	}
	model := r.model(counts)
	if model.Stop = StopReason(status); model.Stop == Stopped {
		err = ctx.Err()
	}
	return model, err
}

// Peek returns the topics as they are now, without documents. Options.Progress may call it.
func (r *Run) Peek() *Model {
	counts, _ := r.fit.Counts(false) // only gathering the documents can fail
	return r.model(counts)
}

func (r *Run) model(counts *engine.Counts) *Model {
	m := &Model{
		Words: r.words, Options: r.options, Kernel: r.fit.Kernel(), Stop: Stopped,
		Alpha: counts.Alpha, Eta: counts.Eta, WordCounts: counts.Words, DocCounts: counts.Documents,
	}
	m.Options.Threads, m.Options.From, m.Options.Progress = 0, nil, nil
	for _, step := range r.fit.Trace() {
		m.Trace = append(m.Trace, publicStep(step))
	}
	m.sortByUsage()
	return m
}

func publicStep(step engine.Step) Step {
	if math.IsNaN(step.ELBO) {
		return Step{Phase: string(step.Phase)}
	}
	return Step{Phase: string(step.Phase), ELBO: &step.ELBO}
}

// FitStream fits by SVI a corpus too large for memory, and returns as Fit does. It ranges over the documents
// several times, and holds only a sample and a minibatch. The model has no documents: Infer gives their shares.
func FitStream(ctx context.Context, words []string, documents iter.Seq2[[]corpus.Entry, error], options Options) (*Model, error) {
	options.Method = SVI
	if err := options.Validate(); err != nil {
		return nil, err
	}
	checked := func(yield func([]corpus.Entry, error) bool) {
		one := corpus.Corpus{Words: words, Documents: make([][]corpus.Entry, 1)}
		for document, err := range documents {
			if one.Documents[0] = document; err == nil {
				err = one.Validate()
			}
			if !yield(document, err) {
				return
			}
		}
	}
	survey := engine.NewSurvey(options.Seed)
	survey.Words = len(words)
	for document, err := range checked {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		survey.Add(document)
	}
	if err := checkTokens(survey.Tokens); err != nil {
		return nil, err
	}
	run := &Run{words: words, options: options.withDefaults()}
	config := run.options.config(survey.Documents)
	if options.From != nil {
		config.From = options.From.over(words)
	}
	fit, release, err := engine.NewStreaming(ctx, checked, survey, config)
	defer release()
	if err != nil {
		return nil, err
	}
	run.fit = fit
	return run.Continue(ctx)
}

// Memory estimates the peak bytes that Fit needs, the corpus's counts included, on a machine with so many cores.
func Memory(c *corpus.Corpus, options Options, cores int) int {
	return engine.SizeOf(c.Documents, len(c.Words)).Memory(options.withDefaults().config(max(len(c.Documents), 1)), cores)
}
