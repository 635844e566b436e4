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
	return app.Div().Class("learn", either(large, "large", "")).Body(
		app.Nav().Class("pills").Aria("label", "Lessons").Body(each(protocol.LessonTitles, func(i int, _ string) app.UI {
			return current(link(address(i+1), title(i+1)), i+1 == number)
		})...),
		row(
			heading(protocol.LessonTitles[number-1]),
			app.Div().Class("tools").Body(
				p.button("Large type", func() { p.Set("type", either(large, "", "large")) }).Aria("pressed", strconv.FormatBool(large)),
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
	measured
	p *page
}

func (r *ruler) OnMount(app.Context) {
	r.stopWatching = r.p.window.WatchWidth(r.JSValue(), func(width int) { r.p.change(func() { r.p.lessonWidth = width }) })
}

func (r *ruler) Render() app.UI { return app.Div() }
