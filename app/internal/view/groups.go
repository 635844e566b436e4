package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// column is the metadata that was last compared, or "" to leave the choice to the worker.
func (p *page) column() string {
	if named := p.Address.Get("column"); named != "" {
		p.drafts["column"] = named
	}
	if !slices.ContainsFunc(p.Overview.Columns, func(c protocol.Column) bool { return c.Name == p.drafts["column"] }) {
		return ""
	}
	return p.drafts["column"]
}

func (p *page) groups() app.UI {
	if len(p.Overview.Columns) == 0 {
		return app.Div().Class("fill").DataSet("drop", state.AsMetadata).Body(empty("Compare authors, years or any other groups",
			"Drop a table here that has a row for each document: its name, then facts such as author or date.",
			picker("Add a metadata file", "metadata-files").Class("primary")))
	}
	view, err := state.Ask(p.State, protocol.Groups, protocol.GroupsQuery{Column: p.column(), First: p.Address.Get("group"), Second: p.Address.Get("versus")})
	return answered(view, err, func() app.UI {
		var choices []option
		for _, column := range p.Overview.Columns {
			choices = append(choices, option{column.Name, column.Name})
		}
		return stack(
			app.Div().Body(
				row(heading("Usage by"), p.menu("column", view.Column.Name, choices, func(name string) { p.Set("column", name, "group", "", "versus", "") }).Aria("label", "Column to group by")),
				hint(figure.PanelsNote(view)),
			),
			app.Div().Class("panels").Body(p.figures(p.fitted().Panels(view)...)...),
			when(view.Difference != nil, func() app.UI { return p.comparison(view) }),
		)
	})
}

func (p *page) comparison(view *protocol.GroupsView) app.UI {
	var groups []option
	for _, group := range view.Groups {
		groups = append(groups, option{group.Name, group.Name})
	}
	compare := func(first, second string) { p.Set("column", view.Column.Name, "group", first, "versus", second) }
	return stack(
		row(
			app.H2().Text("Compare"),
			p.menu("group", view.First, groups, func(name string) { compare(name, view.Second) }).Aria("label", "First group"),
			app.Text("with"),
			p.menu("versus", view.Second, groups, func(name string) { compare(view.First, name) }).Aria("label", "Second group"),
		),
		columns(p.figure(p.fitted().Difference(view)), when(len(view.Nearest) > 1, func() app.UI { return p.figure(figure.Nearest(view)) })),
	).Class("ruled").DataSet("reveal", p.Address.Has("group"))
}
