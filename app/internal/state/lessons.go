package state

import (
	"slices"
	"strconv"
	"time"

	"github.com/topoi-lda/topoi/internal/protocol"
)

const playInterval = 700 * time.Millisecond

// lessons is what the Learn tab needs besides its address.
type lessons struct {
	// address is as it came, so that the lesson can say which parts make no sense.
	address string
	// files are the last lesson's sample, which the worker needs once.
	files          []File
	failure        error
	fetching, sent bool
	// plays counts the presses of Play, so that only the latest keeps stepping.
	plays int
}

// Lesson returns the lesson that the address names, as Ask does.
func (s *State) Lesson(width int) (*protocol.LessonView, error) {
	l := &s.lessons
	if s.Number("lesson") == len(protocol.LessonTitles) && l.files == nil {
		if !l.fetching && l.failure == nil {
			l.fetching = true
			s.fetchAll(protocol.SampleFolder, s.Site.Catalogue.Find("federalist").Files, func(files []File, err error) {
				if l.fetching, l.failure = false, err; err == nil {
					l.files = files
				}
			})
		}
		return nil, l.failure
	}
	return askWith(s, protocol.Lesson, protocol.LessonQuery{Address: l.address, Width: width}, func() []File {
		if l.sent {
			return nil
		}
		l.sent = l.files != nil
		return l.files
	})
}

// Stops lists the values that a slider or stepper runs through.
func Stops(control protocol.Control) []string {
	if control.Options != nil {
		return control.Options
	}
	var stops []string
	for n := control.Least; n <= control.Most; n++ {
		stops = append(stops, strconv.Itoa(n))
	}
	return stops
}

// Position is where a control stands among its stops. The address is ahead of the control while a lesson is on its way.
func (s *State) Position(control protocol.Control) int {
	stops := Stops(control)
	if at := slices.Index(stops, s.Address.Get(control.Name)); at >= 0 {
		return at
	}
	return max(slices.Index(stops, control.Value), 0)
}

// Step moves a control along its stops, and says whether it could.
func (s *State) Step(control protocol.Control, by int) bool {
	stops, to := Stops(control), s.Position(control)+by
	if to < 0 || to >= len(stops) {
		return false
	}
	s.Set(control.Name, stops[to])
	return true
}

// TogglePlay steps a control until its end, from its start if it is already there; or pauses it.
func (s *State) TogglePlay(control protocol.Control) {
	if s.lessons.plays++; s.Playing == control.Name {
		s.Playing = ""
		return
	}
	if s.Playing = control.Name; !s.Step(control, 1) {
		s.Set(control.Name, Stops(control)[0])
	}
	play := s.lessons.plays
	var tick func()
	tick = func() {
		switch {
		case play != s.lessons.plays || s.Playing == "":
		case s.Waiting() || s.Step(control, 1):
			s.host.After(playInterval, tick)
		default:
			s.Playing = ""
		}
	}
	s.host.After(playInterval, tick)
}
