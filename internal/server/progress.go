package server

import (
	"encoding/json"
	"time"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
)

const (
	progressInterval, topicsInterval = 120 * time.Millisecond, 300 * time.Millisecond
	// topicsPatience keeps the live topics to about a fortieth of a fit's time.
	topicsPatience = 40
	liveTopics     = 30
)

// watcher reports a task's progress no faster than the page can show it.
func (s *Server) watcher(id int) study.Watcher {
	var nextProgress, nextTopics time.Time
	return func(progress protocol.Progress, topics func() []protocol.TopicSummary) {
		now := time.Now()
		if now.Before(nextProgress) {
			return
		}
		if nextProgress = now.Add(progressInterval); topics != nil && now.After(nextTopics) {
			progress.Topics = topics()
			progress.Topics = progress.Topics[:min(len(progress.Topics), liveTopics)]
			nextTopics = now.Add(max(topicsInterval, topicsPatience*time.Since(now)))
		}
		if body, err := json.Marshal(progress); err == nil {
			s.Reply(protocol.Reply{ID: id, Kind: protocol.KindProgress, Body: body})
		}
	}
}
