package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// relevance is the slider's weight on probability, in hundredths. It stays as the user moves between topics.
func (p *page) relevance() int {
	if weight, err := strconv.Atoi(p.drafts["relevance"]); err == nil {
		return 100 - weight
	}
	return 100
}

func (p *page) topic(topic protocol.TopicSummary) app.UI {
	view, err := state.Ask(p.State, protocol.Topic, protocol.TopicQuery{Topic: topic.Number, Lambda: float64(p.relevance()) / 100})
	number := strconv.Itoa(topic.Number)
	summary := say.Percent(topic.Usage) + " of all tokens."
	if topic.Label == "" {
		summary += " Type above to name it."
	}
	if topic.Unused {
		summary = "Unused: the fit gave this topic almost no words, so those below mean little. Fewer topics would do."
	}
	return stack(
		link(figure.Link("topics"), "← All topics").Class("back"),
		app.Div().Body(
			app.Div().Class("topic-head").Body(
				app.H1().Aria("label", "Topic "+number).Body(app.Raw(badge(topic))),
				input("label", topic.Label).Placeholder(topic.Keywords(3)).Aria("label", "Name of topic "+number).MaxLength(80).
					OnChange(p.typed(func(label string) { p.Rename(topic.Number, label) })),
			),
			hint(summary),
		),
		answered(view, err, func() app.UI {
			return columns(
				stack(p.relevanceSlider(), p.figure(p.fitted().Words(view)), when(p.Overview.HasCorpus, func() app.UI { return p.wordDroppers(view.Words) })),
				stack(
					when(len(p.Overview.Columns) > 0, func() app.UI { return p.usageAcross(view.Topic) }),
					when(len(view.Documents) > 0, func() app.UI {
						return card("Documents that use it most", documentRows(view.Documents, say.Percent),
							link(figure.Link("list", "sort", number), "All documents, by this topic"))
					}),
					when(len(view.Related) > 0, func() app.UI {
						return card("Related topics", hint("By the cosine similarity of their words, from 0 to 1."),
							p.topicLinks(view.Related, func(score float64) string { return figure.Fixed(score, 2) }))
					}),
				),
			)
		}),
	).Class("detail")
}

func (p *page) relevanceSlider() app.UI {
	weight := figure.Fixed(float64(p.relevance())/100, 2)
	return app.Div().Body(
		app.Div().Class("slider").Body(
			app.Span().Text("Common"),
			input("relevance", strconv.Itoa(100-p.relevance())).Type("range").Min(0).Max(100).Step(5).
				Aria("label", "Relevance, from common words to distinctive ones").Aria("valuetext", "lambda "+weight).
				OnInput(p.typed(func(value string) { p.drafts["relevance"] = value })),
			app.Span().Text("Distinctive"),
		),
		hint("Relevance, λ = "+weight+": slide right to favour words that other topics seldom use."),
	)
}

func (p *page) wordDroppers(words []protocol.TopicWord) app.UI {
	return card("Drop a word", hint("Choose a word that tells you nothing, then refit."),
		app.Div().Class("chips").Body(each(words, func(_ int, w protocol.TopicWord) app.UI {
			return p.button(w.Word, func() { p.ToggleWord(w.Word) }).Aria("label", "Drop "+w.Word).
				Aria("pressed", strconv.FormatBool(slices.Contains(p.Overview.Dropped, w.Word)))
		})...))
}

func (p *page) usageAcross(topic int) app.UI {
	view, err := state.Ask(p.State, protocol.Groups, protocol.GroupsQuery{Column: p.column()})
	return answered(view, err, func() app.UI { return p.figure(p.fitted().Across(view, topic)) })
}
