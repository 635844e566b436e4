//go:build browser

// Package e2e tests the built site in real browsers. "make test" runs it.
package e2e

import (
	"encoding/csv"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	cd "github.com/chromedp/chromedp"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared"
)

// dist has the site, the single file and the command line.
var dist string

func TestMain(m *testing.M) {
	var err error
	if dist, err = os.MkdirTemp("", "topoi-dist"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dist)
	for _, arguments := range [][]string{{"run", "./cmd/build", "-single", "-out", dist}, {"build", "-o", dist, "./cmd/topoi"}} {
		if output, err := attempt(shared.Root(), "go", arguments...); err != nil {
			log.Panicf("%v\n%s", err, output)
		}
	}
	m.Run()
}

func attempt(folder, program string, arguments ...string) (string, error) {
	command := exec.Command(program, arguments...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	return string(output), err
}

func run(t *testing.T, folder, program string, arguments ...string) string {
	t.Helper()
	output, err := attempt(folder, program, arguments...)
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, arguments, err, output)
	}
	return output
}

func topoi(t *testing.T, arguments ...string) {
	t.Helper()
	run(t, t.TempDir(), filepath.Join(dist, "topoi"), arguments...)
}

// build makes another site, and returns the folder that has it.
func build(t *testing.T, options ...string) string {
	t.Helper()
	out := t.TempDir()
	run(t, shared.Root(), "go", append([]string{"run", "./cmd/build", "-out", out}, options...)...)
	return out
}

const subPath = "/some/folder/"

func siteIn(folder string) http.Handler {
	return http.StripPrefix(subPath, http.FileServer(http.Dir(filepath.Join(folder, "site"))))
}

func serve(t *testing.T, site http.Handler) (url string) {
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	return server.URL + subPath
}

// chromium starts a browser in which any uncaught exception or Go panic fails the test.
func chromium(t *testing.T) *drive.Chromium {
	c := drive.StartChromium(t, t.TempDir())
	messages, finished := cd.Console(c.Context), make(chan struct{})
	go func() {
		defer close(finished)
		for message, err := range messages {
			if err == nil && (message.IsException() || strings.HasPrefix(message.Text, "panic")) {
				t.Errorf("in the console: %s", message)
			}
		}
	}()
	t.Cleanup(func() { c.Close(); <-finished })
	return c
}

// visit opens the site at an address, and waits for a state.
func visit(t *testing.T, address, state string) *drive.Chromium {
	t.Helper()
	url := serve(t, siteIn(dist))
	c := chromium(t)
	c.Open(url + address)
	c.WaitState(state)
	return c
}

func samplePath(name string) string {
	return filepath.Join(shared.Root(), "internal", "sample", "builtin", name)
}

func federalist() []string {
	return []string{samplePath("federalist_counts.csv.gz"), samplePath("federalist_authors.csv")}
}

func file(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentOf(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func exported(c *drive.Chromium, name string) string {
	c.Go("view=export")
	_, content := c.Download(`[data-export="`+name+`"]`, "")
	return string(content)
}

func rowsOf(t *testing.T, table string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func rename(p *drive.Page, label string) {
	p.Go("view=topics&topic=1")
	p.Fill("label", label)
	p.WaitText(`[data-topic="1"]`, label)
	p.WaitSaved()
}
