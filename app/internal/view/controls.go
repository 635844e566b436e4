package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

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

// pager turns so many pages, which place describes by their numbers from 0.
func (p *page) pager(pages int, place func(at int) string) app.UI {
	at := min(p.Number("page"), pages-1)
	turn := func(label string, to int) app.UI {
		return p.button(label, func() { p.Set("page", strconv.Itoa(to)) }).Disabled(to < 0 || to >= pages)
	}
	return when(pages > 1, func() app.UI { return row(turn("Previous page", at-1), turn("Next page", at+1), hint(place(at))) })
}

func (p *page) listPager(rows int) app.UI {
	return p.pager((rows+protocol.PageSize-1)/protocol.PageSize, func(at int) string {
		return say.Number(at*protocol.PageSize+1) + " to " + say.Number(min((at+1)*protocol.PageSize, rows)) + " of " + say.Number(rows)
	})
}
