package main

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
)

const singleName = "topoi.html"

// singleFile returns a page that has every asset inside it.
func (p *product) singleFile() ([]byte, error) {
	encode := base64.StdEncoding.EncodeToString
	allowed := func(inline []byte) string {
		sum := sha256.Sum256(inline)
		return "'sha256-" + encode(sum[:]) + "'"
	}
	how := packaging{site: p.newSite(), scripts: allowed(p.script), styles: allowed(p.style), connections: "data:"}
	how.head = `<link rel="icon" href="data:image/svg+xml;base64,` + encode(p.icon) + "\">\n<style>" + string(p.style) + "</style>"
	var tail strings.Builder
	for _, name := range p.assets.names() {
		how.site.Assets[name] = protocol.Asset{Size: len(p.assets[name])}
		tail.WriteString(`<script type="text/plain" id="` + name + `">` + encode(gzipped(p.assets[name])) + "</script>\n")
	}
	how.tail = tail.String() + "<script>" + string(p.script) + "</script>\n" + `<template id="licences">` + html.EscapeString(string(p.terms)) + "</template>"
	return p.page(how)
}
