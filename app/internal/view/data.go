package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

var roles = []option{{"name", "name"}, {"word", "word"}, {"count", "count"}, {"text", "text"}, {"metadata", "metadata"}, {"ignore", "ignore"}}

func (p *page) data() app.UI {
	view, err := state.Ask(p.State, protocol.Data, protocol.None{})
	return answered(view, err, func() app.UI {
		o := p.Overview
		return stack(
			app.Div().Body(heading("What was read"), app.P().Text(state.Sentence(say.Some(view.Files)+": "+view.Layout))),
			when(len(o.Notices) > 0, func() app.UI {
				return app.Ul().Class("notices").Body(each(o.Notices, func(_ int, notice string) app.UI { return app.Li().Text(notice) })...)
			}),
			when(view.Table != nil, func() app.UI { return p.preview(view.Table) }),
			when(o.HasCorpus && !o.HasFiles, func() app.UI {
				return hint("A project keeps its documents, but not their files. To change a column's role" + either(o.HasTexts, "", " or filter the words") + ", drop those again.")
			}),
			when(o.HasCorpus, func() app.UI {
				return columns(
					stack(when(o.HasTexts || o.HasFiles, func() app.UI { return p.preparation(view) }), p.metadata(), p.figure(figure.Lengths(view))),
					p.vocabulary(),
				)
			}),
		)
	})
}

func (p *page) preview(t *protocol.Table) app.UI {
	advice := "Each column has a role. Change one, and the file is read again."
	if len(t.Header) < t.Columns {
		advice += " These are " + strconv.Itoa(len(t.Header)) + " of its " + say.Count(t.Columns, "column") + "."
	}
	headings := each(t.Header, func(c int, name string) app.UI {
		return app.Th().Scope("col").Body(app.Span().Text(say.Clip(name, 30)),
			p.menu("role", t.Roles[c], roles, func(role string) { p.ChooseRole(t.Keys[c], role) }).
				Aria("label", "Role of column "+t.Keys[c]).Disabled(!p.Overview.HasFiles))
	})
	rows := each(t.Rows, func(_ int, cells []string) app.UI {
		return app.Tr().Body(each(cells, func(_ int, cell string) app.UI { return app.Td().Text(say.Clip(cell, 70)) })...)
	})
	return card("The top of the table", hint(advice),
		scroller("Preview", app.Table().Class("preview").Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...))))
}

func (p *page) metadata() app.UI {
	all := p.Overview.Columns
	return card("Metadata",
		when(len(all) > 0, func() app.UI {
			return table([]string{"Column", "Kind", "Different values"}, each(all, func(_ int, c protocol.Column) app.UI {
				return app.Tr().Body(app.Td().Body(link(figure.Link("groups", "column", c.Name), c.Name)), app.Td().Text(c.Kind), app.Td().Text(say.Number(c.Distinct)))
			}))
		}),
		hint("Facts about the documents, such as author or year: a table with a row for each document, joined by its name."),
		row(picker("Add a metadata file", "metadata-files")),
	).DataSet("drop", state.AsMetadata)
}

func (p *page) vocabulary() app.UI {
	view, err := state.Ask(p.State, protocol.Vocabulary, protocol.ListQuery{Search: p.Address.Get("search"), Page: p.Number("page")})
	dropped := p.Overview.Dropped
	return card("Vocabulary",
		hint("Drop a word to leave it out of later fits."),
		when(len(dropped) > 0, func() app.UI {
			return app.Div().Class("chips").Body(each(dropped, func(_ int, word string) app.UI {
				return p.button(word+" ↩", func() { p.ToggleWord(word) }).Aria("label", "Bring back "+word)
			})...)
		}),
		p.search("Search the words", "search"),
		answered(view, err, func() app.UI {
			if view.Total == 0 {
				return hint("No word holds that.")
			}
			return stack(table([]string{"Word", "Tokens", "Documents", "In fits"}, each(view.Words, func(_ int, w protocol.WordRow) app.UI {
				return app.Tr().Body(app.Td().Body(link(figure.WordLink(w.Word), w.Word)), numberCell(say.Number(w.Tokens)), numberCell(say.Number(w.Documents)),
					app.Td().Body(p.dropper(w.Word).Class("small")))
			})).Class("vocabulary"), p.listPager(view.Total))
		}),
	)
}

func (p *page) dropper(word string) app.HTMLButton {
	label := "Drop"
	if slices.Contains(p.Overview.Dropped, word) {
		label = "Bring back"
	}
	return p.button(label, func() { p.ToggleWord(word) }).Aria("label", label+" "+word)
}
