package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func (p *page) words() app.UI {
	search := p.Address.Get("word")
	view, err := state.Ask(p.State, protocol.Word, search)
	return stack(
		p.search("Search for a word", "word"),
		answered(view, err, func() app.UI {
			others := "Words that hold " + say.Quote(search)
			if strings.TrimSpace(search) == "" {
				others = "The most frequent words"
			}
			return stack(p.word(view), when(len(view.Similar) > 0, func() app.UI {
				return card(others, app.Div().Class("chips").Body(each(view.Similar, func(_ int, word string) app.UI { return link(figure.WordLink(word), word) })...))
			}))
		}),
	)
}

func (p *page) word(view *protocol.WordView) app.UI {
	switch {
	case strings.TrimSpace(view.Word) == "":
		return app.H1().Class("unseen").Text("Find a word")
	case !view.Found && view.Dropped:
		return app.Div().Body(heading(view.Word), hint("You dropped this word. Bring it back under Data."))
	case !view.Found:
		return app.Div().Body(heading(view.Word), hint("The model has no such word. It may be a stop word, or too rare or common to count."))
	}
	uses := say.Count(view.Tokens, "token")
	if view.Documents > 0 {
		uses += " in " + say.Count(view.Documents, "document")
	}
	return stack(
		row(heading(view.Word), hint(uses), when(p.Overview.HasCorpus, func() app.UI { return p.dropper(view.Word) })),
		columns(
			p.figure(p.fitted().Shares("Topics of "+say.Quote(view.Word), "share of its tokens", view.Topics)),
			when(len(view.Uses) > 0, func() app.UI {
				return card("Documents that use it most", documentRows(view.Uses, func(n float64) string { return say.Count(int(n), "time") }))
			}),
		),
	)
}
