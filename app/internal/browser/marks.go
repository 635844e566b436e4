package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// watchMarks gives the marks of every chart their links and tooltips.
func (w *Window) watchMarks() {
	closest := func(event app.Value, selector string) app.Value {
		if target := event.Get("target"); target.Get("closest").Truthy() {
			return target.Call("closest", selector)
		}
		return app.Null()
	}
	w.listen("click", func(event app.Value) {
		if mark := closest(event, "[data-go]"); mark.Truthy() {
			w.Go(mark.Get("dataset").Get("go").String())
		}
	})
	tooltip := w.element("tooltip")
	w.listen("scroll", func(app.Value) { tooltip.Set("hidden", true) })
	w.listen("pointerover", func(event app.Value) {
		mark := closest(event, "figure g:has(> title), figure g[data-tip]")
		if tooltip.Set("hidden", !mark.Truthy()); mark.Truthy() {
			w.showTip(tooltip, mark, event.Get("clientX").Int(), event.Get("clientY").Int())
		}
	})
}

func (w *Window) showTip(tooltip, mark app.Value, x, y int) {
	const gap = 14
	// The title goes, or the browser would add a late tooltip of its own.
	if title := mark.Call("querySelector", "title"); title.Truthy() {
		mark.Get("dataset").Set("tip", title.Get("textContent"))
		title.Call("remove")
	}
	tooltip.Set("textContent", mark.Get("dataset").Get("tip"))
	x = max(min(x+gap, w.global.Get("innerWidth").Int()-tooltip.Get("offsetWidth").Int()-2*gap), 0)
	y = max(y-gap-tooltip.Get("offsetHeight").Int(), 0)
	tooltip.Get("style").Call("setProperty", "translate", strconv.Itoa(x)+"px "+strconv.Itoa(y)+"px")
}
