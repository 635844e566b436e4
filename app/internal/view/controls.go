package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// on returns a handler with a scope of its own. Without one, go-app would keep the first render's closure.
func (p *page) on(handle func(event app.Value)) (app.EventHandler, int) {
	p.handlers++
	return func(_ app.Context, event app.Event) {
		handle(event)
		p.Revision++
	}, p.handlers
}

func (p *page) do(action func()) (app.EventHandler, int) { return p.on(func(app.Value) { action() }) }

func (p *page) typed(take func(value string)) (app.EventHandler, int) {
	return p.on(func(event app.Value) { take(event.Get("target").Get("value").String()) })
}

func (p *page) entered(action func()) (app.EventHandler, int) {
	return p.on(func(event app.Value) {
		if event.Get("key").String() == "Enter" {
			action()
		}
	})
}

func (p *page) button(label string, action func()) app.HTMLButton {
	return app.Button().Type("button").Text(label).OnClick(p.do(action))
}

// picker opens one of index.html's file inputs.
func picker(label, input string) app.HTMLButton {
	return app.Button().Type("button").Text(label).DataSet("pick", input)
}

// unfolder opens and closes the named panel.
func (p *page) unfolder(label, panel string) app.HTMLButton {
	return p.button(label, func() { p.open[panel] = !p.open[panel] }).Aria("expanded", strconv.FormatBool(p.open[panel]))
}

func input(name, value string) app.HTMLInput {
	return app.Input().Name(name).Type("text").AutoComplete(false).Spellcheck(false).DataSet("value", value)
}

func (p *page) search(label, parameter string) app.UI {
	return input(parameter, p.Address.Get(parameter)).Type("search").Placeholder(label).Aria("label", label).
		OnInput(p.typed(func(text string) { p.Set(parameter, text, "page", "") }))
}

// draft is a field whose text waits for a button, or for Enter.
func (p *page) draft(name, initial string, use func(text string)) (field app.HTMLInput, submit func()) {
	if _, begun := p.drafts[name]; !begun {
		p.drafts[name] = initial
	}
	submit = func() { use(p.drafts[name]) }
	return input(name, p.drafts[name]).OnInput(p.typed(func(text string) { p.drafts[name] = text })).OnKeyDown(p.entered(submit)), submit
}

type option struct{ value, label string }

func (p *page) menu(name, chosen string, options []option, choose func(value string)) app.HTMLSelect {
	position := 0
	items := each(options, func(i int, o option) app.UI {
		if o.value == chosen {
			position = i
		}
		// Options go by position, since go-app would trim a value.
		return app.Option().Value(i).Text(say.Clip(o.label, 60))
	})
	return app.Select().Name(name).DataSet("value", position).Body(items...).
		OnChange(p.on(func(event app.Value) { choose(options[event.Get("target").Get("selectedIndex").Int()].value) }))
}

func labelled(label string, control app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}

func explained(label, explanation string, control app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), control, app.Small().Text(explanation))
}

func (p *page) pager(total int) app.UI {
	last := max(total-1, 0) / protocol.PageSize
	at := min(p.Number("page"), last)
	turn := func(label string, to int) app.UI {
		return p.button(label, func() { p.Set("page", strconv.Itoa(to)) }).Disabled(to < 0 || to > last)
	}
	return when(last > 0, func() app.UI {
		return app.Div().Class("row").Body(turn("Previous", at-1), turn("Next", at+1),
			hint(say.Number(at*protocol.PageSize+1)+" to "+say.Number(min((at+1)*protocol.PageSize, total))+" of "+say.Number(total)))
	})
}

// when leaves an empty node in place of what is absent, since go-app compares children by position.
func when(condition bool, make func() app.UI) app.UI {
	if !condition {
		return app.Text("")
	}
	return make()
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
	return a.Aria("current", map[bool]string{true: "page", false: "false"}[isCurrent])
}
