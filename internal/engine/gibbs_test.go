package engine

import (
	"fmt"
	"math"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/generate"
)

// The largest standard error of a frequency in 100,000 independent sweeps is 0.0016.
func TestGibbsAgreesWithTheEnumeratedPosterior(t *testing.T) {
	const sweeps, tolerance = 100_000, 0.005
	docs := documents{{{Word: 0, Count: 2}, {Word: 1, Count: 1}}, {{Word: 1, Count: 1}, {Word: 2, Count: 1}}}
	var tokens []generate.Token
	for d, document := range docs {
		for _, e := range document {
			for range e.Count {
				tokens = append(tokens, generate.Token{Document: d, Word: int(e.Word)})
			}
		}
	}
	exact, evidence, err := generate.Prior{Alpha: []float64{0.7, 0.7}, Eta: 0.4, Words: 4}.Exact(tokens)
	if err != nil {
		t.Fatal(err)
	}
	f, err := New(t.Context(), docs, 4, Config{Topics: 2, Alpha: 0.7, Eta: 0.4, Method: Gibbs, Steps: sweeps})
	if err != nil {
		t.Fatal(err)
	}
	// Exact lists the assignments in the order of their binary numbers.
	seen, joints := make([]float64, len(exact.Assignments)), make([]float64, len(exact.Assignments))
	if _, err := f.Run(t.Context(), func(step Step) {
		number := 0
		for _, k := range f.current.method.(*gibbs).topicOf {
			number = 2*number + int(k)
		}
		seen[number] += 1.0 / sweeps
		joints[number] = step.ELBO * float64(len(tokens))
	}); err != nil {
		t.Fatal(err)
	}
	for i, a := range exact.Assignments {
		reference.Equal(t, fmt.Sprint("frequency of ", a.Topics), seen[i], a.Probability, tolerance)
		reference.Equal(t, fmt.Sprint("log joint of ", a.Topics), joints[i], math.Log(a.Probability*evidence), 1e-5)
	}
}
