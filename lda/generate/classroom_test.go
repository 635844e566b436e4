package generate

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/shared/reference"
)

type fraction struct{ Value float64 }

func values(rows ...[]fraction) (all []float64) {
	for _, f := range slices.Concat(rows...) {
		all = append(all, f.Value)
	}
	return all
}

// classroom is a small model with exact answers. The file numbers everything from 1.
type classroom struct {
	Name        string
	Words       int `json:"num_words"`
	Alpha, Grid []float64
	Eta         float64
	Observed    []struct{ Doc, Word int }
	Prior       struct {
		beliefs
		Word, Topic []fraction
		WordTopic   [][]fraction `json:"word_topic"`
	}
	Posterior struct {
		beliefs
		Evidence    fraction
		LogEvidence float64 `json:"log_evidence"`
		Topic       [][]fraction
		TopicWord   [][]fraction `json:"topic_word_mean"`
		NextWord    []struct {
			Doc         int
			Probability []fraction
		} `json:"next_word"`
		Assignments []struct {
			Topics      []int
			Probability fraction
		}
	}
}

type beliefs struct {
	SameTopic []struct {
		I, J        int
		Probability fraction
	} `json:"same_topic"`
	Theta []struct {
		Doc, Topic     int
		Mean, Variance fraction
		Density, CDF   []float64
		Mixture        []struct {
			Weight fraction
			A, B   float64
		} `json:"beta_mixture"`
	}
}

func eachClassroom(t *testing.T, test func(t *testing.T, c classroom, p Prior, tokens []Token)) {
	cases := reference.Load[struct{ Cases []classroom }](t, "classroom").Cases
	if len(cases) != 3 {
		t.Fatalf("%d cases", len(cases))
	}
	for _, c := range cases {
		var tokens []Token
		for _, o := range c.Observed {
			tokens = append(tokens, Token{o.Doc - 1, o.Word - 1})
		}
		t.Run(c.Name, func(t *testing.T) { test(t, c, Prior{c.Alpha, c.Eta, c.Words}, tokens) })
	}
}

const rounding = 1e-12

func (b beliefs) checkMoments(t *testing.T, p *Posterior, tolerance float64) {
	for _, same := range b.SameTopic {
		reference.Equal(t, fmt.Sprint("same topic ", same.I, same.J), p.SameTopic(same.I-1, same.J-1), same.Probability.Value, tolerance)
	}
	for _, want := range b.Theta {
		share := p.Share(max(want.Doc-1, 0), want.Topic-1)
		reference.Near(t, "mean and variance", []float64{share.Mean(), share.Variance()}, []float64{want.Mean.Value, want.Variance.Value}, tolerance)
	}
}

func (b beliefs) checkCurves(t *testing.T, grid []float64, p *Posterior) {
	for _, want := range b.Theta {
		share := p.Share(max(want.Doc-1, 0), want.Topic-1)
		for i, x := range grid {
			reference.Near(t, fmt.Sprint("density and CDF at ", x), []float64{share.Density(x), share.CDF(x)}, []float64{want.Density[i], want.CDF[i]}, 1e-10)
		}
		slices.SortFunc(share, func(a, b Beta) int { return cmp.Compare(a.A, b.A) })
		for i, b := range want.Mixture {
			reference.Near(t, "mixture", []float64{share[i].Weight, share[i].A, share[i].B}, []float64{b.Weight.Value, b.A, b.B}, rounding)
		}
	}
}

// checkPosition compares a table of topics by words, and its margins, with the prior at one position.
func (c classroom) checkPosition(t *testing.T, joint [][]float64, tolerance float64) {
	reference.Near(t, "word", wordMargin(joint), values(c.Prior.Word), tolerance)
	for k, row := range joint {
		reference.Equal(t, "topic", floats.Sum(row), c.Prior.Topic[k].Value, tolerance)
		for w, chance := range row {
			reference.Equal(t, "word and topic", chance, c.Prior.WordTopic[w][k].Value, tolerance)
		}
	}
}

func wordMargin(joint [][]float64) []float64 {
	margin := make([]float64, len(joint[0]))
	for _, row := range joint {
		floats.Add(margin, row)
	}
	return margin
}

func (c classroom) checkPosterior(t *testing.T, p *Posterior, tolerance float64) {
	want := c.Posterior
	want.checkMoments(t, p, tolerance)
	for i, topic := range want.Topic {
		reference.Near(t, fmt.Sprint("topic of word ", i+1), p.Topic(i), values(topic), tolerance)
	}
	for _, next := range want.NextWord {
		reference.Near(t, "next word", wordMargin(p.Next(next.Doc-1)), values(next.Probability), tolerance)
	}
	reference.Near(t, "topics", slices.Concat(p.TopicWord()...), values(want.TopicWord...), tolerance)
	for _, joint := range want.Assignments {
		chance := 0.0
		for _, a := range p.Assignments {
			if slices.EqualFunc(a.Topics, joint.Topics, func(from0, from1 int) bool { return from0+1 == from1 }) {
				chance += a.Probability
			}
		}
		reference.Equal(t, fmt.Sprint("assignment ", joint.Topics), chance, joint.Probability.Value, tolerance)
	}
}

func exact(t *testing.T, p Prior, tokens []Token) (*Posterior, float64) {
	t.Helper()
	posterior, evidence, err := p.Exact(tokens)
	if err != nil {
		t.Fatal(err)
	}
	return posterior, evidence
}

func TestExactPrior(t *testing.T) {
	eachClassroom(t, func(t *testing.T, c classroom, p Prior, tokens []Token) {
		nothing, _ := exact(t, p, nil)
		c.checkPosition(t, nothing.Next(0), rounding)
		c.Prior.checkCurves(t, c.Grid, nothing)
		for i := range tokens {
			tokens[i].Word = Unseen
		}
		unseen, evidence := exact(t, p, tokens)
		c.Prior.checkMoments(t, unseen, rounding)
		reference.Equal(t, "evidence of nothing", evidence, 1, rounding)
	})
}

func TestExactPosterior(t *testing.T) {
	eachClassroom(t, func(t *testing.T, c classroom, p Prior, tokens []Token) {
		posterior, evidence := exact(t, p, tokens)
		reference.Near(t, "evidence", []float64{evidence, math.Log(evidence)}, []float64{c.Posterior.Evidence.Value, c.Posterior.LogEvidence}, rounding)
		c.checkPosterior(t, posterior, rounding)
		c.Posterior.checkCurves(t, c.Grid, posterior)
	})
}

// A frequency in so many independent samples has a standard error of at most 0.0025. The tests allow four.
const samples, monteCarloError = 40_000, 0.01

func (b beliefs) checkDraws(t *testing.T, grid []float64, draws func(document int) [][]float64) {
	for _, want := range b.Theta {
		var shares []float64
		for _, draw := range draws(max(want.Doc-1, 0)) {
			shares = append(shares, draw[want.Topic-1])
		}
		slices.Sort(shares)
		for i, x := range grid {
			reference.Equal(t, fmt.Sprint("sampled CDF at ", x), stat.CDF(x, stat.Empirical, shares, nil), want.CDF[i], monteCarloError)
		}
	}
}

func TestForwardSamplesAgreeWithThePrior(t *testing.T) {
	eachClassroom(t, func(t *testing.T, c classroom, p Prior, _ []Token) {
		random, joint, same := rand.New(rand.NewPCG(1, 2)), make([][]float64, len(p.Alpha)), 0.0
		for k := range joint {
			joint[k] = make([]float64, p.Words)
		}
		var draws [][]float64
		for range samples {
			topics, shares := p.DrawTopics(random), p.DrawShares(random)
			topic, word := DrawWord(random, topics, shares)
			if second, _ := DrawWord(random, topics, shares); second == topic {
				same += 1.0 / samples
			}
			joint[topic][word] += 1.0 / samples
			draws = append(draws, shares)
		}
		c.checkPosition(t, joint, monteCarloError)
		reference.Equal(t, "same topic", same, c.Prior.SameTopic[0].Probability.Value, monteCarloError)
		c.Prior.checkDraws(t, c.Grid, func(int) [][]float64 { return draws })
	})
}

func TestMetropolisAgreesWithThePosterior(t *testing.T) {
	eachClassroom(t, func(t *testing.T, c classroom, p Prior, tokens []Token) {
		random := rand.New(rand.NewPCG(3, 4))
		posterior, acceptance, err := p.Metropolis(random, tokens, Chain{Samples: samples, Lag: 30, BurnIn: 100})
		if err != nil || len(posterior.Assignments) != samples || acceptance <= 0.5 || acceptance >= 1 {
			t.Fatalf("acceptance %v, error %v", acceptance, err)
		}
		c.checkPosterior(t, posterior, monteCarloError)
		c.Posterior.checkDraws(t, c.Grid, func(document int) [][]float64 { return posterior.DrawShares(random, document) })
	})
}
