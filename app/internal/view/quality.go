package view

import (
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

func (p *page) quality() app.UI {
	view, err := state.Ask(p.State, protocol.Quality, protocol.None{})
	return answered(view, err, func() app.UI {
		fit := p.Fit()
		return stack(
			heading("How good is this fit?"),
			columns(
				p.scores(view),
				stack(
					when(len(view.Trace) > 0, func() app.UI { return p.figure(figure.Trace(view, fit.Settings.Method)) }),
					row(hint(fit.Outcome+". Priors: alpha "+figure.Fixed(view.Alpha, 3)+" on average, eta "+figure.Fixed(view.Eta, 3)+"."), when(fit.CanContinue && !fit.Stopped && p.Task == nil, func() app.UI { return p.continuer() })),
				),
			).Class("wide-first"),
			when(p.Overview.HasCorpus, p.sweep),
			when(p.Overview.HasCorpus, func() app.UI { return p.stability(view) }),
		)
	})
}

func (p *page) scores(view *protocol.QualityView) app.UI {
	rows := each(view.Topics, func(k int, scores protocol.TopicScores) app.UI {
		topic, coherence := p.fitted()[k], p.fitted().Coherence(view, k)
		markup := "<div>" + anchor(figure.TopicLink(k+1), "plain", badge(topic)+" "+html.EscapeString(topic.Name()))
		for _, w := range scores.Warnings {
			markup += `<p class="warning"><strong>` + html.EscapeString(w.Name) + ".</strong> " + html.EscapeString(w.Detail+" "+w.Remedy) + "</p>"
		}
		return app.Tr().Body(app.Td().Body(app.Raw(markup+"</div>")), numberCell(coherence), numberCell(figure.Fixed(scores.Exclusivity, 2)))
	})
	return card("Each topic",
		hint("Coherence (NPMI, −1 to 1) is how often its top words share a document. Exclusivity (0 to 1) is how far they belong to it alone. Higher is better."),
		table([]string{"Topic", "Coherence", "Exclusivity"}, rows).Class("scores"))
}

func (p *page) sweep() app.UI {
	field, start := p.draft("sweep", protocol.DefaultSweep, p.Sweep)
	sweep := p.Overview.Sweep
	return card("How many topics?",
		hint("Fits each number, with some documents held out to test it. Type a list, or a range such as 2-12."),
		row(field.Aria("label", "Numbers of topics to try"), p.button("Compare", start).ID("sweep")),
		when(sweep != nil, func() app.UI {
			return stack(
				app.P().ID("advice").Text(sweep.Advice+" Choose a point to open that fit."),
				columns(p.figures(figure.Sweep(sweep)...)...),
			)
		}),
	).Class("ruled")
}

func (p *page) stability(view *protocol.QualityView) app.UI {
	field, start := p.draft("seeds", "5", p.CheckStability)
	return card("Is this topic real?",
		hint("Refits under other seeds. A topic that comes back each time is in the data, and not an accident of the start."),
		row(app.Label().Class("inline").Body(app.Text("Seeds"), field.Attr("inputmode", "numeric")), p.button("Check stability", start).ID("stability")),
		when(view.Seeds > 0, func() app.UI { return columns(p.figure(p.fitted().Stability(view))) }),
	).Class("ruled")
}
