// Package plain is one step of CAVI for LDA in float64, written to be read.
// The tuned engine is tested against it, and the lessons show its numbers.
package plain

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/mathext"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// State holds the variational parameters: a Dirichlet for each document's shares and for each topic's words.
type State struct {
	Documents  [][]corpus.Entry
	Alpha, Eta float64
	DocTopic   *mat.Dense // documents x topics
	TopicWord  *mat.Dense // topics x words
	// Responsibilities says, for each entry of each document, how its tokens are shared among the topics.
	Responsibilities [][][]float64
}

// FromClusters returns the state in which each topic holds the words of one cluster of documents.
func FromClusters(documents [][]corpus.Entry, words, topics int, alpha, eta float64, clusters []int) *State {
	s := &State{
		Documents: documents, Alpha: alpha, Eta: eta,
		DocTopic: filled(len(documents), topics, alpha), TopicWord: filled(topics, words, eta),
	}
	for d, document := range documents {
		topic := s.TopicWord.RawRowView(clusters[d])
		for _, e := range document {
			topic[e.Word] += float64(e.Count)
		}
	}
	// With all logs equal, every responsibility starts at 1/K.
	s.setResponsibilities(filled(len(documents), topics, 0), filled(topics, words, 0))
	return s
}

// Step is one round of coordinate ascent. No part of it can lower the ELBO.
func (s *State) Step() {
	s.UpdateResponsibilities()
	s.UpdateDocTopic()
	s.UpdateTopicWord()
}

// UpdateResponsibilities sets r[d,v,k] = softmax over k of (E log DocTopic[d,k] + E log TopicWord[k,v]).
func (s *State) UpdateResponsibilities() {
	s.setResponsibilities(ExpectedLogs(s.DocTopic), ExpectedLogs(s.TopicWord))
}

func (s *State) setResponsibilities(logShares, logWords *mat.Dense) {
	s.Responsibilities = make([][][]float64, len(s.Documents))
	for d, document := range s.Documents {
		for _, e := range document {
			r := mat.Col(nil, int(e.Word), logWords)
			floats.Add(r, logShares.RawRowView(d))
			normaliser := floats.LogSumExp(r)
			for k := range r {
				r[k] = math.Exp(r[k] - normaliser)
			}
			s.Responsibilities[d] = append(s.Responsibilities[d], r)
		}
	}
}

// UpdateDocTopic sets DocTopic[d,k] = alpha + sum over v of count[d,v] r[d,v,k].
func (s *State) UpdateDocTopic() {
	documents, topics := s.DocTopic.Dims()
	s.DocTopic = filled(documents, topics, s.Alpha)
	s.eachShare(func(d, _, k int, count, r float64) { s.DocTopic.RawRowView(d)[k] += count * r })
}

// UpdateTopicWord sets TopicWord[k,v] = eta + sum over d of count[d,v] r[d,v,k].
func (s *State) UpdateTopicWord() {
	topics, words := s.TopicWord.Dims()
	s.TopicWord = filled(topics, words, s.Eta)
	s.eachShare(func(_, v, k int, count, r float64) { s.TopicWord.RawRowView(k)[v] += count * r })
}

func (s *State) eachShare(visit func(d, v, k int, count, r float64)) {
	for d, document := range s.Documents {
		for i, e := range document {
			for k, r := range s.Responsibilities[d][i] {
				visit(d, int(e.Word), k, float64(e.Count), r)
			}
		}
	}
}

// Terms are the parts of the evidence lower bound.
type Terms struct {
	Entropy, ExpectedLogTopic, ExpectedLogWord, KLDocTopic, KLTopicWord float64
}

// ELBO is the bound on the log probability of the word sequence.
func (t Terms) ELBO() float64 {
	return t.Entropy + t.ExpectedLogTopic + t.ExpectedLogWord - t.KLDocTopic - t.KLTopicWord
}

// Terms returns the parts of the ELBO at the current state.
func (s *State) Terms() Terms {
	logShares, logWords := ExpectedLogs(s.DocTopic), ExpectedLogs(s.TopicWord)
	t := Terms{KLDocTopic: divergence(s.DocTopic, logShares, s.Alpha), KLTopicWord: divergence(s.TopicWord, logWords, s.Eta)}
	s.eachShare(func(d, v, k int, count, r float64) {
		if r > 0 {
			t.Entropy -= count * r * math.Log(r)
		}
		t.ExpectedLogTopic += count * r * logShares.At(d, k)
		t.ExpectedLogWord += count * r * logWords.At(k, v)
	})
	return t
}

// ExpectedLogs returns E log p = digamma(q) - digamma(sum of q) for the Dirichlet in each row.
func ExpectedLogs(dirichlets *mat.Dense) *mat.Dense {
	logs := mat.DenseCopyOf(dirichlets)
	for i := range logs.RawMatrix().Rows {
		row := logs.RawRowView(i)
		total := Digamma(floats.Sum(row))
		for j, q := range row {
			row[j] = Digamma(q) - total
		}
	}
	return logs
}

// divergence sums KL(q || prior) = logB(prior) - logB(q) + sum of (q - prior) E log p over the rows q.
func divergence(dirichlets, expectedLogs *mat.Dense, prior float64) float64 {
	rows, columns := dirichlets.Dims()
	total := float64(rows) * logBeta(filled(1, columns, prior).RawRowView(0))
	for i := range rows {
		q := dirichlets.RawRowView(i)
		total -= logBeta(q)
		for j := range q {
			total += (q[j] - prior) * expectedLogs.At(i, j)
		}
	}
	return total
}

func logBeta(q []float64) float64 {
	total, _ := math.Lgamma(floats.Sum(q))
	total = -total
	for _, component := range q {
		term, _ := math.Lgamma(component)
		total += term
	}
	return total
}

// Digamma is gonum's, after the recurrence has moved x to where that is good to 1e-14.
func Digamma(x float64) float64 {
	shift := 0.0
	for ; x < 20; x++ {
		shift += 1 / x
	}
	return mathext.Digamma(x) - shift
}

func filled(rows, columns int, value float64) *mat.Dense {
	m := mat.NewDense(rows, columns, nil)
	floats.AddConst(value, m.RawMatrix().Data)
	return m
}
