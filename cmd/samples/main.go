//go:build js

// Command samples is the sample server, a Cloudflare Worker. docs/hosting.md says how to run and deploy it.
package main

import (
	"net/http"

	"github.com/syumai/workers"

	"github.com/topoi-lda/topoi/internal/sample/builtin"
	"github.com/topoi-lda/topoi/internal/sample/serve"
)

func main() {
	samples := serve.Handler(builtin.Files)
	workers.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		samples.ServeHTTP(w, r)
		if r.Method == http.MethodHead {
			w.Header().Del("Content-Length") // workerd fails on a length with no body
		}
	}))
}
