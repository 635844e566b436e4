package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func (p *page) byColumns() (orders []option) {
	for _, column := range p.Overview.Columns {
		orders = append(orders, option{protocol.SortColumn + column.Name, "By " + column.Name})
	}
	return orders
}

func (p *page) documents() app.UI {
	if number := p.Number("document"); number > 0 {
		return p.document(number)
	}
	order := p.Address.Get("order")
	view, err := state.Ask(p.State, protocol.Heat, protocol.HeatQuery{Order: order, First: p.Number("first"), End: p.Number("end")})
	orders := append([]option{{"", "By main topic"}, {protocol.SortName, "As read"}}, p.byColumns()...)
	return stack(
		app.H1().Class("unseen").Text("Heat map"),
		row(
			app.Label().Class("inline").Body(app.Text("Order"), p.menu("order", order, orders, func(order string) { p.Set("order", order, "first", "", "end", "") })),
			when(p.Number("end") > 0, func() app.UI { return link(p.With("first", "", "end", ""), "Show all the documents") }),
			hint("Choose a row to open it."),
		),
		answered(view, err, func() app.UI { return p.figure(p.fitted().Heat(view, order)) }),
	)
}

func (p *page) documentList() app.UI {
	sort, reverse := p.Address.Get("sort"), p.Address.Has("reverse")
	view, err := state.Ask(p.State, protocol.Documents, protocol.ListQuery{Search: p.Address.Get("search"), Sort: sort, Reverse: reverse, Page: p.Number("page")})
	orders := append([]option{{"", "As read"}, {protocol.SortName, "By name"}, {protocol.SortLength, "By length"}}, p.byColumns()...)
	for _, topic := range p.fitted() {
		orders = append(orders, option{strconv.Itoa(topic.Number), "By topic " + topic.Title()})
	}
	return stack(
		app.H1().Class("unseen").Text("Documents"),
		row(
			p.search("Search the documents", "search"),
			app.Label().Class("inline").Body(app.Text("Order"), p.menu("sort", sort, orders, func(sort string) { p.Set("sort", sort, "page", "") })),
			p.button("Reverse", func() { p.Set("reverse", either(reverse, "", "1"), "page", "") }).Aria("pressed", strconv.FormatBool(reverse)),
		),
		answered(view, err, func() app.UI {
			if view.Total == 0 {
				return hint("No document holds that.")
			}
			return stack(p.documentTable(view.Rows, p.Number("sort"), true), p.listPager(view.Total))
		}),
	)
}

// documentTable has a column for a topic's share if the rows are sorted by it.
func (p *page) documentTable(rows []protocol.DocumentRow, byTopic int, linked bool) app.UI {
	header := []string{"Document", "Tokens", "Main topics"}
	if byTopic > 0 {
		header = append(header, "Topic "+strconv.Itoa(byTopic))
	}
	return table(header, each(rows, func(_ int, d protocol.DocumentRow) app.UI {
		name := app.UI(app.Strong().Text(d.Name))
		if linked {
			name = link(figure.DocumentLink(d.Document), d.Name)
		}
		shares := hint("No counted words")
		if d.Topics != nil {
			shares = p.topicLinks(slices.DeleteFunc(slices.Clone(d.Topics), func(s protocol.Scored) bool { return s.Score < d.Topics[0].Score/10 }), say.Percent)
		}
		return app.Tr().Body(app.Td().Body(name, about(d), excerpt(d)), numberCell(say.Number(d.Tokens)), app.Td().Body(shares),
			when(byTopic > 0, func() app.UI { return numberCell(say.Percent(d.Score)) }))
	})).Class("documents")
}

func about(d protocol.DocumentRow) app.UI {
	return app.Small().Text(say.Clip(strings.Join(strings.Fields(strings.Join(d.Metadata, " ")), " "), 60))
}

func excerpt(d protocol.DocumentRow) app.UI {
	return when(d.Excerpt != "", func() app.UI { return app.P().Class("excerpt").Dir("auto").Text(d.Excerpt) })
}

func documentRows(rows []protocol.DocumentRow, write func(score float64) string) app.UI {
	return app.Ol().Class("document-rows").Body(each(rows, func(_ int, d protocol.DocumentRow) app.UI {
		return app.Li().Body(app.Span().Class("score").Text(write(d.Score)), link(figure.DocumentLink(d.Document), d.Name), about(d), excerpt(d))
	})...)
}
