//go:build js && wasm

// Command wasm is the web worker. The first one that the page starts owns the project; it starts others to help.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/topoi-lda/topoi/internal/crew"
	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/server"
	"github.com/topoi-lda/topoi/internal/study"
)

// inboxSize is more than can be waiting at once, so that a JavaScript callback never blocks.
const inboxSize = 1024

var self = js.Global()

func main() {
	machine := machine()
	debug.SetGCPercent(300) // collection is slow on one thread, so it waits until memory is short
	debug.SetMemoryLimit(int64(machine.Memory / 2))
	if self.Get("isHelper").Truthy() {
		port, _ := portTo(self)
		announce()
		panic(crew.Help(port, yielder()))
	}
	inbox := make(chan server.Request, inboxSize)
	onMessage(self, func(data js.Value) {
		inbox <- server.Request{ID: data.Get("id").Int(), Op: data.Get("op").String(), Body: []byte(data.Get("body").String()), Files: filesOf(data.Get("files"))}
	})
	announce()
	pool := &crew.Pool{Start: startHelpers}
	(&server.Server{Inbox: inbox, Reply: reply, Yield: yielder(), Machine: machine}).Serve(engine.WithCrew(context.Background(), machine.Cores, pool.Hire))
}

// machine allows a tab half of the device's memory where the browser tells it, and at most what wasm can address.
func machine() study.Machine {
	const unknownMemory, maxMemory = 2e9, 3e9
	navigator, m := self.Get("navigator"), study.Machine{Cores: 1, Memory: unknownMemory}
	if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
		m.Cores = min(cores.Int(), crew.MaxWorkers)
	}
	if gigabytes := navigator.Get("deviceMemory"); gigabytes.Truthy() {
		m.Memory = int(min(gigabytes.Float()*1e9/2, maxMemory))
	}
	return m
}

func reply(r protocol.Reply) {
	message := map[string]any{"id": r.ID, "kind": string(r.Kind), "body": string(r.Body)}
	if r.Bytes != nil {
		message["blob"] = self.Get("Blob").New([]any{toJS(r.Bytes)})
	}
	self.Call("postMessage", message)
}
