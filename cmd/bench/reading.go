//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/topoi-lda/topoi/lda/format"
)

func (b *bench) reading() {
	b.peers.install()
	heading("Reading, natively", "Input", "MB", "Topoi, s", "Peer", "Peer, s", "Ratio")
	paragraphs := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(b.corpus("sotu/documents.txt.gz"))))))))
	header, table, _ := bytes.Cut(must(os.ReadFile(b.corpus("federalist/tokenized_fed.csv"))), []byte("\n"))
	for _, input := range []struct {
		name, peer, command string
		header, lines       []byte
	}{
		{"State of the Union texts", "CountVectorizer", "count", nil, paragraphs},
		{"Federalist dense CSV", "read_csv", "table", append(bytes.Clone(header), '\n'), table},
	} {
		for _, times := range []int{1, 10} {
			content := bytes.Clone(input.header)
			for round := range times {
				for line := range bytes.Lines(input.lines) {
					content = fmt.Appendf(content, "c%d-%s", round, line) // each copy has names of its own
				}
			}
			path := filepath.Join(b.work, input.command+".txt")
			check(os.WriteFile(path, content, 0o644))
			seconds := medians(5, func() float64 {
				start := time.Now()
				_, _, err := format.ReadFiles(context.Background(), path)
				check(err)
				return time.Since(start).Seconds()
			}, func() float64 { return b.peers.timed(input.command, path) })
			row("%s × %d | %.0f | %.2f | %s | %.2f | %.1f", input.name, times, float64(len(content))/1e6, seconds[0], input.peer, seconds[1], seconds[1]/seconds[0])
		}
	}
}
