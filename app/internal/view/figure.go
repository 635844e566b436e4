package view

import (
	"html"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// figureView is a chart drawn to its own width, with its numbers and its downloads.
type figureView struct {
	measured
	p      *page
	Figure figure.Figure
	// Drawn, if set, is the chart as the worker drew it.
	Drawn string

	width int
	last  drawing
}

// drawing is a chart, and what it was drawn from.
type drawing struct {
	svg, title string
	width      int
	rows       []figure.Row
	overview   *protocol.Overview
}

func (p *page) figure(f figure.Figure) app.UI { return &figureView{p: p, Figure: f} }

func (p *page) figures(all ...figure.Figure) []app.UI {
	return each(all, func(_ int, f figure.Figure) app.UI { return p.figure(f) })
}

func (v *figureView) OnMount(ctx app.Context) {
	v.stopWatching = v.p.window.WatchWidth(v.JSValue(), func(width int) { ctx.Dispatch(func(app.Context) { v.width = width }) })
}

func (v *figureView) svg() string {
	if v.Drawn != "" || v.width == 0 {
		return v.Drawn
	}
	f, last := v.Figure, v.last
	sameRow := func(a, b figure.Row) bool { return a.Link == b.Link && slices.Equal(a.Cells, b.Cells) }
	if last.width != v.width || last.title != f.Title || last.overview != v.p.Overview || !slices.EqualFunc(last.rows, f.Rows, sameRow) {
		v.last = drawing{f.SVG(float64(v.width)), f.Title, v.width, f.Rows, v.p.Overview}
	}
	return v.last.svg
}

func (v *figureView) Render() app.UI {
	p, f, svg := v.p, v.Figure, v.svg()
	numbers := p.View() + " " + f.Title
	file := func() state.Blob { return p.window.Blob(chart.Standalone(svg), "image/svg+xml") }
	return app.Figure().Body(
		app.Div().Class("figure-head").Body(
			app.H2().Text(f.Title),
			app.Div().Class("tools").Body(
				when(len(f.Rows) > 0, func() app.UI { return p.unfolder("Numbers", numbers).Aria("label", "Numbers of "+f.Title) }),
				p.button("SVG", func() { p.window.Download(state.FileName(f.Title, ".svg"), file()) }).Aria("label", "SVG of "+f.Title),
				p.button("PNG", func() { p.window.DownloadPNG(state.FileName(f.Title, ".png"), file()) }).Aria("label", "PNG of "+f.Title),
			),
		),
		app.Div().Class("chart").Body(when(svg != "", func() app.UI { return app.Raw(svg) })),
		when(p.open[numbers], func() app.UI { return scroller(f.Title, app.Raw(numbersOf(f))).Class("numbers") }),
		when(f.Caption != "", func() app.UI { return app.FigCaption().Text(f.Caption) }),
	)
}

// numbersOf writes markup, since go-app is slow with thousands of cells.
func numbersOf(f figure.Figure) string {
	var out strings.Builder
	out.WriteString("<table><thead><tr>")
	for _, heading := range f.Header {
		out.WriteString(`<th scope="col">` + html.EscapeString(heading) + "</th>")
	}
	out.WriteString("</tr></thead><tbody>")
	for _, row := range f.Rows {
		name := html.EscapeString(row.Cells[0])
		if row.Link != "" {
			name = anchor(row.Link, "", name)
		}
		out.WriteString(`<tr><th scope="row">` + name + "</th>")
		for _, cell := range row.Cells[1:] {
			out.WriteString("<td>" + html.EscapeString(cell) + "</td>")
		}
		out.WriteString("</tr>")
	}
	return out.String() + "</tbody></table>"
}
