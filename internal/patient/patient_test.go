package patient

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestErrPausesOnceAnIntervalAndSeesWhatArrived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		parent, stop := context.WithCancel(t.Context())
		defer stop()
		pauses := 0
		ctx := Context(parent, func() {
			if pauses++; pauses == 3 {
				stop()
			}
		})
		began := time.Now()
		for ctx.Err() == nil {
			time.Sleep(Interval / 10)
		}
		if waited := time.Since(began); waited != 3*Interval {
			t.Errorf("the third pause came after %v", waited)
		}
	})
}
