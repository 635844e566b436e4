//go:build !js

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/lda"
)

func native(preset lda.Preset, threads int) fitter {
	return func(t *trial, seed int) (float64, [][]float64) {
		start := time.Now()
		model := must(lda.Fit(context.Background(), t.train, lda.Options{Topics: t.topics, Preset: preset, Seed: uint64(seed), Threads: threads}))
		return time.Since(start).Seconds(), model.TopicWord()
	}
}

func (b *bench) serve() (url string) {
	return httptest.NewServer(http.FileServer(http.Dir(b.work))).URL
}

// visit opens a page of the work folder in a new browser.
func (b *bench) visit(page string) *drive.Chromium {
	downloads := filepath.Join(b.work, "downloads")
	check(os.RemoveAll(downloads))
	c := drive.StartChromium(b, downloads)
	c.Patience = 20 * time.Minute
	c.Open(b.site + "/" + page)
	return c
}

// waitDone does not poll, which would take time from the fit.
func waitDone(c *drive.Chromium) {
	c.Run(`await new Promise(done => {
		const look = () => document.querySelector("main[data-state=done], main[data-state=error]") && done();
		new MutationObserver(look).observe(document.body, {subtree: true, attributeFilter: ["data-state"]});
		look();
	})`)
	c.Patience = time.Minute
	c.WaitState("done")
}

// inChromium times a visitor's first fit: the wasm is not warmed up, and the page draws the topics as they form.
func (b *bench) inChromium(preset lda.Preset, threads int) fitter {
	return func(t *trial, seed int) (float64, [][]float64) {
		c := b.visit(fmt.Sprintf("site/#topics=%d&preset=%s&seed=%d&threads=%d", t.topics, preset, seed, threads))
		defer c.Close()
		c.WaitState("empty")
		c.Drop(t.counts(), t.vocabulary())
		waitDone(c)
		c.Go("view=export")
		_, summary := c.Download(`[data-export="summary.json"]`, "")
		_, saved := c.Download(`[data-export="model.topoi"]`, "")
		model := must(project.Read(saved)).Fits[0].Model
		if !slices.Equal(model.Words, t.train.Words) {
			b.Fatalf("the page read other words from %s", t.counts())
		}
		return fitSeconds(summary), model.TopicWord()
	}
}

func fitSeconds(summary []byte) float64 {
	var fit struct {
		Seconds float64 `json:"fit_seconds"`
	}
	check(json.Unmarshal(summary, &fit))
	return fit.Seconds
}

func (b *bench) threads() {
	heading("Two threads against one: "+nips.String(), "Where", "One, s", "Two, s", "Ratio")
	t := b.prepare(nips)
	for _, where := range []struct {
		name string
		fit  func(lda.Preset, int) fitter
	}{{"Native", native}, {"Chromium", b.inChromium}} {
		on := func(threads int) func() float64 {
			return func() float64 { seconds, _ := where.fit(lda.Standard, threads)(t, 1); return seconds }
		}
		seconds := medians(3, on(1), on(2))
		row("%s | %.2f | %.2f | %.2f", where.name, seconds[0], seconds[1], seconds[0]/seconds[1])
	}
}
