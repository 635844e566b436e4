// Package engine fits LDA: one driver, a method a file, and a team of shards that share the documents.
package engine

import "github.com/topoi-lda/topoi/lda/corpus"

// Phase names the method that took a step.
type Phase string

// The phases of a fit. Shares is SVI's last pass, which refreshes every document under the final topics.
const (
	Warm   Phase = "warm"
	CAVI   Phase = "cavi"
	SVI    Phase = "svi"
	Gibbs  Phase = "gibbs"
	Shares Phase = "shares"
)

// Status says why Run returned.
type Status string

// The reasons for a fit to end.
const (
	Converged Status = "converged"
	StepLimit Status = "step_limit"
	Stopped   Status = "stopped"
)

// Config is a full recipe for a fit. The caller has checked its ranges.
type Config struct {
	Topics int
	Seed   uint64
	// Alpha and Eta are per component. A prior that is learned starts from its value here.
	Alpha, Eta           float64
	LearnAlpha, LearnEta bool
	// The warm start, if it has sweeps, is so many rounds of k-means and then of CVB0. Only one that anneals learns eta.
	ClusterRounds, WarmSweeps int
	Anneal                    bool
	// Method runs after the warm start, for at most Steps steps.
	Method    Phase
	Steps     int
	Tolerance float64
	// Threads is the number of shards; 0 leaves it to the corpus and the machine.
	Threads int

	// Clusters gives each document's starting topic, in place of a random one.
	Clusters []int
	// From is a state to refit from, in place of a random start.
	From *Counts
	// Lean forces the warm start that stores no responsibilities.
	Lean bool
	// Scalar forces the scalar kernels, whose results are the same in every browser.
	Scalar bool
}

// Counts is the state of a fit: expected counts, unpadded, with a row for each word or document, and the priors.
type Counts struct {
	Words, Documents []float32
	Alpha            []float64
	Eta              float64
}

// Step records one step of a fit. ELBO is per token, and NaN in the phases that have none.
type Step struct {
	Phase Phase
	ELBO  float64
}

// documents is the engine's view of a corpus.
type documents = [][]corpus.Entry
