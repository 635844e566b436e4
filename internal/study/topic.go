package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/lda/corpus"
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

// Word describes a word of the model, and suggests others that hold the search.
func (s *Study) Word(search string) (protocol.WordView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.WordView{}, err
	}
	words, view := a.Model.Words, protocol.WordView{WordRow: protocol.WordRow{Word: search}}
	w := findWord(words, search)
	for _, other := range page(matching(words, a.frequencies, search), 0) {
		if other != w {
			view.Similar = append(view.Similar, words[other])
		}
	}
	if w < 0 {
		view.Dropped = findWord(s.Project.Dropped, search) >= 0
		return view, nil
	}
	view.Found, view.Word, view.Tokens, view.Dropped = true, words[w], int(a.frequencies[w]+0.5), slices.Contains(s.Project.Dropped, words[w])
	for _, topic := range largest(a.Model.WordCounts[w*len(a.topicWord):][:len(a.topicWord)], 10) {
		if topic.Score /= a.frequencies[w]; topic.Score >= 0.005 {
			view.Topics = append(view.Topics, topic)
		}
	}
	uses := a.best(shownDocuments, func(d int) float64 {
		document := a.corpus.Documents[d]
		at, found := slices.BinarySearchFunc(document, w, func(e corpus.Entry, w int) int { return int(e.Word) - w })
		if !found {
			return 0
		}
		view.Documents++
		return float64(document[at].Count)
	})
	view.Uses = a.quote(uses, func(other int) float64 { return map[bool]float64{true: 1}[other == w] })
	return view, nil
}
