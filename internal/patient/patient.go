// Package patient lets long work share a web worker's one thread with the messages that arrive meanwhile.
package patient

import (
	"context"
	"sync"
	"time"
)

// Interval is how long work runs between pauses.
const Interval = 30 * time.Millisecond

type pausing struct {
	context.Context
	pause  func()
	active sync.Mutex
	latest time.Time
}

// Context returns a context whose Err calls pause once an Interval. Work that looks at its context then needs
// to know nothing of browsers.
func Context(parent context.Context, pause func()) context.Context {
	return &pausing{Context: parent, pause: pause, latest: time.Now()}
}

func (p *pausing) Err() error {
	if p.active.TryLock() {
		if time.Since(p.latest) >= Interval {
			p.pause()
			p.latest = time.Now()
		}
		p.active.Unlock()
	}
	return p.Context.Err()
}
