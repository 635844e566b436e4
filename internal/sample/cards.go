package sample

import (
	"html"
	"net/url"
)

// Cards returns the samples as HTML links. The build puts them in the first screen, and the page shows them again.
func (c Catalogue) Cards() string {
	cards := `<section><h2>Or try a sample</h2><ul class="samples">`
	for _, s := range c.Samples {
		cards += `<li><a href="#sample=` + url.QueryEscape(s.ID) + `"><strong>` + html.EscapeString(s.Title) + `</strong><span>` +
			html.EscapeString(s.Description) + `</span><small>` + html.EscapeString(s.Credit) + `</small></a></li>`
	}
	return cards + "</ul></section>"
}
