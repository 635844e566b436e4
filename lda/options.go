// Package lda fits latent Dirichlet allocation (Blei, Ng and Jordan 2003) to a corpus of word counts.
//
// Topics are indexed from 0 here, in falling order of usage; the page and all files number them from 1.
// Build with GOEXPERIMENT=simd for the tuned kernels. The same kernel, corpus, options and seed give the
// same model on any number of threads.
package lda

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// Preset is a recipe for a fit.
type Preset string

const (
	// Standard is k-means, then an annealed CVB0 warm start that learns both priors, closed by CAVI.
	Standard Preset = "standard"
	// Quick is a short Standard with no annealing and an eta of 0.05, for a first look.
	Quick Preset = "quick"
	// Textbook is plain CAVI from random clusters of documents, with alpha 20 and eta 1.
	Textbook Preset = "textbook"
)

// Method is the algorithm that ends a fit.
type Method string

const (
	// CAVI is coordinate-ascent variational inference over the whole corpus.
	CAVI Method = "cavi"
	// SVI is stochastic variational inference, a minibatch a step.
	SVI Method = "svi"
	// Gibbs is collapsed Gibbs sampling. It has no warm start, and uses one thread.
	Gibbs Method = "gibbs"
)

// MaxTopics is the largest number of topics.
const MaxTopics = protocol.MaxTopics

const (
	maxPrior  = protocol.MaxPrior
	maxTokens = 1e11 // keeps every float32 product in range
)

// Options configures a fit. The zero value of each field is its default.
type Options struct {
	// Topics is 10 by default.
	Topics int    `json:"topics"`
	Preset Preset `json:"preset"`
	Method Method `json:"method"`
	Seed   uint64 `json:"seed"`
	// Alpha (documents) and Eta (words) are per component. Setting one fixes it; otherwise the preset decides.
	Alpha float64 `json:"alpha,omitempty"`
	Eta   float64 `json:"eta,omitempty"`
	// Steps limits the method's steps after the warm start.
	Steps int `json:"steps,omitempty"`
	// Tolerance ends CAVI at the first step that raises the ELBO per token by less. It is 1e-5 by default.
	// A negative one never ends it.
	Tolerance float64 `json:"tolerance,omitempty"`

	// Threads is by default as many cores as the corpus can keep busy.
	Threads int `json:"-"`
	// From is a model with as many topics to start from, in place of a random start.
	From *Model `json:"-"`
	// Progress, if set, is called after each step.
	Progress func(Progress) `json:"-"`
}

// Validate reports an option that is out of range.
func (o Options) Validate() error {
	settings := protocol.Settings{
		Topics: o.Topics, Preset: string(o.Preset), Method: string(o.Method), Alpha: o.Alpha, Eta: o.Eta, Steps: o.Steps, Threads: o.Threads,
	}
	switch err := settings.Validate(); {
	case err != nil:
		return err
	case !(o.Tolerance >= -1 && o.Tolerance <= 1):
		return errors.New("the tolerance must be between -1 and 1")
	case o.From != nil && o.Topics != 0 && o.From.Topics() != o.Topics:
		return fmt.Errorf("the model to start from has %d topics, not %d", o.From.Topics(), o.Topics)
	case o.From != nil:
		return o.From.Validate()
	}
	return nil
}

func (o Options) withDefaults() Options {
	if o.From != nil {
		o.Topics = cmp.Or(o.Topics, o.From.Topics())
	}
	o.Topics, o.Preset, o.Method = cmp.Or(o.Topics, protocol.DefaultTopics), cmp.Or(o.Preset, protocol.DefaultPreset), cmp.Or(o.Method, protocol.DefaultMethod)
	return o
}

// warmSweeps is 140 up to 20 topics. With more, each sweep costs more and the late ones gain less.
func warmSweeps(topics int) int { return min(140, 40+2000/topics) }

// config turns the preset into the engine's recipe for so many documents.
func (o Options) config(documents int) engine.Config {
	c := engine.Config{
		Topics: o.Topics, Seed: o.Seed, Method: engine.Phase(o.Method), Tolerance: cmp.Or(o.Tolerance, 1e-5), Threads: o.Threads,
		Alpha: cmp.Or(o.Alpha, 0.1), Eta: cmp.Or(o.Eta, 0.05), LearnAlpha: o.Alpha == 0, LearnEta: o.Eta == 0,
	}
	sweeps, passes := 1000, 2
	switch o.Preset {
	case Standard:
		c.ClusterRounds, c.WarmSweeps, c.Anneal, c.Steps = 4, warmSweeps(o.Topics), o.From == nil, 3
	case Quick:
		c.ClusterRounds, c.WarmSweeps, c.Steps, sweeps, passes = 2, 8, 2, 200, 1
	case Textbook:
		c.Alpha, c.Eta, c.LearnAlpha, c.LearnEta, c.Steps = cmp.Or(o.Alpha, 20), cmp.Or(o.Eta, 1), false, false, 200
	}
	if o.Method == SVI && o.Preset == Standard {
		c.ClusterRounds, c.WarmSweeps = 8, 200 // on a sample only, and SVI cannot mend a topic that the start has missed
	}
	if o.From != nil {
		c.WarmSweeps = min(c.WarmSweeps, 40)
	}
	switch o.Method {
	case SVI:
		c.Steps = passes * max(20, documents/engine.BatchSize(documents)+1)
		if o.Preset == Textbook {
			c.Steps = max(c.Steps, 200)
		}
	case Gibbs:
		c.WarmSweeps, c.Steps = 0, sweeps
	}
	c.Steps = cmp.Or(o.Steps, c.Steps)
	return c
}
