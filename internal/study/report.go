package study

import (
	"bufio"
	_ "embed"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

//go:embed report.css
var reportStyle string

const reportWidth, reportPanelWidth = 880, 430

// report writes HTML in which every string is escaped. html/template would add about half a megabyte to the worker.
type report struct{ *bufio.Writer }

func (r report) raw(markup string) { _, _ = r.WriteString(markup) } // Flush reports the first error

func (r report) element(tag, text string) {
	r.raw("<" + tag + ">" + html.EscapeString(text) + "</" + tag + ">\n")
}

func (r report) row(tag string, cells ...string) {
	r.raw("<tr>")
	for _, cell := range cells {
		r.element(tag, cell)
	}
	r.raw("</tr>")
}

func (r report) figures(width float64, figures ...figure.Figure) {
	if width == reportWidth {
		r.raw(`<div class="figures wide">`)
	} else {
		r.raw(`<div class="figures">`)
	}
	for _, f := range figures {
		r.raw("<figure>")
		r.element("h4", f.Title)
		r.raw(`<div class="chart">` + f.SVG(width) + "</div>")
		r.element("figcaption", f.Caption)
		r.raw("<details><summary>Numbers</summary><table>")
		r.row("th", f.Header...)
		for _, row := range f.Rows {
			r.row("td", row.Cells...)
		}
		r.raw("</table></details></figure>")
	}
	r.raw("</div>")
}

// WriteReport writes the whole study as one HTML file, with usage by a metadata column or, for "", the default one.
func (s *Study) WriteReport(w io.Writer, column string) error {
	quality, err := s.Quality(protocol.None{})
	if err != nil {
		return err
	}
	layout, err := s.Map(protocol.None{})
	if err != nil {
		return err
	}
	o, r := s.Overview(), report{bufio.NewWriter(w)}
	topics := figure.Topics(o.Fit.Topics)
	r.raw(`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
		`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><style>` + reportStyle + "</style>")
	r.element("title", "Topics of "+o.Name)
	r.raw("</head><body><main>")
	r.element("h1", "Topics of "+o.Name)
	r.methods(o)
	r.element("h2", "The topics")
	r.scores(o, quality)
	r.figures(reportWidth, topics.Map(&layout))
	if groups, err := s.Groups(protocol.GroupsQuery{Column: column}); err == nil {
		r.element("h2", "Usage by "+groups.Column.Name)
		r.element("p", figure.PanelsNote(&groups))
		if r.figures(reportPanelWidth, topics.Panels(&groups)...); groups.Difference != nil {
			r.figures(reportPanelWidth, topics.Difference(&groups), figure.Nearest(&groups))
		}
	} else if column != "" {
		return err
	}
	if heat, err := s.Heat(protocol.HeatQuery{}); err == nil && heat.Total > 0 {
		r.element("h2", "Documents")
		r.figures(reportWidth, topics.Heat(&heat, ""))
	}
	r.checks(o, quality)
	r.element("h2", "Each topic")
	for _, topic := range topics {
		if topic.Unused {
			continue
		}
		view, err := s.Topic(protocol.TopicQuery{Topic: topic.Number, Lambda: 0.6})
		if err != nil {
			return err
		}
		r.topic(topics, view)
	}
	r.raw("</main></body></html>\n")
	return r.Flush()
}

func (r report) methods(o protocol.Overview) {
	if r.element("h2", "Methods"); o.Fit.OutOfDate {
		r.element("p", "These topics are out of date: the project's words have changed since they were fitted.")
	}
	if r.element("p", o.Fit.Methods); o.Fit.Command != "" {
		r.element("p", "To repeat the fit, run this in the folder of its files:")
		r.element("pre", o.Fit.Command)
	}
	if o.Fit.OutOfDate { // the notices are about another reading
		return
	}
	r.raw("<ul>")
	for _, notice := range o.Notices {
		r.element("li", notice)
	}
	r.raw("</ul>")
}

func (r report) scores(o protocol.Overview, quality protocol.QualityView) {
	r.raw(`<table class="scores">`)
	r.row("th", "Topic", "Top words", "Tokens", "Coherence", "Exclusivity")
	for k, topic := range o.Fit.Topics {
		scores, words, coherence := quality.Topics[k], topic.Keywords(10), figure.Topics(o.Fit.Topics).Coherence(&quality, k)
		if topic.Unused {
			words = topic.Label // its words are the prior's
		} else if topic.Label != "" {
			words = topic.Label + ": " + words
		}
		for _, warning := range scores.Warnings {
			words += "\n" + warning.Name + ". " + warning.Detail
		}
		r.row("td", strconv.Itoa(topic.Number), strings.TrimSpace(words), figure.Percent(topic.Usage), coherence, figure.Fixed(scores.Exclusivity, 2))
	}
	r.raw("</table>")
}

func (r report) checks(o protocol.Overview, quality protocol.QualityView) {
	var figures []figure.Figure
	r.element("h2", "Checks")
	r.element("p", o.Fit.Outcome+".")
	if len(quality.Trace) > 0 {
		figures = append(figures, figure.Trace(&quality, o.Fit.Settings.Method))
	}
	if quality.Seeds > 0 {
		figures = append(figures, figure.Topics(o.Fit.Topics).Stability(&quality))
	}
	if o.Sweep != nil {
		r.element("p", o.Sweep.Advice)
		figures = append(figures, figure.Sweep(o.Sweep)...)
	}
	r.figures(reportPanelWidth, figures...)
}

func (r report) topic(topics figure.Topics, view protocol.TopicView) {
	r.element("h3", topics[view.Topic-1].Title())
	r.raw(`<div class="topic">`)
	defer r.raw("</div>")
	r.figures(reportPanelWidth, topics.Words(&view))
	if len(view.Documents) == 0 {
		return
	}
	r.raw("<section>")
	r.element("h4", "Documents that use it most")
	r.raw("<dl>")
	for _, document := range view.Documents[:min(len(view.Documents), 5)] {
		r.element("dt", say.Clip(document.Name, 80)+": "+figure.Percent(document.Score))
		facts := slices.DeleteFunc(append(document.Metadata, document.Excerpt), func(fact string) bool { return fact == "" })
		r.element("dd", strings.Join(facts, " · "))
	}
	r.raw("</dl></section>")
}
