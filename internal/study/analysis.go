package study

import (
	"errors"
	"slices"
	"sync"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var errNoTopic = errors.New("there is no such topic")

// analysis is what the views need of one fit, worked out once.
type analysis struct {
	*project.Fit
	// corpus is over the model's words. It has no documents if the project has none.
	corpus    *corpus.Corpus
	topicWord [][]float64
	// shares has each document's, or nil for an empty one. It is put off, so that a stopped fit shows at once.
	shares func() [][]float32
	// hasItsCounts says whether the corpus still has the counts that were fitted. Another reading may have filtered or split them.
	hasItsCounts func() bool
	// frequencies has each word's tokens.
	frequencies []float64
	summaries   []protocol.TopicSummary

	// The rest is filled when first asked for.
	locator *text.Locator
	layout  *protocol.MapView
	scores  []protocol.TopicScores
	groups  map[string]*grouping
}

func (s *Study) analyse() (*analysis, error) {
	fit := s.current()
	if fit == nil {
		return nil, errNoFit
	}
	if s.cached != nil && s.cached.Fit == fit {
		return s.cached, nil
	}
	m := fit.Model
	a := &analysis{Fit: fit, corpus: s.Project.Corpus, topicWord: m.TopicWord(), summaries: summarise(m, nil), groups: map[string]*grouping{}}
	for row := range slices.Chunk(m.WordCounts, m.Topics()) {
		tokens := 0.0
		for _, count := range row {
			tokens += float64(count)
		}
		a.frequencies = append(a.frequencies, tokens)
	}
	if a.corpus == nil {
		a.corpus = &corpus.Corpus{Words: m.Words}
	} else if !slices.Equal(a.corpus.Words, m.Words) {
		a.corpus = a.corpus.Reindex(m.Words)
	}
	a.shares = sync.OnceValue(func() [][]float32 {
		shares := make([][]float32, len(a.corpus.Documents))
		for d := range shares {
			shares[d] = narrow(m.DocTopic(d))
		}
		return shares
	})
	a.hasItsCounts = sync.OnceValue(func() bool {
		return a.Size.Tokens > 0 && a.corpus.Tokens() == a.Size.Tokens && len(a.corpus.Documents) == a.Size.Documents
	})
	s.cached = a
	return a, nil
}

func narrow(shares []float64) []float32 {
	if shares == nil {
		return nil
	}
	narrowed := make([]float32, len(shares))
	for k, share := range shares {
		narrowed[k] = float32(share)
	}
	return narrowed
}

func summarise(m *lda.Model, labels []string) []protocol.TopicSummary {
	usage, unused := m.Usage(), m.Unused()
	topics := make([]protocol.TopicSummary, m.Topics())
	for k, words := range m.TopWords(10) {
		topics[k] = protocol.TopicSummary{Number: k + 1, Usage: usage[k], Unused: unused[k]}
		for _, w := range words {
			topics[k].Words = append(topics[k].Words, protocol.Weighted{Word: w.Word, Weight: w.Probability})
		}
	}
	return labelled(topics, labels)
}

func labelled(topics []protocol.TopicSummary, labels []string) []protocol.TopicSummary {
	topics = slices.Clone(topics)
	for k, label := range labels {
		topics[k].Label = label
	}
	return topics
}

func (a *analysis) topics() []protocol.TopicSummary { return labelled(a.summaries, a.Labels) }

// largest returns the n largest scores with their topics.
func largest[T float32 | float64](scores []T, n int) (top []protocol.Scored) {
	for _, k := range rank.Top(scores, n) {
		top = append(top, protocol.Scored{Topic: k + 1, Score: float64(scores[k])})
	}
	return top
}
