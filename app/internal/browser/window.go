// Package browser makes every JavaScript call of the page: to the worker, files, storage and the document.
package browser

import (
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// Window is the tab. It is the state's Host.
type Window struct {
	State *state.State
	// Welcome is the markup of the first screen.
	Welcome string
	// Update, once set, reloads the page as a new version.
	Update func()

	// loader is window.topoi, from boot.js.
	global, document, loader app.Value
	dispatch                 func(func())
	firstAddress             string
	worker                   worker
	tidying                  tidying
}

// Open takes what it needs from the first screen. It must come before go-app starts.
func Open() (*Window, error) {
	global := app.Window()
	w := &Window{global: global, document: global.Get("document"), loader: global.Get("topoi")}
	var site protocol.Site
	if err := json.Unmarshal([]byte(w.element("site").Get("textContent").String()), &site); err != nil {
		return nil, err
	}
	w.Welcome, w.State = w.element("welcome").Get("outerHTML").String(), state.New(w, &database{window: w}, site)
	// go-app would panic on a fragment that is not well escaped.
	w.firstAddress = w.address()
	w.ReplaceAddress("")
	return w, nil
}

// Start connects the state to the browser's events. Dispatch runs a function on the state's goroutine, then renders.
func (w *Window) Start(dispatch func(func())) {
	w.dispatch = dispatch
	// Links are plain fragments, which the browser follows better than go-app's router does.
	w.global.Set("onclick", nil)
	w.global.Set("onpopstate", nil)
	w.listen("hashchange", func(app.Value) { w.later(func() { w.State.Navigate(w.address()) }) })
	w.listen("beforeunload", func(event app.Value) {
		if w.State.Storage.Unsaved() {
			event.Call("preventDefault")
		}
	})
	w.watchMarks()
	w.RestartWorker()
	w.ReplaceAddress(w.firstAddress)
	w.later(func() { w.State.Start(w.firstAddress) })
	w.watchFiles()
	w.loader.Call("keepOffline", callback(func(reload app.Value) { w.later(func() { w.Update = func() { reload.Invoke() } }) }))
}

// later makes a change that the screen must then show.
func (w *Window) later(change func()) {
	w.dispatch(func() {
		change()
		w.State.Revision++
	})
}

// After implements state.Host.
func (w *Window) After(delay time.Duration, do func()) { time.AfterFunc(delay, func() { w.later(do) }) }

func (w *Window) address() string { return w.global.Get("location").Get("hash").String() }

// ReplaceAddress implements state.Host.
func (w *Window) ReplaceAddress(address string) {
	// A browser may refuse changes that come very fast, as from a slider. The next one makes up for it.
	_ = try(func() { w.global.Get("history").Call("replaceState", nil, "", w.URL(address)) })
}

// Go follows a link within the page.
func (w *Window) Go(address string) { w.global.Get("location").Set("hash", address) }

// URL returns the whole URL of an address within the page.
func (w *Window) URL(address string) string {
	return w.global.Get("URL").New(address, w.global.Get("location").Get("href")).Get("href").String()
}

// Copy puts text on the clipboard.
func (w *Window) Copy(text string, done func(error)) {
	w.await(func() app.Value { return w.global.Get("navigator").Get("clipboard").Call("writeText", text) }, func(_ app.Value, err error) { done(err) })
}

func (w *Window) element(id string) app.Value { return w.document.Call("getElementById", id) }

func (w *Window) listen(event string, handle func(event app.Value)) {
	w.global.Call("addEventListener", event, callback(handle))
}
