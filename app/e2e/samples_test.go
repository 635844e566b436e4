//go:build browser

package e2e

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/sample/builtin"
	samples "github.com/topoi-lda/topoi/internal/sample/serve"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

// underWorkerd prints the server's URL, and runs it until its input ends.
const underWorkerd = `
const {Miniflare} = require("miniflare"), folder = process.argv[1];
const server = new Miniflare({host: "127.0.0.1", port: 0, cf: false, compatibilityDate: "2026-04-01", modulesRoot: folder,
  modules: [...["worker.mjs", "wasm_exec.js", "runtime.mjs"].map(name => ({type: "ESModule", path: folder + "/" + name})),
            {type: "CompiledWasm", path: folder + "/app.wasm"}]});
server.ready.then(url => console.log(url.href));
process.stdin.on("end", () => server.dispose()).resume();`

func startSampleServer(t *testing.T) (url string, stop func()) {
	out := t.TempDir()
	run(t, shared.Root(), "make", "samples", "DIST="+out)
	node := exec.Command("node", "-e", underWorkerd, filepath.Join(out, "samples"))
	node.Dir, node.Stderr = filepath.Join(shared.Root(), ".tools", "test"), os.Stderr
	input, _ := node.StdinPipe()
	output, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() { _ = input.Close(); _ = node.Wait() })
	t.Cleanup(stop)
	url, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("workerd did not start: ", err)
	}
	return strings.TrimSpace(url), stop
}

func TestTheSampleServerUpAndDown(t *testing.T) {
	server, stop := startSampleServer(t)
	ask := func(method, name string, wantStatus int, header ...string) (http.Header, string) {
		t.Helper()
		request, _ := http.NewRequest(method, server+name, nil)
		if header != nil {
			request.Header.Set(header[0], header[1])
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		if response.StatusCode != wantStatus || response.Header.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%s /%s %q: %s, %v", method, name, header, response.Status, response.Header)
		}
		return response.Header, string(body)
	}
	const name = "sotu_counts.ldac.gz"
	want := contentOf(t, samplePath(name))
	header, body := ask("GET", name, http.StatusOK)
	if body != want {
		t.Errorf("got %d bytes, want %d", len(body), len(want))
	}
	ask("GET", name, http.StatusNotModified, "If-None-Match", header.Get("ETag"))
	if _, part := ask("GET", name, http.StatusPartialContent, "Range", "bytes=10-19"); part != want[10:20] {
		t.Errorf("the range is %q", part)
	}
	if head, _ := ask("HEAD", name, http.StatusOK); head.Get("ETag") != header.Get("ETag") {
		t.Errorf("HEAD gives %v", head)
	}
	ask("OPTIONS", name, http.StatusNoContent)
	ask("POST", name, http.StatusMethodNotAllowed)
	_, missing := ask("GET", "nothing.csv", http.StatusNotFound)
	expect.Contains(t, missing, "catalogue.json")
	_, catalogue := ask("GET", "", http.StatusOK)
	expect.Contains(t, catalogue, name)

	site := serve(t, siteIn(build(t, "-samples", server)))
	c := chromium(t)
	c.Open(site + "#sample=everyday")
	c.WaitState("done")
	fetched := drive.Eval[string](c.Page, `performance.getEntriesByType("resource").map(entry => entry.name).join()`)
	expect.Contains(t, fetched, server+"catalogue.json", server+"everyday.csv")
	if messages := c.Texts(".messages .message"); len(messages) > 0 {
		t.Errorf("with the server up: %q", messages)
	}

	stop()
	c.Go("sample=federalist")
	c.WaitText(".message", "built-in samples")
	c.WaitText("[data-topic]", "senate")
	c.WaitSaved()
	c.Open(site + "#sample=everyday")
	c.WaitText(".message", "built-in samples")
	c.WaitText("[data-topic]", "garden")
}

// trickle sends a body in three pieces, with a pause after each.
type trickle struct {
	http.ResponseWriter
	request *http.Request
	pause   time.Duration
}

func (w trickle) Write(body []byte) (int, error) {
	for piece := range slices.Chunk(body, len(body)/3+1) {
		_, _ = w.ResponseWriter.Write(piece)
		_ = http.NewResponseController(w.ResponseWriter).Flush()
		select {
		case <-time.After(w.pause):
		case <-w.request.Context().Done():
			return 0, w.request.Context().Err()
		}
	}
	return len(body), nil
}

func TestASampleServerMayBeSlowButNotSilent(t *testing.T) {
	type delay struct {
		file  string
		pause time.Duration
	}
	var current atomic.Pointer[delay]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if d := current.Load(); r.URL.Path == "/"+d.file {
			w = trickle{w, r, d.pause}
		}
		samples.Handler(builtin.Files).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	site := serve(t, siteIn(build(t, "-samples", server.URL)))
	for d, wantFallback := range map[delay]bool{
		{"catalogue.json", time.Hour}: true, {"everyday.csv", time.Hour}: true, {"everyday.csv", 3 * time.Second}: false,
	} {
		t.Run(d.file+" "+d.pause.String(), func(t *testing.T) {
			current.Store(&d)
			c := chromium(t)
			c.Open(site + "#sample=everyday")
			c.WaitState("done")
			if messages := c.Texts(".messages .message"); strings.Contains(strings.Join(messages, ""), "built-in samples") != wantFallback {
				t.Errorf("the messages are %q", messages)
			}
		})
	}
}
