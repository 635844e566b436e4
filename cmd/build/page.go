package main

import (
	"bytes"
	"encoding/json"
	"html/template"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/version"
)

// packaging is how a page gets at its parts.
type packaging struct {
	site protocol.Site
	// scripts, styles and connections are the sources that the content security policy allows.
	scripts, styles, connections string
	head, tail                   string
}

func (p *product) newSite() protocol.Site {
	site := protocol.Site{Version: version.Name, Assets: map[string]protocol.Asset{}, Catalogue: p.catalogue}
	if p.sampleServer != nil {
		site.SampleServer = p.sampleServer.String()
	}
	return site
}

func (p *product) policy(how packaging) string {
	if p.sampleServer != nil {
		how.connections += " " + p.sampleServer.String()
	}
	return "default-src 'none'; script-src " + how.scripts + " 'wasm-unsafe-eval'; worker-src 'self' blob:; connect-src " + how.connections +
		"; style-src " + how.styles + "; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'"
}

// page fills in index.html.
func (p *product) page(how packaging) ([]byte, error) {
	description, err := json.Marshal(how.site)
	if err != nil {
		return nil, err
	}
	layout, err := template.New("index.html").Parse(string(p.template))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = layout.Execute(&out, struct {
		Policy              string
		Head, Samples, Tail template.HTML
	}{
		Policy:  p.policy(how),
		Head:    template.HTML(how.head),
		Samples: template.HTML(p.catalogue.Cards()),
		Tail:    template.HTML(`<script type="application/json" id="site">` + string(description) + "</script>\n" + how.tail),
	})
	return out.Bytes(), err
}
