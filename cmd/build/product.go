package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/sample"
	"github.com/topoi-lda/topoi/internal/sample/builtin"
)

const (
	pageProgram   = "app.wasm"
	simdProgram   = "worker-simd.wasm"
	scalarProgram = "worker-scalar.wasm"
	// sizeBudget is for the page and one worker, gzipped.
	sizeBudget = 5_000_000
)

// product is everything that the site and the single file are made of.
type product struct {
	// root is the module's folder, and goRoot the toolchain's.
	root, goRoot string
	// assets are fetched by the page, by these names.
	assets                                              files
	template, script, style, icon, offlineScript, terms []byte
	catalogue                                           sample.Catalogue
	sampleServer                                        *url.URL
}

func gather(o options) (*product, error) {
	p := &product{assets: files{}}
	// The user's mistakes come before the slow steps.
	if err := errors.Join(p.addProject(o.project, o.noTexts), p.setSampleServer(o.sampleServer), p.addSamples()); err != nil {
		return nil, err
	}
	folders, err := wasmSIMD.run("env", "GOMOD", "GOROOT")
	if err != nil {
		return nil, err
	}
	goMod, goRoot, _ := strings.Cut(folders, "\n")
	p.root, p.goRoot = filepath.Dir(goMod), goRoot
	if err := p.addSources(); err != nil {
		return nil, err
	}
	for _, program := range []struct {
		name, folder string
		hot          []string
		target
	}{{pageProgram, "app", nil, wasmScalar}, {simdProgram, "wasm", hotPackages, wasmSIMD}, {scalarProgram, "wasm", hotPackages, wasmScalar}} {
		if p.assets[program.name], err = program.compile(filepath.Join(p.root, program.folder), inliningOnly(program.hot...)...); err != nil {
			return nil, err
		}
	}
	p.terms, err = p.licences()
	return p, err
}

func (p *product) addSources() (err error) {
	joined := func(folder string, names ...string) (all []byte) {
		for _, name := range names {
			content, failure := os.ReadFile(filepath.Join(folder, name))
			all, err = append(all, content...), errors.Join(err, failure)
		}
		return all
	}
	scripts := filepath.Join(p.root, "assets", "js")
	bundle := func(names ...string) []byte {
		return append(joined(p.goRoot, "lib/wasm/wasm_exec.js"), joined(scripts, names...)...)
	}
	p.script = bundle("spawn.js", "assets.js", "files.js", "offline.js", "boot.js")
	p.assets["worker.js"] = bundle("spawn.js", "worker.js")
	p.offlineScript = joined(scripts, serviceWorker)
	p.style = joined(filepath.Join(p.root, "assets", "css"), "base.css", "controls.css", "layout.css", "start.css", "study.css", "learn.css")
	p.style = append(p.style, chart.HueStyles()...)
	p.template, p.icon = joined(p.root, "index.html"), joined(p.root, "assets/icon.svg")
	return err
}

func (p *product) addSamples() error {
	listing, err := fs.ReadFile(builtin.Files, sample.CatalogueFile)
	if err == nil {
		err = json.Unmarshal(listing, &p.catalogue)
	}
	for _, s := range p.catalogue.Samples {
		for _, name := range s.Files {
			content, failure := fs.ReadFile(builtin.Files, name)
			p.assets[protocol.SampleFolder+name], err = content, errors.Join(err, failure)
		}
	}
	return err
}

func (p *product) addProject(file string, noTexts bool) error {
	if file == "" {
		return nil
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	published, err := project.Read(content)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	if noTexts {
		published.RemoveTexts()
	}
	var out bytes.Buffer
	err = published.Write(&out)
	p.assets[protocol.PublishedProject] = out.Bytes()
	return err
}

func (p *product) setSampleServer(address string) error {
	if address == "" {
		return nil
	}
	server, err := url.Parse(address)
	if err != nil || server.Scheme != "http" && server.Scheme != "https" || server.Host == "" || server.RawQuery != "" || strings.ContainsAny(address, " ;,'\"#@") {
		return fmt.Errorf("-samples takes a URL such as https://samples.example.org/, not %q", address)
	}
	p.sampleServer = server.JoinPath("/")
	return nil
}

// checkSize prints the programs' sizes, and refuses those past the budget.
func (p *product) checkSize(out io.Writer) error {
	size := map[string]int{}
	for _, name := range []string{pageProgram, simdProgram, scalarProgram} {
		size[name] = len(gzipped(p.assets[name]))
		_, _ = fmt.Fprintf(out, "%-20s %5.2f MB gzipped\n", name, float64(size[name])/1e6)
	}
	total := size[pageProgram] + max(size[simdProgram], size[scalarProgram])
	_, _ = fmt.Fprintf(out, "%-20s %5.2f MB gzipped, of at most %d\n", "page and one worker", float64(total)/1e6, sizeBudget/1_000_000)
	if total > sizeBudget {
		return errors.New("the page and its worker are over the size budget")
	}
	return nil
}
