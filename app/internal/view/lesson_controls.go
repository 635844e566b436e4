package view

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// control sets one parameter of the address, from which the worker then computes the lesson afresh.
func (p *page) control(c protocol.Control) app.UI {
	set := func(value string) { p.Set(c.Name, value) }
	typed := cmp.Or(p.Address.Get(c.Name), c.Value)
	number := func() app.UI {
		return input(c.Name, c.Value).Type("number").Min(c.Least).Max(c.Most).OnInput(p.typed(set))
	}
	switch c.Kind {
	case protocol.Slider:
		return p.slider(c)
	case protocol.Stepper:
		step := func(label string, by int) app.UI { return p.button(label, func() { p.Playing = ""; p.Step(c, by) }) }
		return app.Div().Class("stepper").DataSet("control", c.Name).Body(p.slider(c), row(step("Back", -1), step("Next", 1),
			p.button(either(p.Playing == c.Name, "Pause", "Play"), func() { p.TogglePlay(c) }).Class("primary")))
	case protocol.Choices:
		return app.Div().Class("field").Role("group").Aria("label", c.Label).DataSet("control", c.Name).Body(
			app.Span().Text(c.Label),
			app.Div().Class("choices").Body(each(c.Options, func(_ int, choice string) app.UI {
				return p.button(choice, func() { set(choice) }).Aria("pressed", strconv.FormatBool(choice == c.Value))
			})...))
	case protocol.Seed:
		seed, _ := strconv.Atoi(typed)
		return app.Div().Class("seed").Body(labelled(c.Label, number()), p.button("Draw again", func() { set(strconv.Itoa(seed%c.Most + 1)) }))
	case protocol.Line:
		return labelled(c.Label, input(c.Name, typed).OnInput(p.typed(set)))
	case protocol.Lines:
		return labelled(c.Label, app.Textarea().Name(c.Name).Rows(4).Spellcheck(false).DataSet("value", typed).OnInput(p.typed(set)))
	}
	return labelled(c.Label, number())
}

func (p *page) slider(c protocol.Control) app.UI {
	stops, at := state.Stops(c), p.Position(c)
	return app.Label().Class("field sliding").Body(
		app.Span().Body(app.Text(c.Label+" "), app.Strong().Text(stops[at])),
		input(c.Name, strconv.Itoa(at)).Type("range").Min(0).Max(len(stops)-1).Aria("valuetext", stops[at]).OnInput(p.typed(func(position string) {
			if to, err := strconv.Atoi(position); err == nil && to < len(stops) {
				p.Playing = ""
				p.Set(c.Name, stops[to])
			}
		})),
	)
}
