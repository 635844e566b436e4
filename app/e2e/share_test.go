//go:build browser

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func waitKept(c *drive.Chromium) { c.Wait("navigator.serviceWorker.controller") }

func TestAfterOneVisitTheSiteWorksOffline(t *testing.T) {
	server := httptest.NewServer(siteIn(dist))
	defer server.Close()
	c := chromium(t)
	c.Open(server.URL + subPath)
	waitKept(c)
	server.Close()
	c.Open(server.URL + subPath + "#sample=federalist")
	checkFederalist(t, c.Page)
}

func TestALinkNamesASampleSettingsAndAView(t *testing.T) {
	c := visit(t, "#sample=everyday&topics=3&seed=9&alpha=0.5&view=export", "done")
	expect.Contains(t, c.Text("#command"), "--topics 3", "--seed 9", "--alpha 0.5")
	other := chromium(t)
	other.Open(c.Text("#link"))
	other.WaitState("done")
	if exported(other, "topics.csv") != exported(c, "topics.csv") {
		t.Error("the link gives other topics")
	}
}

func TestTheSingleFileFitsAndTeachesFromDisk(t *testing.T) {
	c := chromium(t)
	c.Open("file://" + file(t, "mailed.html", contentOf(t, dist, "topoi.html")))
	c.WaitState("empty")
	c.Click(".samples a", "Federalist")
	checkFederalist(t, c.Page)
	c.Drop(samplePath("everyday.csv"))
	c.WaitText(".corpus", "30 documents")
	c.Go("view=learn&lesson=6")
	c.WaitText("article", "overlap most with those of MADISON")
}

func TestASiteBuiltAroundAProject(t *testing.T) {
	author := visit(t, "#sample=everyday", "done")
	rename(author.Page, "The author's name for it")
	project := file(t, "my.topoi", exported(author, "model.topoi"))
	const sentence = "Soften an onion"

	for _, options := range [][]string{{"-project", project}, {"-project", project, "-no-texts"}} {
		c := chromium(t)
		c.Open(serve(t, siteIn(build(t, options...))))
		c.WaitText(`[data-topic="1"]`, "The author's name for it")
		c.Go("view=documents&document=1")
		if shown, want := strings.Contains(c.Text(".passage"), sentence), len(options) == 2; shown != want {
			t.Errorf("with %q the text is shown: %v", options[2:], shown)
		}
	}
}

func TestAnUpdateAsksAndKeepsTheProject(t *testing.T) {
	out := t.TempDir()
	topoi(t, "fit", samplePath("everyday.csv"), "--out", out)
	next := build(t, "-project", filepath.Join(out, "model.topoi"))
	var released atomic.Pointer[string]
	released.Store(&dist)
	c := chromium(t)
	c.Open(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		siteIn(*released.Load()).ServeHTTP(w, r)
	})) + "#sample=everyday")
	c.WaitState("done")
	waitKept(c)
	rename(c.Page, "Before the update")

	const isNew = `document.querySelector("#site").textContent.includes("project.topoi")`
	released.Store(&next)
	c.Run(`document.dispatchEvent(new Event("visibilitychange"))`)
	c.WaitFor("#update")
	if drive.Eval[bool](c.Page, isNew) {
		t.Fatal("the page reloaded unasked")
	}
	c.Click("#update", "")
	c.Wait(isNew)
	c.WaitText(`[data-topic="1"]`, "Before the update")
}
