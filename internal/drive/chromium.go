//go:build !js

package drive

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	cd "github.com/chromedp/chromedp"
)

// Chromium is a tab of a headless Chromium with a profile of its own.
type Chromium struct {
	*Page
	// Context is chromedp's, for what has no method here.
	Context   context.Context
	downloads string
	close     []context.CancelFunc
}

// StartChromium starts a browser that saves downloads in a folder.
func StartChromium(t Failer, downloads string) *Chromium {
	t.Helper()
	path := program(t, "TOPOI_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
	allocator, stop := cd.NewExecAllocator(context.Background(), append(cd.DefaultExecAllocatorOptions[:],
		cd.ExecPath(path), cd.WindowSize(1280, 900), cd.Flag("disable-component-update", true), cd.Flag("disable-quic", true))...)
	c := newTab(t, allocator, downloads)
	c.close = append(c.close, stop)
	return c
}

func newTab(t Failer, parent context.Context, downloads string) *Chromium {
	t.Helper()
	ctx, stop := cd.NewContext(parent)
	c := &Chromium{Context: ctx, downloads: downloads, close: []context.CancelFunc{stop}}
	c.Page = &Page{Patience: usualPatience, t: t, evaluate: func(expression string) (string, error) {
		limited, cancel := context.WithTimeout(ctx, c.Patience)
		defer cancel()
		return cd.Run(limited, cd.Evaluate[string](expression, cd.EvalAwaitPromise))
	}}
	c.check(cd.Do(ctx, cd.Navigate("about:blank")))
	_, err := cd.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads})
	c.check(err)
	// A tab in the background would draw no frames.
	_, err = cd.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	c.check(err)
	return c
}

// NewTab opens another tab of the same browser.
func (c *Chromium) NewTab() *Chromium { return newTab(c.t, c.Context, c.downloads) }

// Close closes the tab and, if it was the first, the browser.
func (c *Chromium) Close() {
	for _, stop := range c.close {
		stop()
	}
}

// Open loads a URL afresh.
func (c *Chromium) Open(url string) {
	c.t.Helper()
	c.check(cd.Do(c.Context, cd.Navigate("about:blank"), cd.Navigate(url)))
}

// Reload reloads the page.
func (c *Chromium) Reload() {
	c.t.Helper()
	c.check(cd.Do(c.Context, cd.Reload()))
}

// Before runs a script before those of each page that is loaded from now on.
func (c *Chromium) Before(script string) {
	c.t.Helper()
	_, err := cd.Call(c.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	c.check(err)
}

// Pick gives files to a file input.
func (c *Chromium) Pick(selector string, paths ...string) {
	c.t.Helper()
	c.check(cd.Do(c.Context, cd.SetUploadFiles(cd.CSS(selector), paths)))
	c.Settle()
}

// Drop drags files or folders onto the page.
func (c *Chromium) Drop(paths ...string) {
	c.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := cd.Call(c.Context, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 300, Data: data})
		c.check(err)
	}
	c.Settle()
}

// Press types keys, as chromedp's kb package names them.
func (c *Chromium) Press(keys string) {
	c.t.Helper()
	c.check(cd.Do(c.Context, cd.KeyEvent(keys)))
	c.Settle()
}

// Emulate sets the window's width, and the user's preferences as names and values of media features.
func (c *Chromium) Emulate(width int64, preferences ...string) {
	c.t.Helper()
	var media emulation.SetEmulatedMediaParams
	for i := 0; i < len(preferences); i += 2 {
		media.Features = append(media.Features, &emulation.MediaFeature{Name: preferences[i], Value: preferences[i+1]})
	}
	_, err := cd.Call(c.Context, emulation.SetEmulatedMedia, media)
	c.check(err)
	c.check(cd.Do(c.Context, cd.EmulateViewport(width, 860)))
	c.Settle()
}

// Download clicks as Click does, and returns the name and the content of the file that comes.
func (c *Chromium) Download(selector, text string) (name string, content []byte) {
	c.t.Helper()
	c.Click(selector, text)
	for start := time.Now(); time.Since(start) < c.Patience; time.Sleep(20 * time.Millisecond) {
		if entries, _ := os.ReadDir(c.downloads); len(entries) == 1 && filepath.Ext(entries[0].Name()) != ".crdownload" && entries[0].Name()[0] != '.' {
			path := filepath.Join(c.downloads, entries[0].Name())
			content, err := os.ReadFile(path)
			c.check(err)
			c.check(os.Remove(path))
			return entries[0].Name(), content
		}
	}
	c.t.Fatalf("no file came from %s %q", selector, text)
	return "", nil
}
