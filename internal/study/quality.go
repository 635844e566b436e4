package study

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

const (
	maxTracePoints = 300
	// A topic is a duplicate from this similarity to another.
	duplicateSimilarity = 0.85
	// A topic is background from this similarity to the corpus as a whole, if it is also this evenly spread.
	backgroundSimilarity, backgroundSpread = 0.6, 0.75
	// A topic belongs to one document if that holds this part of its tokens.
	oneDocumentShare = 0.6
)

// Quality scores the topics.
func (s *Study) Quality(protocol.None) (protocol.QualityView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.QualityView{}, err
	}
	if a.scores == nil {
		a.scores = a.score()
	}
	m := a.Model
	view := protocol.QualityView{Topics: slices.Clone(a.scores), HasCoherence: a.hasItsCounts(), WarmSteps: stepsOf(m, "warm"), Alpha: stat.Mean(m.Alpha, nil), Eta: m.Eta}
	every := (len(m.Trace)-view.WarmSteps)/maxTracePoints + 1
	for i, step := range m.Trace {
		if step.ELBO != nil && ((i-view.WarmSteps)%every == 0 || i == len(m.Trace)-1) {
			view.Trace = append(view.Trace, protocol.TracePoint{Step: i + 1, ELBO: *step.ELBO})
		}
	}
	if a.Stability != nil {
		view.Seeds = len(a.Stability.Similarities)
		for _, similarities := range a.Stability.Similarities {
			for k, similarity := range similarities {
				if view.Topics[k].Stability += similarity / float64(view.Seeds); similarity >= sameTopic {
					view.Topics[k].Found++
				}
			}
		}
	}
	return view, nil
}

func (a *analysis) score() []protocol.TopicScores {
	scores, coherence := make([]protocol.TopicScores, len(a.topicWord)), make([]float64, len(a.topicWord))
	if a.hasItsCounts() {
		coherence = diagnose.Coherence(a.corpus.Documents, a.topicWord)
	}
	twins, overall := diagnose.Similarities(a.topicWord, a.topicWord), a.overall()
	for k, exclusivity := range diagnose.Exclusivity(a.topicWord) {
		twins[k][k] = -1
		scores[k] = protocol.TopicScores{Coherence: coherence[k], Exclusivity: exclusivity, Warnings: a.warnings(k, twins[k], overall)}
	}
	return scores
}

func (a *analysis) warnings(k int, similarities, overall []float64) (warnings []protocol.Warning) {
	if a.summaries[k].Unused {
		return []protocol.Warning{{Name: "Unused", Detail: "It holds almost no words beyond what the priors give it.", Remedy: "Ignore it, or fit fewer topics."}}
	}
	if twin := largest(similarities, 1)[0]; twin.Score >= duplicateSimilarity {
		warnings = append(warnings, protocol.Warning{Name: "Duplicate",
			Detail: fmt.Sprintf("Its words are nearly those of topic %d (similarity %.2f).", twin.Topic, twin.Score), Remedy: "Fit fewer topics, or drop the words that they share."})
	}
	var tokens, heaviest, shares, entropy, documents float64
	home := 0
	for d, row := range a.shares() {
		if row == nil {
			continue
		}
		count, share := float64(a.Model.DocCounts[d*len(row)+k]), float64(row[k])
		if tokens += count; count > heaviest {
			heaviest, home = count, d
		}
		shares, entropy, documents = shares+share, entropy-share*math.Log(max(share, 1e-30)), documents+1
	}
	spread := math.Exp(entropy/shares+math.Log(shares)) / documents // the effective part of the documents that use it
	if len(a.topicWord) > 2 && spread >= backgroundSpread && diagnose.Similarity(a.topicWord[k], overall) >= backgroundSimilarity {
		warnings = append(warnings, protocol.Warning{Name: "Background words",
			Detail: "It is the corpus's common words, spread over most documents.", Remedy: "Leave it to soak them up, or drop its top words and refit."})
	}
	if documents > 1 && heaviest >= oneDocumentShare*tokens && heaviest > 0 {
		warnings = append(warnings, protocol.Warning{Name: "One document",
			Detail: say.Percent(heaviest/tokens) + " of its tokens are in " + say.Quote(a.corpus.Name(home)) + ".", Remedy: "Split long texts into chunks, drop proper names, or fit fewer topics."})
	}
	return warnings
}
