package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func message(class, text string, actions ...app.UI) app.HTMLDiv {
	return app.Div().Class("message", class).Body(app.P().Text(text), row(actions...))
}

func (p *page) messages() app.UI {
	return app.Div().Class("messages").Body(
		app.Div().Role("alert").Body(
			when(p.Failure != "", func() app.UI { return message("failure", p.Failure, p.button("Dismiss", p.Dismiss)) }),
			when(p.Question != nil, p.question),
			when(p.Storage.Trouble != "", func() app.UI { return message("failure", p.Storage.Trouble) }),
		),
		app.Div().Role("status").Body(
			when(p.window.Update != nil, p.update),
			app.Div().Body(each(p.Notices, func(i int, notice string) app.UI {
				return message("", notice, p.button("Dismiss", func() { p.Notices = append(p.Notices[:i:i], p.Notices[i+1:]...) }))
			})...),
			when(p.Fit() != nil && p.Task == nil && p.View() != "learn" && p.View() != "open", p.staleness),
		),
	)
}

func (p *page) update() app.UI {
	return message("", "A new version of Topoi is ready. Your saved projects will open in it.",
		p.button("Reload now", p.window.Update).ID("update").Class("primary"), p.button("Later", func() { p.window.Update = nil }))
}

func (p *page) question() app.UI {
	q, class := p.Question, "failure"
	if q.Asks {
		class = "question"
	}
	answer := func(label, preview string, choose func()) app.UI {
		return app.Button().Type("button").Class("answer").OnClick(p.do(choose)).Body(
			app.Strong().Text(label), when(preview != "", func() app.UI { return app.Span().Text(preview) }))
	}
	answers := each(q.Answers, func(_ int, a protocol.Answer) app.UI {
		return answer(a.Label, a.Preview, func() { q.Answer(a.Choice) })
	})
	if q.AsMetadata != nil {
		answers = append([]app.UI{answer("Add it to the open documents as metadata", "Its rows match the documents of "+p.Overview.Name+".", q.AsMetadata)}, answers...)
	}
	return app.Div().Class("message", class).Body(
		app.P().Text(state.Sentence(q.Message)),
		row(p.button(either(q.Asks, "Cancel", "Dismiss"), p.Dismiss)),
		when(len(answers) > 0, func() app.UI { return app.Div().Class("answers").Body(answers...) }),
	)
}

// staleness says why the topics on show are not those that a fit would now give.
func (p *page) staleness() app.UI {
	fit := p.Fit()
	dropped := slices.DeleteFunc(slices.Clone(p.Overview.Dropped), func(word string) bool { return slices.Contains(fit.Dropped, word) })
	switch {
	case fit.OutOfDate:
		text, undo := "These topics are out of date: the data has changed.", app.UI(nil)
		if len(dropped) > 0 {
			last := dropped[len(dropped)-1]
			text = "These topics are out of date. Dropped words: " + say.Some(dropped) + "."
			undo = p.button("Undo", func() { p.ToggleWord(last) }).ID("undo").Aria("label", "Undo: bring back "+last)
		}
		return message("stale", text+" A refit starts from these topics and keeps their names.",
			p.button("Refit", func() { p.StartFit(protocol.Refit) }).ID("refit").Class("primary"), undo)
	case p.Overview.HasCorpus && p.SettingsChanged():
		return message("stale", "These topics are out of date: the settings have changed. Press Fit to use them.")
	case fit.Stopped && fit.CanContinue:
		return message("stale", "The fit was stopped. These are its topics so far.", p.continuer().Class("primary"))
	}
	return app.Text("")
}

func (p *page) continuer() app.HTMLButton {
	return p.button("Continue", func() { p.StartFit(protocol.Continue) }).ID("continue")
}
