//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/topoi-lda/topoi/internal/crew"
)

var uint8Array = self.Get("Uint8Array")

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(array js.Value, buffer []byte) []byte {
	size := array.Length()
	if size > len(buffer) {
		buffer = make([]byte, size)
	}
	return buffer[:js.CopyBytesToGo(buffer, array)]
}

func callback(handle func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	})
}

func onMessage(target js.Value, handle func(data js.Value)) {
	target.Set("onmessage", callback(func(event js.Value) { handle(event.Get("data")) }))
}

// announce tells whoever started this worker that it is listening.
func announce() { self.Call("postMessage", map[string]any{"ready": true}) }

// yielder returns a function that gives the event loop a turn. A timer would take several times as long.
func yielder() func() {
	channel, woken := self.Get("MessageChannel").New(), make(chan struct{}, 1)
	onMessage(channel.Get("port1"), func(js.Value) { woken <- struct{}{} })
	return func() {
		channel.Get("port2").Call("postMessage", 0)
		<-woken
	}
}

// portTo connects to a helper or, from one, to its owner.
func portTo(target js.Value) (port crew.Port, hangUp func()) {
	inbox := make(chan crew.Letter, inboxSize)
	// A sweep's weights and its sums are of one size, so one array goes to and fro. New ones cost page faults.
	spare := map[int]js.Value{}
	onMessage(target, func(data js.Value) {
		if data.InstanceOf(self.Get("Array")) {
			inbox <- func(part int, buffer []byte) []byte {
				array := data.Index(part)
				spare[array.Length()] = array
				return toGo(array, buffer)
			}
		}
	})
	return crew.Port{Inbox: inbox, Post: func(parts ...[]byte) {
		arrays, buffers := make([]any, len(parts)), make([]any, len(parts))
		for i, part := range parts {
			array, reusable := spare[len(part)]
			if delete(spare, len(part)); !reusable {
				array = uint8Array.New(len(part))
			}
			js.CopyBytesToJS(array, part)
			arrays[i], buffers[i] = array, array.Get("buffer")
		}
		clear(spare)
		target.Call("postMessage", arrays, buffers)
	}}, func() { close(inbox) }
}

// startHelpers leaves out any that fail to start.
func startHelpers(n int) (ports []crew.Port) {
	started := make(chan *crew.Port, n)
	for range n {
		ended := func() { started <- nil }
		self.Call("startHelper", callback(func(helper js.Value) {
			port, hangUp := portTo(helper)
			ended = hangUp
			started <- &port
		}), callback(func(js.Value) { ended() }))
	}
	for range n {
		if port := <-started; port != nil {
			ports = append(ports, *port)
		}
	}
	return ports
}
