// Package state is the page without its looks: what is open, what is running, and how that changes.
// It is plain Go, for one goroutine. The browser stands behind Host and Store, whose callbacks come on that goroutine.
package state

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// Blob is bytes that stay in the browser's hands.
type Blob interface{ Size() int64 }

// File is a dropped or fetched file. Enclosed marks one that came in a folder.
type File struct {
	Path     string
	Blob     Blob
	Enclosed bool
}

// Host is what the state needs of a browser.
type Host interface {
	Post(id int, op string, body []byte, files []File)
	// RestartWorker replaces a worker that has died. Requests wait until the new one is ready.
	RestartWorker()
	// ReplaceAddress changes the URL's fragment without adding to the history.
	ReplaceAddress(address string)
	// Fetch gets one of the site's assets by name, or a URL.
	Fetch(location string, done func(Blob, error))
	FetchText(url string, done func(string, error))
	Download(name string, content Blob)
	After(delay time.Duration, do func())
}

// State is everything that the page shows.
type State struct {
	host Host
	Site protocol.Site
	// Revision changes whenever anything but a task's progress does.
	Revision int
	Address  url.Values

	// Overview is nil until a project is open.
	Overview *protocol.Overview
	Form     Form
	Task     *Task
	Question *Question
	Inferred *protocol.Inferred
	// Failure is why the last thing that was asked for did not happen. Notices are things to know.
	Failure string
	Notices []string
	// Playing names the lesson control that is stepping by itself.
	Playing string

	Samples Samples
	Storage Storage

	worker
	answers  map[string]*answer
	recovery *reading
	lessons  lessons
}

// New returns the state of a page that has yet to start.
func New(host Host, store Store, site protocol.Site) *State {
	return &State{
		host: host, Site: site, Address: url.Values{}, Form: defaultForm(), answers: map[string]*answer{},
		worker: worker{pending: map[int]func(Reply){}}, Samples: Samples{Catalogue: site.Catalogue}, Storage: Storage{store: store},
	}
}

// Start goes to the first address. Unless that names a sample, it opens the tab's project or else the site's.
func (s *State) Start(address string) {
	s.listSamples()
	s.listStored()
	s.Navigate(address)
	switch id, settings, _ := strings.Cut(s.Storage.store.Remembered(), "#"); {
	case s.Task != nil:
	case id != "":
		remembered, _ := url.ParseQuery(settings)
		s.takeSettings(remembered)
		s.openStored(id, s.openPublished)
	default:
		s.openPublished()
	}
}

// Status is the page's data-state: empty, reading, asking, fitting, done, stopped or error.
func (s *State) Status() string {
	switch {
	case s.Task != nil && s.Task.Kind == Reading:
		return "reading"
	case s.Task != nil:
		return "fitting"
	case s.Question != nil && s.Question.Asks:
		return "asking"
	case s.Question != nil || s.Failure != "":
		return "error"
	case s.Overview == nil:
		return "empty"
	case s.Fit() == nil || s.Fit().Stopped:
		return "stopped"
	}
	return "done"
}

// Fit returns the fit on show, or nil.
func (s *State) Fit() *protocol.FitSummary {
	if s.Overview == nil {
		return nil
	}
	return s.Overview.Fit
}

// Dismiss clears the failure and the question.
func (s *State) Dismiss() { s.Failure, s.Question = "", nil }

// notify adds a notice, unless it is already on show.
func (s *State) notify(notice string) {
	if !slices.Contains(s.Notices, notice) {
		s.Notices = append(s.Notices, notice)
	}
}

// adopt takes the worker's latest overview. Answers about another fit are forgotten, since they may name topics
// that this one lacks; after a mere edit they stay on screen until their successors come.
func (s *State) adopt(overview *protocol.Overview, sameFit bool) {
	s.Overview = overview
	for op, a := range s.answers {
		if op == protocol.Lesson.Name {
			continue
		}
		if a.query = ""; !sameFit {
			delete(s.answers, op)
		}
	}
	if !sameFit {
		s.Inferred = nil
	}
}
