package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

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
		app.Div().Class("drawings", either(p.lessonWidth >= protocol.TwoColumns, "paired", "")).Body(each(b.Drawings, p.drawing)...),
		when(b.Question != nil, func() app.UI { return p.prediction(b.Question) }),
	)
}

func (p *page) drawing(_ int, d protocol.Drawing) app.UI {
	f := figure.Figure{Title: d.Title, Caption: d.Caption, Header: d.Header}
	for _, cells := range d.Rows {
		f.AddRow("", cells...)
	}
	return app.Div().Class(either(d.Half, "", "whole")).Body(&figureView{p: p, Figure: f, Drawn: d.SVG})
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
	verdict := either(q.Right, "Right.", "Not quite.")
	return app.Div().Class("prediction").Body(
		p.control(q.Control),
		app.Div().Role("status").Body(when(q.Verdict != "", func() app.UI {
			return app.P().Class("verdict").DataSet("right", q.Right).Body(app.Strong().Text(verdict+" "), app.Text(q.Verdict))
		})),
	)
}
