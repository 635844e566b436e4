package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
)

// pixelsPerPoint makes a PNG sharp enough to print.
const pixelsPerPoint = 3

type blob struct{ value app.Value }

func (b blob) Size() int64 { return int64(b.value.Get("size").Float()) }

func valueOf(b state.Blob) app.Value { return b.(blob).value }

// Blob returns a file's content made of text.
func (w *Window) Blob(text, mediaType string) state.Blob {
	return blob{w.global.Get("Blob").New([]any{text}, map[string]any{"type": mediaType})}
}

func (w *Window) watchFiles() {
	w.loader.Call("onFiles", app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		purpose, list := state.Purpose(arguments[0].String()), arguments[1]
		if !list.InstanceOf(w.global.Get("Array")) {
			w.later(func() { w.State.Failure = state.Sentence("the folder could not be read: " + errorOf(list).Error()) })
			return nil
		}
		files := make([]state.File, list.Length())
		for i := range files {
			item := list.Index(i)
			files[i] = state.File{Path: item.Get("path").String(), Blob: blob{item.Get("blob")}, Enclosed: item.Get("enclosed").Bool()}
		}
		w.later(func() { w.State.Take(purpose, files) })
		return nil
	}))
}

// Fetch implements state.Host.
func (w *Window) Fetch(location string, done func(state.Blob, error)) {
	w.await(func() app.Value { return w.loader.Call("fetchBlob", location) }, func(content app.Value, err error) { done(blob{content}, err) })
}

// FetchText implements state.Host.
func (w *Window) FetchText(url string, done func(string, error)) {
	w.await(func() app.Value { return w.loader.Call("fetchText", url) }, func(text app.Value, err error) {
		if err != nil {
			done("", err)
			return
		}
		done(text.String(), nil)
	})
}

// urlOf returns a URL that lasts long enough to be used.
func (w *Window) urlOf(content state.Blob) app.Value {
	url := w.global.Get("URL").Call("createObjectURL", valueOf(content))
	time.AfterFunc(time.Minute, func() { w.global.Get("URL").Call("revokeObjectURL", url) })
	return url
}

// Download implements state.Host.
func (w *Window) Download(name string, content state.Blob) {
	link := w.document.Call("createElement", "a")
	link.Set("href", w.urlOf(content))
	link.Set("download", name)
	link.Call("click")
}

// DownloadPNG draws an SVG file, and downloads the pixels.
func (w *Window) DownloadPNG(name string, svg state.Blob) {
	image := w.global.Get("Image").New()
	image.Set("src", w.urlOf(svg))
	finish := func(png app.Value, err error) {
		if err != nil {
			w.State.Failure = state.Sentence("the picture could not be made: " + err.Error())
			return
		}
		w.Download(name, blob{png})
	}
	w.await(func() app.Value { return image.Call("decode") }, func(_ app.Value, err error) {
		if err != nil {
			finish(nil, err)
			return
		}
		w.await(func() app.Value {
			width, height := pixelsPerPoint*image.Get("width").Int(), pixelsPerPoint*image.Get("height").Int()
			canvas := w.global.Get("OffscreenCanvas").New(width, height)
			canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
			return canvas.Call("convertToBlob")
		}, finish)
	})
}
