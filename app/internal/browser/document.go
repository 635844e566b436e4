package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// tidying is what is done to the document after each render.
type tidying struct {
	run app.Func
	// place names what was on show last time, and moved says that the user has gone elsewhere.
	place string
	moved bool
}

// AfterRender is called during a render. Place names what is on show: a new one starts at the top.
func (w *Window) AfterRender(title, place string) {
	t := &w.tidying
	if t.run == nil {
		t.run, t.place = callback(func(app.Value) { w.tidy() }), place
	}
	t.place, t.moved = place, t.moved || place != t.place
	w.document.Set("title", title)
	w.global.Call("requestAnimationFrame", t.run)
}

func (w *Window) tidy() {
	focused := w.document.Get("activeElement")
	// go-app trims a value and writes it over what is being typed, so fields carry theirs in data-value.
	fields := w.document.Call("querySelectorAll", "[data-value]")
	for i := range fields.Length() {
		field := fields.Index(i)
		switch kind, value := field.Get("type").String(), field.Get("dataset").Get("value").String(); {
		case kind == "checkbox":
			field.Set("checked", value == "true")
		case kind == "select-one" || !field.Equal(focused):
			field.Set("value", value)
		}
	}
	if !w.tidying.moved || w.State.Waiting() {
		return
	}
	w.tidying.moved = false
	w.global.Call("scrollTo", 0, 0)
	if wanted := w.document.Call("querySelector", `[data-reveal="true"]`); wanted.Truthy() {
		// The charts above it take a few frames to find their heights.
		time.AfterFunc(150*time.Millisecond, func() { wanted.Call("scrollIntoView") })
	}
	w.element("tooltip").Set("hidden", true)
	if !focused.Truthy() || !focused.Call("closest", "nav, input").Truthy() || focused.Get("offsetParent").IsNull() {
		w.FocusMain()
	}
}

// FocusMain moves the keyboard's focus to the view.
func (w *Window) FocusMain() {
	w.document.Call("querySelector", "main").Call("focus", map[string]any{"preventScroll": true})
}

// WatchWidth reports an element's width, now and whenever it changes, until stop is called.
func (w *Window) WatchWidth(element app.Value, report func(width int)) (stop func()) {
	// A hidden element has no width, and keeps what was drawn for it.
	const narrowest = 120
	resized := callback(func(entries app.Value) {
		if width := entries.Index(0).Get("contentRect").Get("width").Int(); width >= narrowest {
			report(width)
		}
	})
	observer := w.global.Get("ResizeObserver").New(resized)
	observer.Call("observe", element)
	return func() {
		observer.Call("disconnect")
		resized.Release()
	}
}
