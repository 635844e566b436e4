package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// preparation has the options that turn texts into counts, or those of them that filter counts. Each acts at once.
func (p *page) preparation(view *protocol.DataView) app.UI {
	choose := func(flag string) func(string) {
		return func(value string) {
			if value = strings.TrimSpace(value); value == "" {
				p.Choose(flag)
			} else {
				p.Choose(flag, value)
			}
		}
	}
	chosen := func(flag string) string { return strings.Join(p.Chosen(flag), " ") }
	number := func(flag, label, explanation, settled string) app.UI {
		return explained(label, explanation, input(flag, chosen(flag)).Placeholder(settled).
			OnChange(p.typed(func(text string) { choose(flag)(strings.Replace(text, ",", ".", 1)) })))
	}
	tick := func(flag, label string) app.UI {
		isOn := p.Chosen(flag) != nil
		return app.Label().Class("tick").Body(input(flag, strconv.FormatBool(isOn)).Type("checkbox").OnChange(p.do(func() {
			if isOn {
				p.Choose(flag)
			} else {
				p.Choose(flag, "")
			}
		})), app.Text(label))
	}
	languages := []option{{"none", "None"}}
	for _, language := range view.Languages {
		languages = append(languages, option{language.Code, language.Name})
	}
	share := "1"
	if view.MaxShare > 0 {
		share = strconv.FormatFloat(view.MaxShare, 'g', -1, 64)
	}
	hasTexts := p.Overview.HasTexts
	return card(either(hasTexts, "From texts to counts", "Filter the words"),
		app.Div().Class("fields").Body(
			explained("Stop list", "Leaves out words such as “the”.", p.menu("language", view.Language, languages, choose("language"))),
			when(hasTexts, func() app.UI {
				return number("chunk", "Split into chunks of", "Words in a piece. It helps with books.", "whole texts")
			}),
			number("min-documents", "Fewest documents", "A word in fewer is left out.", strconv.Itoa(max(view.MinDocuments, 1))),
			number("max-share", "Largest share", "Of the documents, from 0 to 1. A word in more is left out.", share),
		),
		explained("Your own stop words", "Separate them with spaces, commas or new lines.",
			app.Textarea().Name("stop-word").Rows(2).DataSet("value", chosen("stop-word")).OnChange(p.typed(choose("stop-word")))),
		when(hasTexts, func() app.UI {
			return app.Div().Class("card").Body(
				tick("stem", "Stem: count “govern” and “governed” as one word"),
				tick("phrases", "Join frequent phrases, such as “united states”"),
				tick("no-filter", "Keep everything: no built-in stop list or frequency limits"),
			)
		}),
	)
}
