package state

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// TaskKind says what a task does.
type TaskKind int

// The kinds. Checking makes fits that are not put on show.
const (
	Reading TaskKind = iota
	Fitting
	Checking
)

// Task is the long job in hand. One that is still fetching its files has no request yet.
type Task struct {
	protocol.Progress
	Kind TaskKind
	// Title stays the same throughout, so that it can be announced.
	Title string
	id    int
	// choices are those of a reading of the open corpus, and then is a fit that waits for a reading.
	choices *[]protocol.Choice
	then    func()
}

func (t *Task) advance(body []byte) {
	var progress protocol.Progress
	if json.Unmarshal(body, &progress) != nil {
		return
	}
	if progress.Topics == nil {
		progress.Topics = t.Topics
	}
	t.Progress = progress
}

// begin replaces the task in hand. It stops that at once, since the new one may have files to fetch first.
func (s *State) begin(kind TaskKind, title string) *Task {
	if s.Dismiss(); s.Task != nil {
		s.Stop()
	}
	s.Task = &Task{Kind: kind, Title: title, Progress: protocol.Progress{Label: title}}
	return s.Task
}

// end says whether the task was still the one in hand, and so may start what follows it.
func (s *State) end(task *Task, err error) bool {
	if s.Task != task {
		return false
	}
	if s.Task = nil; err != nil && !errors.Is(err, errStopped) {
		s.Failure = Sentence(err.Error())
	}
	return true
}

// Sentence gives an error's text a full stop and, unless it starts with a file's name, a capital.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); first != "" && first[0] >= 'a' && first[0] <= 'z' && !strings.ContainsAny(first, ".:/_,") {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// Stop ends the task in hand. A fit keeps what it has.
func (s *State) Stop() {
	if s.Task != nil && s.Task.id == 0 {
		s.Task = nil
	}
	send(s, protocol.Stop, protocol.None{}, nil, func(protocol.None, Blob, error) {})
}

// run starts a task that changes the project. With followFit the form then takes the settings of the fit on show.
func run[Q any](s *State, kind TaskKind, title string, op protocol.Op[Q, protocol.Overview], query Q, followFit bool) {
	task := s.begin(kind, title)
	task.id = send(s, op, query, nil, func(overview protocol.Overview, _ Blob, err error) {
		if current := s.end(task, err); err == nil {
			s.adopt(&overview, false)
			if current && followFit {
				s.Form.follow(overview.Fit)
			}
			s.Storage.dirty = true
		}
		s.autosave()
	})
}

// StartFit fits with the form's settings. A refit or a continuation keeps those of the fit on show.
func (s *State) StartFit(start protocol.Start) {
	settings, err := s.Form.Settings()
	if err != nil {
		s.Failure = Sentence(err.Error())
		return
	}
	if s.Task != nil && s.Task.Kind == Reading {
		s.Task.then = func() { s.StartFit(start) }
		return
	}
	s.remember()
	if fit := s.Fit(); start != protocol.Afresh && fit != nil {
		threads := settings.Threads
		settings = fit.Settings
		settings.Threads = threads
	}
	run(s, Fitting, "Fitting", protocol.Fit, protocol.FitQuery{Settings: settings, Start: start}, start != protocol.Afresh)
}

// Sweep fits each of the numbers of topics, as typed.
func (s *State) Sweep(topics string) {
	settings, err := s.Form.Settings()
	if err != nil {
		s.Failure = Sentence(err.Error())
		return
	}
	run(s, Checking, "Comparing numbers of topics", protocol.Sweep, protocol.SweepQuery{Settings: settings, Topics: topics}, false)
}

// CheckStability refits under so many other seeds, as typed.
func (s *State) CheckStability(seeds string) {
	n, err := strconv.Atoi(strings.TrimSpace(seeds))
	if err != nil || n < 1 || n > protocol.MaxSeeds {
		s.Failure = "The number of seeds must be from 1 to " + strconv.Itoa(protocol.MaxSeeds) + "."
		return
	}
	settings, _ := s.Form.Settings() // only the threads matter, and they have a default
	run(s, Checking, "Refitting under other seeds", protocol.Stability, protocol.StabilityQuery{Seeds: n, Threads: settings.Threads}, false)
}

// SelectFit puts an earlier fit on show.
func (s *State) SelectFit(id int) { run(s, Checking, "Opening the fit", protocol.Select, id, true) }
