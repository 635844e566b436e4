// Package serve is the sample server's HTTP handler. It is apart from cmd/samples so that it also runs natively.
package serve

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"time"

	"github.com/topoi-lda/topoi/internal/sample"
)

var contentTypes = map[string]string{".json": "application/json", ".csv": "text/csv; charset=utf-8", ".gz": "application/gzip"}

// Handler offers the files to pages of any origin. The root gives the catalogue.
func Handler(files fs.FS) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("OPTIONS /", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Methods", "GET, HEAD")
		w.Header().Set("Access-Control-Allow-Headers", "Range, If-None-Match, If-Range")
		w.Header().Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	})
	routes.HandleFunc("GET /{name...}", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("name"), sample.CatalogueFile)
		content, err := fs.ReadFile(files, name)
		if err != nil {
			http.Error(w, "There is no such sample file. /"+sample.CatalogueFile+" lists them.", http.StatusNotFound)
			return
		}
		w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
		w.Header().Set("ETag", fmt.Sprintf(`"%x-%08x"`, len(content), crc32.ChecksumIEEE(content)))
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Expose-Headers", "ETag, Content-Range, Accept-Ranges")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}
