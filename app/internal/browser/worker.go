package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// worker has no port until it is ready. Until then messages wait in the queue.
type worker struct {
	port  app.Value
	queue []app.Value
}

// RestartWorker implements state.Host.
func (w *Window) RestartWorker() {
	w.worker = worker{}
	ready := callback(func(port app.Value) {
		port.Set("onmessage", callback(func(event app.Value) {
			reply := replyOf(event.Get("data"))
			w.dispatch(func() { w.State.Receive(reply) })
		}))
		w.dispatch(func() { w.worker.port = port; w.flush() })
	})
	died := func(cause string) {
		w.later(func() { w.worker = worker{}; w.State.WorkerDied(cause) })
	}
	if err := try(func() { w.loader.Call("startWorker", ready, callback(func(cause app.Value) { died(cause.String()) })) }); err != nil {
		died(err.Error())
	}
}

func replyOf(data app.Value) state.Reply {
	reply := state.Reply{ID: data.Get("id").Int(), Kind: protocol.Kind(data.Get("kind").String()), Body: []byte(data.Get("body").String())}
	if content := data.Get("blob"); content.Truthy() {
		reply.Blob = blob{content}
	}
	return reply
}

// Post implements state.Host.
func (w *Window) Post(id int, op string, body []byte, files []state.File) {
	list := w.global.Get("Array").New()
	for _, file := range files {
		list.Call("push", map[string]any{"path": file.Path, "blob": valueOf(file.Blob), "enclosed": file.Enclosed})
	}
	message := app.ValueOf(map[string]any{"id": id, "op": op, "body": string(body)})
	message.Set("files", list)
	w.worker.queue = append(w.worker.queue, message)
	w.flush()
}

func (w *Window) flush() {
	for ; w.worker.port != nil && len(w.worker.queue) > 0; w.worker.queue = w.worker.queue[1:] {
		w.worker.port.Call("postMessage", w.worker.queue[0])
	}
}
