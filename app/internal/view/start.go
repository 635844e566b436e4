package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func (p *page) start() app.UI {
	_, published := p.Site.Assets[protocol.PublishedProject]
	return app.Div().Class("start").Body(
		app.Raw(p.window.Welcome),
		app.Raw(p.Samples.Cards()),
		when(len(p.Storage.List) > 0, p.storedProjects),
		row(
			p.unfolder("Paste text instead", "paste"),
			when(published, func() app.UI { return p.button("Open this site's project", p.OpenPublished) }),
		),
		when(p.open["paste"], func() app.UI { return p.paste(state.AsCorpus, "Find topics") }),
		hint("Topoi "+p.Site.Version+". The model is from Blei, Ng and Jordan (2003)."),
	)
}

func (p *page) paste(purpose state.Purpose, action string) app.UI {
	name := "pasted-" + string(purpose)
	return stack(
		labelled("Texts, with an empty line between documents; or cells from a spreadsheet",
			app.Textarea().Name(name).Rows(7).DataSet("value", p.drafts[name]).OnInput(p.typed(func(text string) { p.drafts[name] = text }))),
		row(p.button(action, func() {
			p.Take(purpose, []state.File{{Path: "pasted.txt", Blob: p.window.Blob(p.drafts[name], "text/plain")}})
		}).ID("use-pasted").Class("primary").Disabled(strings.TrimSpace(p.drafts[name]) == "")),
	)
}

func (p *page) storedProjects() app.UI {
	return app.Section().Body(
		app.H2().Text("Your projects"),
		hint("Saved in this browser as you work. Use Save for a file that you can keep or send."),
		app.Ul().Class("stored").Body(each(p.Storage.List, func(_ int, entry state.Stored) app.UI {
			confirming := "delete " + entry.ID
			details := entry.Summary + ", " + say.Bytes(int(entry.Size)) + ", " + entry.Saved.Format("2 Jan 2006 15:04")
			if entry.ID == p.Storage.OpenID() {
				details += ", open now"
			}
			return app.Li().Body(
				app.Div().Body(p.button(entry.Name, func() { p.OpenStored(entry.ID) }).Class("link"), app.Small().Text(details)),
				when(p.open[confirming], func() app.UI {
					return p.button("Delete for good", func() { p.DeleteStored(entry.ID) }).Class("danger")
				}),
				p.unfolder(either(p.open[confirming], "Keep", "Delete"), confirming),
			)
		})...),
	)
}
