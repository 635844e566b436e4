//go:build browser

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	cd "github.com/chromedp/chromedp"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

// noteWorkers lets a test see the workers that the page starts.
const noteWorkers = `window.workers = [];
	window.Worker = class extends Worker { constructor(url) { super(url); this.url = String(url); workers.push(this); } };`

// checkFederalist looks at a fit of the Federalist as its reader would.
func checkFederalist(t *testing.T, p *drive.Page) {
	t.Helper()
	p.WaitState("done")
	expect.Contains(t, p.Text(".corpus"), "85 documents, 5,315 words, 76,594 tokens")
	topics := p.Texts("[data-topic]")
	if len(topics) != 10 {
		t.Fatalf("%d topics, want 10", len(topics))
	}
	expect.Contains(t, strings.Join(topics, "\n"), "courts", "senate", "militia")
	p.WaitText(".detail svg", "%")
	p.Go("view=groups")
	p.Wait(`document.querySelectorAll(".panels svg").length == 5`)
	expect.Contains(t, p.Text(".panels h2"), "HAMILTON (51", "MADISON (15", "DISPUTED (11", "JAY (5")
	expect.Contains(t, p.Text(".panels svg"), "courts")
	p.Go("view=documents")
	p.Wait(`document.querySelectorAll(".chart rect:has(title)").length == 85 * 10`)
	p.Go("view=quality")
	p.WaitText(".chart svg", "ELBO per token")
}

func TestDroppedFilesGiveTopicsAndNoRequestLeavesTheSite(t *testing.T) {
	for name, files := range map[string]func(*testing.T) []string{
		"sample": func(*testing.T) []string { return federalist() },
		"original": func(t *testing.T) []string {
			return []string{shared.Corpus(t, "federalist/authorship.csv"), shared.Corpus(t, "federalist/tokenized_fed.csv")}
		},
	} {
		t.Run(name, func(t *testing.T) {
			paths, url, c := files(t), serve(t, siteIn(dist)), chromium(t)
			var requested []string
			var watching sync.WaitGroup
			requests := cd.Events(c.Context, network.RequestWillBeSent)
			watching.Go(func() {
				for event, err := range requests {
					if err == nil {
						requested = append(requested, event.Request.Method+" "+event.Request.URL)
					}
				}
			})
			c.Open(url)
			c.WaitState("empty")
			c.Drop(paths...)
			checkFederalist(t, c.Page)
			c.Close()
			watching.Wait()
			if len(requested) < 4 {
				t.Errorf("saw only the requests %q", requested)
			}
			for _, request := range requested {
				if !strings.HasPrefix(request, "GET "+url) && !strings.HasPrefix(request, "GET blob:") {
					t.Errorf("the page asked for %s", request)
				}
			}
		})
	}
}

func TestThePolicyBindsWorkers(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request left the site") }))
	defer elsewhere.Close()
	c := chromium(t)
	c.Before(noteWorkers)
	c.Open(serve(t, siteIn(dist)))
	c.WaitState("empty")
	if url := drive.Eval[string](c.Page, "workers[0].url"); !strings.HasPrefix(url, "blob:") {
		t.Fatalf("the worker came from %s, so it has no policy", url)
	}
	script := drive.Quote(`fetch("` + elsewhere.URL + `", {mode: "no-cors"}).then(() => postMessage("sent"), () => postMessage("refused"))`)
	got := drive.Eval[string](c.Page, `new Promise(done => new Worker(URL.createObjectURL(new Blob([`+script+`]))).onmessage = e => done(e.data))`)
	if got != "refused" {
		t.Errorf("a worker's request was %s", got)
	}
}

func TestAStoppedFitIsKeptAndEndsAsAnUnbrokenOneDoes(t *testing.T) {
	c := visit(t, "#sample=sotu&topics=40&threads=2", "done")
	whole := exported(c, "topic_word.csv")
	c.Go("view=topics")
	c.Click("#fit", "")
	c.WaitText(".empty", "The topics are forming")
	expect.Contains(t, c.Text(`.status [role="status"]`), "Fitting")
	c.Click("#stop", "")
	c.WaitState("stopped")
	if n := len(c.Texts("[data-topic]")); n != 40 {
		t.Errorf("the stopped fit shows %d topics", n)
	}
	if exported(c, "topic_word.csv") == whole {
		t.Error("the fit was not stopped")
	}
	c.Click("#continue", "")
	c.WaitState("done")
	if exported(c, "topic_word.csv") != whole {
		t.Error("the continued fit differs from the unbroken one")
	}
}

func TestWorkersChangeTheTimeAndNotTheModel(t *testing.T) {
	c := visit(t, "#sample=sotu&preset=quick&threads=1", "done")
	alone := exported(c, "doc_topic.csv")
	c.Click(".toolbar button", "Settings")
	c.Fill("threads", "4")
	c.Click("#fit", "")
	c.WaitState("done")
	if exported(c, "doc_topic.csv") != alone {
		t.Error("one worker and four gave different shares")
	}
	// Each living worker holds a lock.
	if workers := drive.Eval[int](c.Page, "navigator.locks.query().then(locks => locks.held.length)"); workers != 4 {
		t.Errorf("%d workers took part", workers)
	}
}

func TestEveryMethodIsInTheSettings(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	c.Click(".toolbar button", "Settings")
	for _, method := range []string{"SVI", "Gibbs", "CAVI"} {
		c.Fill("method", method)
		c.WaitText(".message", "out of date")
		c.Click("#fit", "")
		c.WaitState("done")
		expect.Contains(t, exported(c, "trace.csv"), ","+strings.ToLower(method)+",")
	}
	c.Fill("topics", "501")
	c.Click("#fit", "")
	c.WaitState("error")
	expect.Contains(t, c.Text(".failure"), "500")
}

func TestADeadWorkerLeavesAMessageAndAWorkingPage(t *testing.T) {
	c := chromium(t)
	c.Before(noteWorkers)
	c.Open(serve(t, siteIn(dist)) + "#sample=everyday")
	c.WaitState("done")
	rename(c.Page, "Kept")
	c.Run("workers[0].terminate()")
	c.WaitText(".failure", "worker stopped")
	c.WaitText(`[data-topic="1"]`, "Kept")
	c.Click("#fit", "")
	c.WaitState("done")
}

func TestTheScalarWorkerFits(t *testing.T) {
	c := visit(t, "?kernel=scalar", "empty")
	c.Pick("#files", federalist()...)
	c.WaitFor(`#outcome[data-kernel="scalar"]`)
	checkFederalist(t, c.Page)
}

func TestFirefoxFitsSavesAndTeachesAlike(t *testing.T) {
	url := serve(t, siteIn(dist))
	f := drive.StartFirefox(t, t.TempDir())
	defer f.Close()
	f.Open(url)
	f.WaitState("empty")
	f.Pick("#files", federalist()...)
	f.WaitFor(`#outcome[data-kernel="wasm-simd128"]`)
	checkFederalist(t, f.Page)
	rename(f.Page, "From Firefox")
	f.Open(url + "index.html")
	f.WaitText(`[data-topic="1"]`, "From Firefox")

	// Another browser, on the other kernel, shows the same numbers.
	c := visit(t, "?kernel=scalar", "empty")
	for _, lesson := range []string{"1", "2", "3", "4", "5"} {
		numbers := func(p *drive.Page) []string {
			p.Go("view=learn&seed=7&lesson=" + lesson)
			p.WaitFor(`[data-lesson="` + lesson + `"] svg`)
			return p.Texts("article :is(.prose, .grid, svg title)")
		}
		if !slices.Equal(numbers(f.Page), numbers(c.Page)) {
			t.Errorf("lesson %s differs between the browsers", lesson)
		}
	}

	f.Open("file://" + filepath.Join(dist, "topoi.html") + "#sample=everyday")
	f.WaitText("[data-topic]", "garden")
}
