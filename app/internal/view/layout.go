package view

import (
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
)

// when leaves an empty node in place of what is absent, since go-app compares children by position.
func when(condition bool, make func() app.UI) app.UI {
	if !condition {
		return app.Text("")
	}
	return make()
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func each[T any](items []T, make func(index int, item T) app.UI) (all []app.UI) {
	for i, item := range items {
		all = append(all, make(i, item))
	}
	return all
}

// answered draws the worker's answer, its failure or, while it is awaited, nothing.
func answered[A any](answer *A, err error, draw func() app.UI) app.UI {
	if err != nil {
		return app.P().Class("message").Text(state.Sentence(err.Error()))
	}
	return when(answer != nil, draw)
}

func link(address, text string) app.HTMLA { return app.A().Href(address).Text(text) }

func hint(text string) app.UI { return app.P().Class("hint").Text(text) }

func heading(text string) app.UI { return app.H1().Text(text) }

func card(title string, body ...app.UI) app.HTMLSection {
	return app.Section().Class("card").Body(append([]app.UI{app.H2().Text(title)}, body...)...)
}

func row(body ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(body...) }

func stack(body ...app.UI) app.HTMLDiv { return app.Div().Class("stack").Body(body...) }

func columns(body ...app.UI) app.HTMLDiv { return app.Div().Class("columns").Body(body...) }

func empty(title, advice string, actions ...app.UI) app.UI {
	return app.Div().Class("empty").Body(heading(title), app.P().Text(advice), row(actions...))
}

// scroller lets a wide table scroll, by keyboard too.
func scroller(label string, content app.UI) app.HTMLDiv {
	return app.Div().Class("scroller").TabIndex(0).Role("group").Aria("label", label).Body(content)
}

func table(header []string, rows []app.UI) app.HTMLTable {
	headings := each(header, func(_ int, text string) app.UI { return app.Th().Scope("col").Text(text) })
	return app.Table().Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...))
}

func numberCell(text string) app.UI { return app.Td().Class("number").Text(text) }

// current marks the link to what is on show.
func current(a app.HTMLA, isCurrent bool) app.HTMLA {
	return a.Aria("current", either(isCurrent, "page", "false"))
}

// anchor wraps markup in a link.
func anchor(address, class, markup string) string {
	return `<a href="` + html.EscapeString(address) + `" class="` + class + `">` + markup + "</a>"
}

// measured is a component that watches its own width while it is on show.
type measured struct {
	app.Compo
	stopWatching func()
}

func (m *measured) OnDismount() {
	if m.stopWatching != nil {
		m.stopWatching()
	}
}
