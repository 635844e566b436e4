package figure

import (
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// Trace shows the ELBO at each step of a fit by the method.
func Trace(view *protocol.QualityView, method string) Figure {
	f := Figure{Title: "ELBO by step", Header: []string{"Step", "ELBO per token"}}
	switch method {
	case "svi":
		f.Caption = "The ELBO is a lower bound on the log probability of the words. SVI estimates it from one minibatch, so it is noisy."
	case "gibbs":
		f.Caption = "For Gibbs sampling this is the log probability of the words and the sampled topics. It climbs, then wanders."
	default:
		f.Caption = "The ELBO is a lower bound on the log probability of the words. Each CAVI step raises it. Do not choose the number of topics by it."
	}
	line := chart.Series{Colour: chart.Accent}
	for _, p := range view.Trace {
		line.Points = append(line.Points, chart.Point{Mark: chart.Mark{Tip: "Step " + strconv.Itoa(p.Step) + ": " + Fixed(p.ELBO, 5)}, X: float64(p.Step), Y: p.ELBO})
		f.AddRow("", strconv.Itoa(p.Step), Fixed(p.ELBO, 5))
	}
	steps := chart.Axis{Title: "step", Unit: chart.Whole}
	if view.WarmSteps > 0 {
		steps.Title = "step, after " + say.Count(view.WarmSteps, "warm-start step")
		f.Caption += " Steps 1 to " + strconv.Itoa(view.WarmSteps) + " were the warm start, which does most of the work and has no ELBO."
	}
	f.SVG = chart.Plot{Title: f.Title, X: steps, Y: chart.Axis{Title: "ELBO per token (nats)"}, Series: []chart.Series{line}}.SVG
	return f
}

// Sweep shows held-out perplexity and coherence against the number of topics.
func Sweep(view *protocol.SweepView) []Figure {
	against := func(title, caption, axis string, decimals int, score func(protocol.Trial) float64) Figure {
		f, line := Figure{Title: title, Caption: caption, Header: []string{"Topics", title}}, chart.Series{Colour: chart.Accent}
		for _, trial := range view.Trials {
			value, link := Fixed(score(trial), decimals), Link("topics", "fit", strconv.Itoa(trial.Fit))
			line.Points = append(line.Points, chart.Point{Mark: chart.Mark{Tip: say.Count(trial.Topics, "topic") + ": " + value, Link: link}, X: float64(trial.Topics), Y: score(trial)})
			f.AddRow(link, strconv.Itoa(trial.Topics), value)
		}
		f.SVG = chart.Plot{
			Title: title, X: chart.Axis{Title: "number of topics", Unit: chart.Whole}, Y: chart.Axis{Title: axis}, Series: []chart.Series{line},
			Zones: []chart.Zone{{From: float64(view.Least), To: float64(view.Most), Label: "suggested"}},
		}.SVG
		return f
	}
	return []Figure{
		against("Held-out perplexity", "How surprised the model is by documents that it has not seen. Lower is better.", "perplexity", 1,
			func(t protocol.Trial) float64 { return t.Perplexity }),
		against("Mean coherence", "How often each topic's top words share a document. Higher is better.", "NPMI", 3,
			func(t protocol.Trial) float64 { return t.Coherence }),
	}
}

// Coherence writes topic k's, or a dash where it is not known or means nothing.
func (t Topics) Coherence(view *protocol.QualityView, k int) string {
	if !view.HasCoherence || t[k].Unused {
		return "–"
	}
	return Fixed(view.Topics[k].Coherence, 2)
}

// Stability shows how closely each topic came back under other seeds.
func (t Topics) Stability(view *protocol.QualityView) Figure {
	f := Figure{
		Title: "Stability of the topics", Header: []string{"Topic", "Similarity", "Found again"},
		Caption: "The mean cosine similarity of each topic to its one-to-one match under " + say.Count(view.Seeds, "other seed") + ". It counts as found again from 0.7.",
	}
	bars := chart.Bars{Title: f.Title, Axis: chart.Axis{Title: "similarity to its match", Most: 1}}
	for k, scores := range view.Topics {
		found := strconv.Itoa(scores.Found) + " of " + strconv.Itoa(view.Seeds)
		bars.Bars = append(bars.Bars, topicBar(t[k], scores.Stability, Fixed(scores.Stability, 2)+", found again in "+found))
		f.AddRow(TopicLink(k+1), t[k].Title(), Fixed(scores.Stability, 2), found)
	}
	f.SVG = bars.SVG
	return f
}
