package plain

import (
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

type fixture struct {
	Alpha, Eta float64
	Counts     [][]int
	Clusters   []int `json:"initial_clusters"`
	Initial    snapshot
	Steps      []snapshot
	Trace      []float64 `json:"elbo_trace"`
}

type snapshot struct {
	Step      int
	Refreshed float64 `json:"elbo_refreshed"`
	Terms     map[string]float64
	DocTopic  [][]float64 `json:"doc_topic"`
	TopicWord [][]float64 `json:"topic_word"`
}

func (f fixture) start(t *testing.T) *State {
	words, topics := len(f.Counts[0]), len(f.Initial.TopicWord)
	c, err := corpus.FromCounts(make([]string, words), f.Counts)
	if err != nil {
		t.Fatal(err)
	}
	if f.Clusters != nil {
		return FromClusters(c.Documents, words, topics, f.Alpha, f.Eta, f.Clusters)
	}
	s := FromClusters(c.Documents, words, topics, f.Alpha, f.Eta, make([]int, len(f.Counts)))
	s.DocTopic = mat.NewDense(len(f.Counts), topics, slices.Concat(f.Initial.DocTopic...))
	s.TopicWord = mat.NewDense(topics, words, slices.Concat(f.Initial.TopicWord...))
	return s
}

func (want snapshot) check(t *testing.T, s State) {
	at, terms := fmt.Sprintf("step %d: ", want.Step), s.Terms()
	reference.Near(t, at+"DocTopic", s.DocTopic.RawMatrix().Data, slices.Concat(want.DocTopic...), 1e-8)
	reference.Near(t, at+"TopicWord", s.TopicWord.RawMatrix().Data, slices.Concat(want.TopicWord...), 1e-8)
	for name, got := range map[string]float64{
		"entropy": terms.Entropy, "expected_log_topic": terms.ExpectedLogTopic, "expected_log_word": terms.ExpectedLogWord,
		"kl_doc_topic": terms.KLDocTopic, "kl_topic_word": terms.KLTopicWord,
	} {
		reference.Equal(t, at+name, got, want.Terms[name], 1e-8)
	}
	s.UpdateResponsibilities()
	reference.Equal(t, at+"refreshed ELBO", s.Terms().ELBO(), want.Refreshed, 1e-9)
}

func TestStepsMatchTheReference(t *testing.T) {
	for _, name := range []string{"cavi_tiny", "cavi_medium", "cavi_medium_clustered"} {
		t.Run(name, func(t *testing.T) {
			f := reference.Load[fixture](t, name)
			s := f.start(t)
			trace := []float64{s.Terms().ELBO()}
			for _, want := range append([]snapshot{f.Initial}, f.Steps...) {
				for len(trace) <= want.Step {
					s.Step()
					trace = append(trace, s.Terms().ELBO())
				}
				want.check(t, *s)
			}
			reference.Near(t, "ELBO", trace, f.Trace, 1e-9)
		})
	}
}

func TestDigamma(t *testing.T) {
	for _, p := range reference.Special(t) {
		reference.Equal(t, fmt.Sprint("digamma at ", p.X), Digamma(p.X), p.Digamma, 1e-13)
	}
}
