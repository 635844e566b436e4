package study

import (
	"fmt"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda"
)

// Watcher follows a task. Topics, where it is not nil, returns a fit's topics as they stand.
type Watcher func(progress protocol.Progress, topics func() []protocol.TopicSummary)

// Unwatched is a Watcher that does nothing.
func Unwatched(protocol.Progress, func() []protocol.TopicSummary) {}

func progressOf(p lda.Progress) protocol.Progress {
	phase := map[string]string{"warm": "Warm start", "cavi": "CAVI", "svi": "SVI", "gibbs": "Gibbs sampling", "shares": "Document shares"}[p.Phase]
	return protocol.Progress{Label: fmt.Sprintf("%s, step %d of %d", phase, p.Done, p.Planned), Share: float64(p.Done) / float64(p.Planned)}
}

// part reports one fit's progress as a part of a task of several.
func part(watch Watcher, label string, i, n int) func(lda.Progress) {
	return func(p lda.Progress) {
		watch(protocol.Progress{Label: fmt.Sprintf("%s (%d of %d)", label, i+1, n), Share: (float64(i) + progressOf(p).Share) / float64(n)}, nil)
	}
}
