package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/internal/protocol"
)

var descriptions = map[string]string{
	protocol.FileProject:   "The whole project, to open here or on the command line.",
	protocol.FileReport:    "One page with the topics, charts and methods, to send or print.",
	protocol.FileTopics:    "Each topic's name, usage and top words.",
	protocol.FileDocTopic:  "Each document's shares of the topics, with its metadata.",
	protocol.FileTopicWord: "Each word's probability in each topic.",
	protocol.FileTrace:     "The ELBO at each step.",
	protocol.FileSummary:   "The settings, sizes and outcome of the fit.",
	protocol.FileLDAvis:    "The model, for LDAvis and pyLDAvis.",
	protocol.FileGroups:    "Each group's mean usage, with intervals.",
	protocol.FileSweep:     "Perplexity and coherence for each number of topics.",
	protocol.FileStability: "How closely each topic came back under other seeds.",
}

func (p *page) export() app.UI {
	files := []string{protocol.FileProject, protocol.FileTopics, protocol.FileTopicWord}
	if p.Overview.HasCorpus {
		files = append(files, protocol.FileDocTopic)
	}
	files = append(append(files, p.Overview.Exports()...), protocol.FileTrace, protocol.FileSummary)
	return stack(
		heading("Export"),
		columns(
			card("Files", app.Ul().Class("exports").Body(each(files, func(_ int, file string) app.UI {
				return app.Li().Body(p.button(file, func() { p.Export(file) }).DataSet("export", file), app.Span().Text(descriptions[file]))
			})...), hint("Every chart has its own SVG and PNG buttons.")),
			stack(
				p.copyable("Methods", "methods", "A paragraph for your paper.", p.Fit().Methods),
				p.copyable("Repeat this fit", "command", "On the command line, in the folder that has your files.", p.Fit().Command),
				when(p.Link() != "", func() app.UI {
					return p.copyable("Link to this fit", "link", "It names the sample, the settings and the seed.", p.window.URL(p.Link()))
				}),
			),
		),
	)
}

func (p *page) copyable(title, id, explanation, text string) app.UI {
	return when(text != "", func() app.UI {
		return card(title, hint(explanation), app.P().ID(id).Class("copyable").Text(text), row(p.copier("Copy", text)))
	})
}

func (p *page) copier(label, text string) app.HTMLButton {
	if p.drafts["copied"] == text {
		label = "Copied"
	}
	return p.button(label, func() {
		p.window.Copy(text, func(err error) {
			if err != nil {
				p.Failure = "The browser would not copy. Select the text or the address, and copy it yourself."
				return
			}
			p.drafts["copied"] = text
		})
	})
}
