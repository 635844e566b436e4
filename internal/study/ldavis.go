package study

import (
	"encoding/json"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
)

// ldavis is the JSON that LDAvis's createJSON and pyLDAvis's prepare make. Its tables are stored by column.
type ldavis struct {
	Topics struct {
		X       []float64 `json:"x"`
		Y       []float64 `json:"y"`
		Topics  []int     `json:"topics"`
		Cluster []int     `json:"cluster"`
		Freq    []float64 `json:"Freq"`
	} `json:"mdsDat"`
	Terms struct {
		Term     []string  `json:"Term"`
		Freq     []float64 `json:"Freq"`
		Total    []float64 `json:"Total"`
		Category []string  `json:"Category"`
		LogProb  []float64 `json:"logprob"`
		LogLift  []float64 `json:"loglift"`
	} `json:"tinfo"`
	Tokens struct {
		Topic []int     `json:"Topic"`
		Freq  []float64 `json:"Freq"`
		Term  []string  `json:"Term"`
	} `json:"token.table"`
	R          int               `json:"R"`
	LambdaStep float64           `json:"lambda.step"`
	Plot       map[string]string `json:"plot.opts"`
	Order      []int             `json:"topic.order"`
}

func (s *Study) writeLDAvis(a *analysis, w io.Writer) error {
	const steps = 20
	layout, err := s.Map(protocol.None{})
	if err != nil {
		return err
	}
	v, overall, shown := ldavis{LambdaStep: 1.0 / steps, Plot: map[string]string{"xlab": "PC1", "ylab": "PC2"}}, a.overall(), map[int]bool{}
	top := func(scores []float64) []int {
		return slices.DeleteFunc(rank.Top(scores, 30), func(word int) bool { return overall[word] == 0 })
	}
	add := func(category string, word int, tokens, logProb, logLift float64) {
		t := &v.Terms
		t.Term, t.Category, shown[word] = append(t.Term, a.Model.Words[word]), append(t.Category, category), true
		t.Freq, t.Total, t.LogProb, t.LogLift = append(t.Freq, tokens), append(t.Total, a.frequencies[word]), append(t.LogProb, logProb), append(t.LogLift, logLift)
	}
	salient := top(a.saliency(overall))
	v.R, v.Topics.X, v.Topics.Y = len(salient), layout.X, layout.Y
	for i, word := range salient {
		add("Default", word, a.frequencies[word], float64(v.R-i), float64(v.R-i))
	}
	for k, topic := range a.topicWord {
		v.Order, v.Topics.Cluster, v.Topics.Freq = append(v.Order, k+1), append(v.Topics.Cluster, 1), append(v.Topics.Freq, 100*a.summaries[k].Usage)
		relevant := map[int]bool{}
		for step := range steps + 1 {
			for _, word := range top(diagnose.Relevance(topic, overall, float64(step)/steps)) {
				relevant[word] = true
			}
		}
		for _, word := range slices.Sorted(maps.Keys(relevant)) {
			add("Topic"+strconv.Itoa(k+1), word, a.tokens(word, k), math.Log(topic[word]), math.Log(topic[word]/overall[word]))
		}
	}
	v.Topics.Topics = v.Order
	for _, word := range slices.Sorted(maps.Keys(shown)) {
		for k := range a.topicWord {
			if t := &v.Tokens; a.tokens(word, k) >= min(0.5, a.frequencies[word]/float64(len(a.topicWord))) {
				t.Topic, t.Freq, t.Term = append(t.Topic, k+1), append(t.Freq, a.tokens(word, k)/a.frequencies[word]), append(t.Term, a.Model.Words[word])
			}
		}
	}
	return json.NewEncoder(w).Encode(v)
}

// saliency is a word's probability times how much it tells about the topic (Chuang, Manning and Heer 2012).
func (a *analysis) saliency(overall []float64) []float64 {
	scores := make([]float64, len(overall))
	for w, p := range overall {
		if p == 0 {
			scores[w] = math.Inf(-1)
			continue
		}
		for k, topic := range a.topicWord {
			scores[w] += a.summaries[k].Usage * topic[w] * math.Log(topic[w]/p)
		}
	}
	return scores
}
