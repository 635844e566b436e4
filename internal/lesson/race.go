package lesson

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
	"github.com/topoi-lda/topoi/lda/generate"
)

const (
	barsSide, barsTokens, barsHeldOut = 5, 100, 30
	barsAlpha, barsEta                = 0.3, 0.5
	// recoveredFrom is the similarity from which a bar counts as recovered.
	recoveredFrom = 0.95
	otherSeeds    = 4
)

// passes are those over the corpus after which a fit is looked at.
var passes = []int{0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 70, 100}

// racers are the methods. SVI stops early, since each of its passes settles every document several times over.
var racers = []struct {
	name     string
	method   engine.Phase
	lastPass int
}{{"CAVI", engine.CAVI, 100}, {"SVI", engine.SVI, 30}, {"Gibbs", engine.Gibbs, 100}}

// raceSettings are all that a race depends on.
type raceSettings struct {
	documents, topics int
	seed              seed
}

// race is the bars corpus, fitted by each method and by CAVI under further seeds.
type race struct {
	raceSettings
	train *corpus.Corpus
	held  *diagnose.HeldOut
	// runs has each racer's topics after each of the passes, and perplexities their scores.
	runs         [][][][]float64
	perplexities [][]float64
	truth        float64
	restarts     []restart
}

// restart is where CAVI ended under a seed.
type restart struct {
	seed   seed
	topics [][]float64
	elbo   float64
}

func newRace(ctx context.Context, settings raceSettings) (*race, error) {
	r, bars := &race{raceSettings: settings}, generate.Bars(barsSide)
	prior := generate.Prior{Alpha: slices.Repeat([]float64{barsAlpha}, len(bars))}
	draw := func(n int, stream uint64) *corpus.Corpus {
		c := &corpus.Corpus{Words: make([]string, barsSide*barsSide)}
		for document := range prior.Documents(rand.New(rand.NewPCG(1, stream)), bars, n, barsTokens) {
			c.Documents = append(c.Documents, document)
		}
		return c
	}
	r.train = draw(settings.documents, 1)
	_, r.held = diagnose.Split(draw(barsHeldOut, 2), 1, 1)
	r.truth = r.held.Perplexity(ctx, bars)
	for _, racer := range racers {
		run, elbo, err := r.fit(ctx, racer.method, racer.lastPass, settings.seed)
		if err != nil {
			return nil, err
		}
		if racer.method == engine.CAVI {
			r.restarts = append(r.restarts, restart{settings.seed, run[len(run)-1], elbo})
		}
		var perplexities []float64
		for _, topics := range run {
			perplexities = append(perplexities, r.held.Perplexity(ctx, topics))
		}
		r.runs, r.perplexities = append(r.runs, run), append(r.perplexities, perplexities)
	}
	for s := settings.seed + 1; s < settings.seed+otherSeeds; s++ {
		run, elbo, err := r.fit(ctx, engine.CAVI, racers[0].lastPass, s)
		if err != nil {
			return nil, err
		}
		r.restarts = append(r.restarts, restart{s, run[len(run)-1], elbo})
	}
	return r, nil
}

// fit uses the scalar kernels, whose numbers are the same in every browser.
func (r *race) fit(ctx context.Context, method engine.Phase, lastPass int, s seed) (run [][][]float64, elbo float64, err error) {
	stepsPerPass := 1
	if method == engine.SVI {
		stepsPerPass = (r.documents-1)/engine.BatchSize(r.documents) + 1
	}
	fit, err := engine.New(ctx, r.train.Documents, len(r.train.Words), engine.Config{
		Topics: r.topics, Seed: uint64(s), Alpha: barsAlpha, Eta: barsEta, Method: method, Steps: lastPass * stepsPerPass, Tolerance: -1, Threads: 1, Scalar: true,
	})
	if err != nil {
		return nil, 0, err
	}
	look := func(step engine.Step) {
		if done, _ := fit.Progress(); step.Phase == method && done%stepsPerPass == 0 && slices.Contains(passes, done/stepsPerPass) {
			counts, _ := fit.Counts(false) // only gathering the documents can fail
			run, elbo = append(run, (&lda.Model{Words: r.train.Words, Alpha: counts.Alpha, Eta: counts.Eta, WordCounts: counts.Words}).TopicWord()), step.ELBO
		}
	}
	look(engine.Step{Phase: method})
	_, err = fit.Run(ctx, look)
	return run, elbo, err
}

// recovered counts the bars that have a close match of their own among the topics.
func recovered(topics [][]float64) (bars int) {
	_, similarities := diagnose.Match(generate.Bars(barsSide), topics)
	for _, similarity := range similarities {
		if similarity >= recoveredFrom {
			bars++
		}
	}
	return bars
}
