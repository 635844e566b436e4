package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// section is a tab, and the views under it.
type section struct {
	label string
	views []option
}

var sections = []section{
	{"Data", []option{{"data", ""}}},
	{"Topics", []option{{"topics", "List"}, {"map", "Map"}, {"words", "Find a word"}}},
	{"Documents", []option{{"documents", "Heat map"}, {"list", "List"}, {"new", "New documents"}}},
	{"Groups", []option{{"groups", ""}}},
	{"Quality", []option{{"quality", ""}}},
	{"Learn", []option{{"learn", ""}}},
}

func sectionOf(view string) section {
	for _, s := range sections {
		if slices.ContainsFunc(s.views, func(o option) bool { return o.value == view }) {
			return s
		}
	}
	return section{label: "Export"}
}

func (p *page) masthead() app.UI {
	isOpen := p.Overview != nil
	tabs := each(sections, func(_ int, s section) app.UI {
		return when(isOpen || s.label == "Learn", func() app.UI {
			return current(link(figure.Link(s.views[0].value), s.label), s.label == sectionOf(p.View()).label)
		})
	})
	return app.Div().Class("masthead").Body(
		link(figure.Link("open"), "Topoi").Class("brand"),
		app.Nav().Class("tabs").Aria("label", "Views").Body(tabs...),
		app.Nav().Class("tabs files").Aria("label", "Files").Body(
			current(link(figure.Link("open"), "Open"), p.View() == "open"),
			when(isOpen, func() app.UI { return p.button("Save", func() { p.Export(protocol.FileProject) }) }),
			when(isOpen, func() app.UI { return current(link(figure.Link("export"), "Export"), p.View() == "export") }),
		),
	)
}

func (p *page) subviews() app.UI {
	s := sectionOf(p.View())
	return when(len(s.views) > 1, func() app.UI {
		return app.Nav().Class("pills").Aria("label", s.label).Body(each(s.views, func(_ int, o option) app.UI {
			return current(link(figure.Link(o.value), o.label), o.value == p.View() && p.Number("document") == 0)
		})...)
	})
}
