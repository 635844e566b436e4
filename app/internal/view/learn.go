package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

func (p *page) learn() app.UI {
	number, large := p.Number("lesson"), p.Address.Get("type") == "large"
	if number < 1 || number > len(protocol.LessonTitles) {
		number = 1
	}
	address := func(lesson int) string {
		return figure.Link("learn", "lesson", strconv.Itoa(lesson), "type", p.Address.Get("type"))
	}
	title := func(lesson int) string { return strconv.Itoa(lesson) + ". " + protocol.LessonTitles[lesson-1] }
	return app.Div().Class("learn", map[bool]string{true: "large"}[large]).Body(
		app.Nav().Class("pills").Aria("label", "Lessons").Body(each(protocol.LessonTitles, func(i int, _ string) app.UI {
			return current(link(address(i+1), title(i+1)), i+1 == number)
		})...),
		row(
			heading(protocol.LessonTitles[number-1]),
			app.Div().Class("tools").Body(
				p.button("Large type", func() { p.Set("type", map[bool]string{false: "large"}[large]) }).Aria("pressed", strconv.FormatBool(large)),
				p.copier("Copy link", p.window.URL(p.With("lesson", strconv.Itoa(number)))),
				link(address(number), "Reset"),
			),
		).Class("spread"),
		&ruler{p: p},
		when(p.lessonWidth > 0, func() app.UI { return p.lesson(number) }),
		row(
			when(number > 1, func() app.UI { return link(address(number-1), "← "+title(number-1)) }),
			when(number < len(protocol.LessonTitles), func() app.UI { return link(address(number+1), title(number+1)+" →").Class("onward") }),
		).Class("ruled"),
	)
}

// ruler measures the column that the worker is to draw a lesson for.
type ruler struct {
	app.Compo
	p            *page
	stopWatching func()
}

func (r *ruler) OnMount(app.Context) {
	r.stopWatching = r.p.window.WatchWidth(r.JSValue(), func(width int) { r.p.change(func() { r.p.lessonWidth = width }) })
}

func (r *ruler) OnDismount() {
	if r.stopWatching != nil {
		r.stopWatching()
	}
}

func (r *ruler) Render() app.UI { return app.Div() }

func (p *page) lesson(number int) app.UI {
	view, err := p.Lesson(p.lessonWidth)
	if err == nil && (view == nil || view.Number != number) {
		return app.P().Class("hint working").Text("Computing this lesson…")
	}
	return answered(view, err, func() app.UI {
		return app.Article().DataSet("lesson", number).Body(
			app.Div().Role("status").Class("lesson-notices").Body(each(view.Notices, func(_ int, notice string) app.UI { return message("stale", notice) })...),
			app.Div().Body(each(view.Blocks, func(_ int, block protocol.Block) app.UI { return p.block(block) })...),
		)
	})
}

func (p *page) block(b protocol.Block) app.UI {
	prose := func(markup string) app.UI {
		return when(markup != "", func() app.UI { return app.Raw(`<div class="prose">` + markup + "</div>") })
	}
	return app.Section().Class("block").Body(
		when(b.Heading != "", func() app.UI { return app.H2().Text(b.Heading) }),
		prose(b.Markup),
		when(len(b.Controls) > 0, func() app.UI {
			return app.Div().Class("controls").Body(each(b.Controls, func(_ int, c protocol.Control) app.UI { return p.control(c) })...)
		}),
		app.Div().Aria("live", "polite").Body(prose(b.Outcome)),
		app.Div().Class("grids").Body(each(b.Grids, func(_ int, g protocol.Grid) app.UI {
			return app.Div().Class("grid").Body(app.H3().Text(g.Title), scroller(g.Title, p.grid(g)), prose(g.Note))
		})...),
		app.Div().Class("drawings", map[bool]string{true: "paired"}[p.lessonWidth >= protocol.TwoColumns]).Body(each(b.Drawings, p.drawing)...),
		when(b.Question != nil, func() app.UI { return p.prediction(b.Question) }),
	)
}

func (p *page) drawing(_ int, d protocol.Drawing) app.UI {
	f := figure.Figure{Title: d.Title, Caption: d.Caption, Header: d.Header}
	for _, cells := range d.Rows {
		f.Rows = append(f.Rows, figure.Row{Cells: cells})
	}
	return app.Div().Class(map[bool]string{false: "whole"}[d.Half]).Body(&figureView{p: p, Figure: f, Drawn: d.SVG})
}

// shades is the number of steps in a cell's shading, as in the style sheet.
const shades = 5

func (p *page) grid(g protocol.Grid) app.UI {
	return table(g.Header, each(g.Rows, func(_ int, cells []protocol.Cell) app.UI {
		return app.Tr().Body(each(cells, func(c int, cell protocol.Cell) app.UI {
			if c == 0 {
				return app.Th().Scope("row").Text(cell.Text)
			}
			td := app.Td().Class("shade" + strconv.Itoa(int(cell.Shade*shades+0.5)))
			if cell.Name == "" {
				return td.Text(cell.Text)
			}
			return td.Body(p.button(cell.Text, func() { p.Set("cell", cell.Name) }).DataSet("cell", cell.Name).Aria("pressed", strconv.FormatBool(cell.Chosen)))
		})...)
	}))
}

func (p *page) prediction(q *protocol.Question) app.UI {
	verdict := map[bool]string{true: "Right.", false: "Not quite."}[q.Right]
	return app.Div().Class("prediction").Body(
		p.control(q.Control),
		app.Div().Role("status").Body(when(q.Verdict != "", func() app.UI {
			return app.P().Class("verdict").DataSet("right", q.Right).Body(app.Strong().Text(verdict+" "), app.Text(q.Verdict))
		})),
	)
}
