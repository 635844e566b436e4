package engine

import (
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/topoi-lda/topoi/internal/plain"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/internal/shared/reference"
)

func finish(t *testing.T, docs documents, words int, config Config) *Fit {
	t.Helper()
	f, err := New(t.Context(), docs, words, config)
	if err == nil {
		_, err = f.Run(t.Context(), func(Step) {})
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func countsOf(t *testing.T, f *Fit) *Counts {
	t.Helper()
	counts, err := f.Counts(true)
	if err != nil {
		t.Fatal(err)
	}
	return counts
}

func dirichlets(counts []float32, topics int, prior float64) *mat.Dense {
	values := reference.Widen(counts)
	floats.AddConst(prior, values)
	return mat.NewDense(len(values)/topics, topics, values)
}

// Rounding errors grow from step to step, so each plain step starts from the tuned state.
func TestTunedStepsMatchThePlainStep(t *testing.T) {
	const words = 60
	docs := append(planted.New(1, 4, words, 12).Documents, documents{nil, {{Word: 3, Count: 1}}}...)
	for _, topics := range []int{1, 2, 7, 33, 257, 500} {
		for _, priors := range [][2]float64{{0.1, 0.05}, {20, 1}} {
			for _, scalar := range []bool{false, true} {
				config := Config{Topics: topics, Alpha: priors[0], Eta: priors[1], Method: CAVI, Steps: 1, Scalar: scalar}
				for d := range docs {
					config.Clusters = append(config.Clusters, d*5%topics)
				}
				t.Run(fmt.Sprintf("K=%d,alpha=%v,scalar=%v", topics, priors[0], scalar), func(t *testing.T) { compareSteps(t, docs, words, config) })
			}
		}
	}
}

func compareSteps(t *testing.T, docs documents, words int, config Config) {
	want := plain.FromClusters(docs, words, config.Topics, config.Alpha, config.Eta, config.Clusters)
	f := finish(t, docs, words, config)
	for step := range 3 {
		want.Step()
		got := countsOf(t, f)
		docTopic, topicWord := dirichlets(got.Documents, config.Topics, config.Alpha), mat.DenseCopyOf(dirichlets(got.Words, config.Topics, config.Eta).T())
		reference.Near(t, "DocTopic", docTopic.RawMatrix().Data, want.DocTopic.RawMatrix().Data, 5e-5)
		reference.Near(t, "TopicWord", topicWord.RawMatrix().Data, want.TopicWord.RawMatrix().Data, 5e-5)
		reference.Equal(t, "ELBO", f.Trace()[step].ELBO, want.Terms().ELBO()/float64(SizeOf(docs, words).Tokens), 1e-5)
		want.DocTopic, want.TopicWord = docTopic, topicWord
		if _, err := f.Run(t.Context(), func(Step) {}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFallingELBOIsAnError(t *testing.T) {
	f, s := &Fit{}, &stage{phase: CAVI, limit: 9}
	f.config.Tolerance = -1
	for i, elbo := range []float64{-8, -7, -7 - maxFall/2, -7 - 2*maxFall} {
		if err := f.accept(s, elbo); (err != nil) != (i == 3) {
			t.Errorf("step %d to %v gave the error %v", i+1, elbo, err)
		}
	}
}

func TestBothWarmStartsRecoverPlantedTopics(t *testing.T) {
	c := planted.New(2, 6, 300, 400)
	config := Config{Topics: 6, Alpha: 0.1, Eta: 0.05, ClusterRounds: 4, WarmSweeps: 40, Method: CAVI, Steps: 2}
	var results [][]float32
	for _, config.Lean = range []bool{false, true} {
		counts := countsOf(t, finish(t, c.Documents, len(c.Words), config)).Words
		topics := make([][]float64, config.Topics)
		for k := range topics {
			topics[k] = mat.Col(nil, k, dirichlets(counts, config.Topics, config.Eta))
		}
		if _, worst := c.Match(topics); worst < 0.98 {
			t.Errorf("lean %v: the worst topic has a cosine of %.3f", config.Lean, worst)
		}
		results = append(results, counts)
	}
	if slices.Equal(results[0], results[1]) {
		t.Error("Lean changed nothing")
	}
}

func TestResponsibilitiesAreStoredOnlyWithinTheBudget(t *testing.T) {
	config := Config{Topics: 64, WarmSweeps: 1}
	within := Size{Documents: 1000, Words: 1000, Nonzeros: storeBudget / 4 / 64}
	beyond := within
	beyond.Nonzeros++
	if saved := within.Memory(config, 1) - beyond.Memory(config, 1); saved < storeBudget*99/100 {
		t.Errorf("one nonzero past the budget saves %d bytes", saved)
	}
}
