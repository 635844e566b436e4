package view

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/say"
)

const shownShares = 12

func (p *page) document(number int) app.UI {
	view, err := state.Ask(p.State, protocol.Document, protocol.DocumentQuery{Document: number, Page: p.Number("page")})
	return answered(view, err, func() app.UI {
		facts := []string{say.Count(view.Tokens, "token")}
		for c, value := range view.Metadata {
			if value != "" && c < len(p.Overview.Columns) {
				facts = append(facts, p.Overview.Columns[c].Name+": "+value)
			}
		}
		var shares []protocol.Scored
		for _, k := range rank.Top(view.Shares, shownShares) {
			shares = append(shares, protocol.Scored{Topic: k + 1, Score: view.Shares[k]})
		}
		neighbour := func(label string, to int) app.UI {
			return when(to >= 1 && to <= p.Overview.Documents, func() app.UI { return link(figure.DocumentLink(to), label) })
		}
		return stack(
			app.Div().Body(row(heading(view.Name), neighbour("← Previous", view.Document-1), neighbour("Next →", view.Document+1)), hint(strings.Join(facts, " · "))),
			columns(
				p.passage(view),
				stack(
					when(shares == nil, func() app.UI { return hint("This document has no counted words, so it has no shares.") }),
					when(shares != nil, func() app.UI { return p.figure(p.fitted().Shares("Its topics", "share of the document", shares)) }),
					when(len(view.Similar) > 0, func() app.UI {
						return card("Similar documents", hint("By how much of their topic shares they have in common."), documentRows(view.Similar, say.Percent))
					}),
				),
			).Class("wide-first"),
		)
	})
}

// passage tints every word, or those of the one topic that the user has picked.
func (p *page) passage(view *protocol.DocumentView) app.UI {
	only, title := p.Number("only"), "Its most frequent words"
	if p.Overview.HasTexts {
		title = "The text"
	}
	var markup strings.Builder
	tokens := make([]float64, len(p.fitted()))
	for _, span := range view.Passage {
		text := html.EscapeString(span.Text)
		if span.Count > 0 {
			text += " <small>" + say.Number(span.Count) + "</small>"
		}
		if span.Topic > 0 {
			tokens[span.Topic-1] += float64(max(span.Count, 1))
		}
		if span.Topic > 0 && (only == 0 || only == span.Topic) {
			topic := p.fitted()[span.Topic-1]
			text = `<span class="` + hue(topic) + `" data-go="` + html.EscapeString(figure.WordLink(span.Word)) + `" title="Topic ` + html.EscapeString(topic.Title()) + `">` + text + "</span>"
		}
		if markup.WriteString(text); span.Count > 0 {
			markup.WriteString("  ")
		}
	}
	var keys []app.UI
	for _, k := range rank.Top(tokens, shownShares/2) {
		if topic, isOnly := p.fitted()[k], only == k+1; tokens[k] > 0 {
			keys = append(keys, p.button(say.Clip(topic.Title(), 32), func() { p.Set("only", either(isOnly, "", strconv.Itoa(k+1))) }).
				Class(hue(topic)).Aria("pressed", strconv.FormatBool(isOnly)))
		}
	}
	return card(title,
		hint("Each counted word is tinted by the topic that most likely gave it. Choose a topic to tint it alone."),
		app.Div().Class("chips keys").Body(keys...),
		app.Raw(`<p class="passage" dir="auto">`+markup.String()+"</p>"),
		p.pager(view.Pages, func(at int) string { return "Page " + say.Number(at+1) + " of " + say.Number(view.Pages) }),
	)
}
