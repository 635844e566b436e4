package lda

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/rank"
)

// StopReason says why a fit ended.
type StopReason string

// The reasons.
const (
	Converged StopReason = "converged"
	StepLimit StopReason = "step_limit"
	Stopped   StopReason = "stopped"
)

// Step records one step of a fit.
type Step struct {
	// Phase is the method, or "warm" for the warm start, or "shares" for SVI's last pass over the documents.
	Phase string `json:"phase"`
	// ELBO is the evidence lower bound per token, or nil in the phases that have none.
	// For SVI it is estimated from one minibatch, and for Gibbs it is log p(words, sampled topics).
	ELBO *float64 `json:"elbo_per_token,omitempty"`
}

// Model is a fitted model: a Dirichlet posterior, prior plus expected counts, for each topic and each document.
type Model struct {
	Words   []string `json:"words"`
	Options Options  `json:"options"`
	// Alpha has a component for each topic. Both priors are as learned, or as given.
	Alpha []float64 `json:"alpha"`
	Eta   float64   `json:"eta"`
	// WordCounts and DocCounts are the expected tokens of each topic, with a row for each word or document.
	WordCounts []float32 `json:"-"`
	DocCounts  []float32 `json:"-"`

	Trace []Step     `json:"trace"`
	Stop  StopReason `json:"stop_reason"`
	// Kernel names the instruction set that the fit ran on.
	Kernel string `json:"kernel"`
}

// Topics returns their number.
func (m *Model) Topics() int { return len(m.Alpha) }

// Documents returns the number of documents whose shares the model holds.
func (m *Model) Documents() int { return len(m.DocCounts) / m.Topics() }

// TopicWord returns each topic's probability for each word. Each topic's sum to 1.
func (m *Model) TopicWord() [][]float64 {
	topics, totals := make([][]float64, m.Topics()), m.totals()
	for k := range topics {
		topics[k] = make([]float64, len(m.Words))
		scale := 1 / (totals[k] + m.Eta*float64(len(m.Words)))
		for w := range m.Words {
			topics[k][w] = (float64(m.WordCounts[w*len(topics)+k]) + m.Eta) * scale
		}
	}
	return topics
}

// DocTopic returns document d's share of each topic. They sum to 1, or are nil for an empty document.
func (m *Model) DocTopic(d int) []float64 { return m.shares(m.DocCounts[d*m.Topics():][:m.Topics()]) }

func (m *Model) shares(counts []float32) []float64 {
	if !slices.ContainsFunc(counts, func(count float32) bool { return count > 0 }) {
		return nil
	}
	shares := slices.Clone(m.Alpha)
	for k, count := range counts {
		shares[k] += float64(count)
	}
	floats.Scale(1/floats.Sum(shares), shares)
	return shares
}

func (m *Model) totals() []float64 {
	totals := make([]float64, m.Topics())
	for row := range slices.Chunk(m.WordCounts, len(totals)) {
		for k, count := range row {
			totals[k] += float64(count)
		}
	}
	return totals
}

// Usage returns each topic's share of the corpus's tokens.
func (m *Model) Usage() []float64 {
	usage := m.totals()
	floats.Scale(1/floats.Sum(usage), usage)
	return usage
}

// Unused says which topics hold almost no tokens, or are so flat that the prior alone could have made them.
func (m *Model) Unused() []bool {
	totals, heaviest := m.totals(), make([]float32, m.Topics())
	for row := range slices.Chunk(m.WordCounts, len(totals)) {
		for k, count := range row {
			heaviest[k] = max(heaviest[k], count)
		}
	}
	unused, prior, even := make([]bool, len(totals)), m.Eta*float64(len(m.Words)), floats.Sum(totals)/float64(len(totals))
	for k, tokens := range totals {
		peak := (float64(heaviest[k]) + m.Eta) / (tokens + prior) * float64(len(m.Words)) // in multiples of 1/V
		unused[k] = tokens < max(0.5, even/100) || tokens < prior/2 && tokens < even/2 && peak < 5.5
	}
	return unused
}

// WordProbability is one of a topic's words.
type WordProbability struct {
	Word        string
	Probability float64
}

// TopWords returns each topic's n most probable words.
func (m *Model) TopWords(n int) [][]WordProbability {
	tops, totals, column := make([][]WordProbability, m.Topics()), m.totals(), make([]float32, len(m.Words))
	for k := range tops {
		for w := range column {
			column[w] = m.WordCounts[w*len(tops)+k]
		}
		for _, w := range rank.Top(column, max(n, 0)) {
			tops[k] = append(tops[k], WordProbability{m.Words[w], (float64(column[w]) + m.Eta) / (totals[k] + m.Eta*float64(len(m.Words)))})
		}
	}
	return tops
}

// ELBO returns the latest ELBO per token, or NaN if no step has had one.
func (m *Model) ELBO() float64 {
	for _, step := range slices.Backward(m.Trace) {
		if step.ELBO != nil {
			return *step.ELBO
		}
	}
	return math.NaN()
}

// Validate reports whether the fields of a model that was built or loaded by other code make sense together.
func (m *Model) Validate() error {
	topics := m.Topics()
	if topics < 1 || topics > MaxTopics || len(m.Words) == 0 || len(m.WordCounts) != topics*len(m.Words) || len(m.DocCounts)%topics != 0 {
		return errors.New("the model's counts do not match its words and topics")
	}
	badCount := func(count float32) bool { return !(count >= 0 && count <= maxTokens) }
	badPrior := func(prior float64) bool { return !(prior > 0 && prior <= maxPrior) }
	if slices.ContainsFunc(m.WordCounts, badCount) || slices.ContainsFunc(m.DocCounts, badCount) ||
		slices.ContainsFunc(m.Alpha, badPrior) || badPrior(m.Eta) || slices.Max(m.WordCounts) == 0 {
		return errors.New("the model has a count or prior that is negative or out of range")
	}
	return nil
}

func (m *Model) sortByUsage() {
	order := rank.Top(m.totals(), m.Topics())
	reorder(m.Alpha, order)
	reorder(m.WordCounts, order)
	reorder(m.DocCounts, order)
}

func reorder[T float32 | float64](matrix []T, order []int) {
	old := make([]T, len(order))
	for row := range slices.Chunk(matrix, len(order)) {
		copy(old, row)
		for k, from := range order {
			row[k] = old[from]
		}
	}
}
