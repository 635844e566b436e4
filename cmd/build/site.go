package main

import (
	"encoding/json"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
)

const (
	hashedFolder  = "assets/"
	serviceWorker = "service-worker.js"
	licenceFile   = "LICENSES.txt"
)

// site returns the files of the static site. All its URLs are relative, so it can lie in any folder.
func (p *product) site() (files, error) {
	site := files{}
	how := packaging{site: p.newSite(), scripts: "'self'", styles: "'self'", connections: "'self'"}
	how.site.ServiceWorker = serviceWorker
	for name, content := range p.assets {
		how.site.Assets[name] = protocol.Asset{URL: site.addHashed(name, content), Size: len(content)}
	}
	how.head = `<link rel="icon" href="` + site.addHashed("icon.svg", p.icon) + "\">\n" +
		`<link rel="stylesheet" href="` + site.addHashed("topoi.css", p.style) + "\">\n" +
		`<script defer src="` + site.addHashed("topoi.js", p.script) + `"></script>`
	page, err := p.page(how)
	if err != nil {
		return nil, err
	}

	// A browser keeps only the worker that it runs.
	simd, scalar := how.site.Assets[simdProgram].URL, how.site.Assets[scalarProgram].URL
	release, err := json.Marshal(struct {
		ID      string            `json:"id"`
		Files   []string          `json:"files"`
		Workers map[string]string `json:"workers"`
	}{
		ID:      digest(page)[:10],
		Files:   slices.DeleteFunc(site.names(), func(url string) bool { return url == simd || url == scalar }),
		Workers: map[string]string{simdProgram: simd, scalarProgram: scalar},
	})
	site[serviceWorker] = append([]byte("const release = "+string(release)+";\n\n"), p.offlineScript...)
	site["index.html"], site[licenceFile] = page, p.terms
	site["_headers"] = []byte("/*\n  Content-Security-Policy: " + p.policy(how) + "\n  X-Content-Type-Options: nosniff\n  Referrer-Policy: no-referrer\n" +
		"/" + hashedFolder + "*\n  Cache-Control: public, max-age=31536000, immutable\n")
	return site, err
}
