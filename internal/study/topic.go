package study

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
)

const shownWords, shownDocuments, shownRelated = 20, 8, 4

// Topic describes one topic.
func (s *Study) Topic(query protocol.TopicQuery) (protocol.TopicView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.TopicView{}, err
	}
	if query.Topic < 1 || query.Topic > len(a.topicWord) {
		return protocol.TopicView{}, errNoTopic
	}
	k, view := query.Topic-1, protocol.TopicView{Topic: query.Topic}
	topic := a.topicWord[k]
	for _, w := range rank.Top(diagnose.Relevance(topic, a.overall(), min(max(query.Lambda, 0), 1)), shownWords) {
		if a.frequencies[w] > 0 {
			view.Words = append(view.Words, protocol.TopicWord{Word: a.Model.Words[w], Probability: topic[w], InTopic: a.tokens(w, k), InCorpus: a.frequencies[w]})
		}
	}
	view.Documents = a.quote(a.best(shownDocuments, func(d int) float64 { return float64(a.shares()[d][k]) }), func(w int) float64 { return math.Sqrt(topic[w]) })
	view.Related = largest(a.similarities(k), min(shownRelated, len(a.topicWord)-1))
	return view, nil
}

// overall returns each word's probability under the whole model.
func (a *analysis) overall() []float64 {
	overall := make([]float64, len(a.frequencies))
	for k, topic := range a.topicWord {
		floats.AddScaled(overall, a.summaries[k].Usage, topic)
	}
	for w, tokens := range a.frequencies {
		if tokens == 0 {
			overall[w] = 0
		}
	}
	return overall
}

// tokens returns the expected count of word w in topic k.
func (a *analysis) tokens(w, k int) float64 { return float64(a.Model.WordCounts[w*len(a.topicWord)+k]) }

// similarities returns topic k's to every topic, with -1 for itself.
func (a *analysis) similarities(k int) []float64 {
	similarities := make([]float64, len(a.topicWord))
	for j, other := range a.topicWord {
		similarities[j] = diagnose.Similarity(a.topicWord[k], other)
	}
	similarities[k] = -1
	return similarities
}

// Map places the topics in a plane.
func (s *Study) Map(protocol.None) (protocol.MapView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.MapView{}, err
	}
	if a.layout == nil {
		x, y := diagnose.Layout(a.topicWord)
		a.layout = &protocol.MapView{X: x, Y: y}
	}
	return *a.layout, nil
}
