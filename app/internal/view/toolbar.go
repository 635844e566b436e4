package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func (p *page) toolbar() app.UI {
	o := p.Overview
	return app.Div().Class("toolbar").Body(
		app.Div().Class("corpus").Body(
			app.Strong().Text(o.Name),
			link(figure.Link("data"), say.Count(o.Documents, "document")+", "+say.Count(o.Words, "word")+", "+say.Count(o.Tokens, "token")),
			when(len(o.Notices) > 0, func() app.UI { return link(figure.Link("data"), say.Count(len(o.Notices), "notice")).Class("badge") }),
		),
		when(o.HasCorpus, func() app.UI {
			return row(
				app.Label().Class("inline").Body(app.Text("Topics"), p.setting("topics").Attr("inputmode", "numeric")),
				p.button("Fit", p.fit).ID("fit").Class("primary"),
				p.unfolder("Settings", "settings"),
			)
		}),
		when(o.HasCorpus && p.open["settings"], p.settings),
	)
}

func (p *page) fit() {
	if p.StartFit(protocol.Afresh); p.View() == "open" {
		p.window.Go(figure.Link("topics"))
	}
}

func (p *page) setting(key string) app.HTMLInput {
	return input(key, p.Form[key]).OnInput(p.typed(func(text string) { p.Form[key] = text })).OnKeyDown(p.entered(p.fit))
}

func (p *page) settings() app.UI {
	menu := func(key string, options ...option) app.UI {
		return p.menu(key, p.Form[key], options, func(value string) { p.Form[key] = value })
	}
	return app.Div().Class("settings").Body(
		explained("Preset", "Standard needs no tuning. Textbook is plain CAVI with alpha 20 and eta 1.",
			menu("preset", option{"standard", "Standard"}, option{"quick", "Quick"}, option{"textbook", "Textbook"})),
		explained("Method", "CAVI uses all documents at each step, SVI a batch. Gibbs samples.",
			menu("method", option{"cavi", "CAVI"}, option{"svi", "SVI"}, option{"gibbs", "Gibbs"})),
		explained("Seed", "The same seed gives the same topics.", p.setting("seed")),
		explained("Alpha", "Smaller gives each document fewer topics.", p.setting("alpha").Placeholder("automatic")),
		explained("Eta", "Smaller gives each topic fewer words.", p.setting("eta").Placeholder("automatic")),
		explained("Steps", "The most steps after any warm start.", p.setting("steps").Placeholder("automatic")),
		explained("Threads", "They change the time, not the topics.", p.setting("threads").Placeholder("automatic")),
	)
}

// progress announces a task by its title, which does not change at every step.
func (p *page) progress() app.UI {
	announcement := ""
	switch {
	case p.Task != nil:
		announcement = p.Task.Title
		if quarters := int(4 * p.Task.Share); quarters > 0 {
			announcement += ", " + strconv.Itoa(25*quarters) + "%"
		}
	case p.Fit() != nil:
		announcement = say.Count(len(p.Fit().Topics), "topic") + ". " + p.Fit().Outcome
	}
	return app.Div().Class("status").Body(
		app.Span().Class("unseen").Role("status").Text(announcement),
		when(p.Task != nil, func() app.UI {
			return app.Div().Class("task").Body(
				app.Progress().Max(1).Value(p.Task.Share).Aria("label", p.Task.Title),
				app.Span().Text(p.Task.Label),
				p.button("Stop", p.Stop).ID("stop"),
			)
		}),
	)
}
