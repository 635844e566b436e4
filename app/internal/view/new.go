package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func (p *page) newDocuments() app.UI {
	inferred := p.Inferred
	return stack(
		app.Div().Class("dropzone").Body(
			heading("Drop new documents to see their shares"),
			row(picker("Choose files", "new-files").Class("primary"), p.unfolder("Paste text", "paste new")),
			hint("Their words are prepared as the corpus's were. The topics do not change."),
		),
		when(p.open["paste new"], func() app.UI { return p.paste(state.AsNew, "Find its topics") }),
		when(inferred != nil, func() app.UI {
			title := say.Count(inferred.Total, "new document")
			if inferred.Total > len(inferred.Documents) {
				title = "The first " + say.Number(len(inferred.Documents)) + " of " + title
			}
			return card(title, hint(strings.Join(inferred.Notices, " ")),
				row(p.button("Download their shares", func() { p.Export(protocol.FileInferred) })), p.documentTable(inferred.Documents, 0, false))
		}),
	).Class("fill").DataSet("drop", state.AsNew)
}
