package view

import (
	"html"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

const listedWords = 8

func (p *page) topics() app.UI {
	// A phone shows the list or, once one is chosen, the topic.
	number, class := p.Number("topic"), "chosen"
	if number < 1 || number > len(p.fitted()) {
		number, class = 1, ""
	}
	return app.Div().Class("topics", class).Body(
		app.Div().Class("side").Body(topicList(p.fitted(), number), p.fitNote()),
		p.topic(p.fitted()[number-1]),
	)
}

func (p *page) forming(topics []protocol.TopicSummary) app.UI {
	return app.Div().Class("topics").Body(
		app.Div().Class("side").Body(topicList(topics, 0)),
		empty("The topics are forming", "They start as rough clusters and sharpen at each step. Stop keeps what there is so far."),
	)
}

// topicList has no links while no topic can be chosen.
func topicList(topics []protocol.TopicSummary, chosen int) app.UI {
	most := 0.0
	for _, topic := range topics {
		most = max(most, topic.Usage)
	}
	return app.Ol().Class("topic-list").Aria("label", "Topics, the most used first").Body(each(topics, func(_ int, topic protocol.TopicSummary) app.UI {
		entry := app.A().Body(app.Raw(topicEntry(topic, most)))
		if chosen > 0 {
			entry = current(entry.Href(figure.TopicLink(topic.Number)), topic.Number == chosen)
		}
		return app.Li().DataSet("topic", topic.Number).Body(entry)
	})...)
}

func topicEntry(topic protocol.TopicSummary, most float64) string {
	words := html.EscapeString(topic.Keywords(listedWords))
	if topic.Unused {
		words = "<em>unused</em>"
	}
	if topic.Label != "" {
		words = "<strong>" + html.EscapeString(topic.Label) + "</strong> " + words
	}
	return `<div class="entry">` + badge(topic) + ` <span class="words" dir="auto">` + words + `</span> <span class="usage">` + say.Percent(topic.Usage) +
		`</span><svg aria-hidden="true"><rect height="100%" rx="2" width="` + figure.Percent(topic.Usage/max(most, 1e-9)) + `" fill="` + figure.Colour(topic) + `"></rect></svg></div>`
}

func hue(topic protocol.TopicSummary) string {
	if topic.Unused {
		return "tint"
	}
	return "tint hue" + strconv.Itoa(chart.Hue(topic.Number))
}

func badge(topic protocol.TopicSummary) string {
	return `<span class="topic-number ` + hue(topic) + `">` + strconv.Itoa(topic.Number) + "</span>"
}

// topicLinks lists topics, each with its score.
func (p *page) topicLinks(scored []protocol.Scored, write func(score float64) string) app.UI {
	markup := `<div class="topic-links">`
	for _, s := range scored {
		topic := p.fitted()[s.Topic-1]
		markup += anchor(figure.TopicLink(s.Topic), "", badge(topic)+" <span>"+html.EscapeString(say.Clip(topic.Name(), 40))+"</span> <small>"+write(s.Score)+"</small>")
	}
	return app.Raw(markup + "</div>")
}

func (p *page) fitNote() app.UI {
	fit, outcome := p.Fit(), p.Fit().Outcome
	if fit.Seconds > 0 {
		outcome += "; " + figure.Fixed(fit.Seconds, 1) + "\u00a0s"
	}
	var fits []option
	for _, entry := range p.Overview.Fits {
		fits = append(fits, option{strconv.Itoa(entry.ID), entry.Description})
	}
	return app.Div().Class("fit-note").Body(
		hint("A topic is a set of words that tend to occur together. Its percentage is its share of all tokens."),
		app.P().ID("outcome").Class("hint").DataSet("kernel", fit.Kernel).Text(outcome+"."),
		when(len(fits) > 1, func() app.UI {
			return labelled("Return to a fit", p.menu("fits", strconv.Itoa(fit.ID), fits, func(id string) {
				n, _ := strconv.Atoi(id)
				p.SelectFit(n)
			}))
		}),
	)
}

func (p *page) topicMap() app.UI {
	view, err := state.Ask(p.State, protocol.Map, protocol.None{})
	return answered(view, err, func() app.UI {
		return app.Div().Body(app.H1().Class("unseen").Text("Map of the topics"), columns(p.figures(p.fitted().Map(view), p.fitted().Usage())...).Class("wide-first"))
	})
}
