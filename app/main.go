// Command app is the page. It is built for js/wasm by cmd/build.
package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/browser"
	"github.com/topoi-lda/topoi/app/internal/view"
)

func main() {
	window, err := browser.Open()
	if err != nil {
		panic(err)
	}
	app.RouteWithRegexpFunc("^.*$", func() app.Composer { return view.NewRoot(window) })
	app.RunWhenOnBrowser()
}
