package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// stopListSources are modules whose words are compiled in, though their code is not.
var stopListSources = []string{"github.com/blevesearch/bleve/v2", "github.com/zoomio/stopwords"}

// licences returns Topoi's licence and those of all that its programs contain.
func (p *product) licences() ([]byte, error) {
	if _, err := wasmSIMD.run(append([]string{"mod", "download"}, stopListSources...)...); err != nil {
		return nil, err
	}
	const line = "{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}"
	listed, err := wasmSIMD.run(append([]string{"list", "-m", "-f", line}, stopListSources...)...)
	if err != nil {
		return nil, err
	}
	for folder, t := range map[string]target{"app": wasmScalar, "wasm": wasmSIMD, "cmd/topoi": platforms[0]} {
		more, err := t.run("list", "-deps", "-f", "{{with .Module}}"+line+"{{end}}", filepath.Join(p.root, folder))
		if err != nil {
			return nil, err
		}
		listed += "\n" + more
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n")))
	var all []byte
	for _, module := range append([]string{"Topoi\t" + p.root}, modules...) {
		name, folder, _ := strings.Cut(module, "\t")
		text, err := licenceIn(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		if name == "golang.org/x/text" {
			name = "Go, and " + name // they have one licence, and packaged toolchains often lack its file
		}
		all = fmt.Appendf(all, "%s\n%s\n\n%s\n\n", name, strings.Repeat("=", len(name)), text)
	}
	return all, nil
}

func licenceIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if name := strings.ToUpper(entry.Name()); !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || name == "COPYING") {
			return os.ReadFile(filepath.Join(folder, entry.Name()))
		}
	}
	return nil, os.ErrNotExist
}
