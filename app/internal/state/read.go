package state

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// reading is files on their way into the worker.
type reading struct {
	protocol.ReadQuery
	files []File
	// entry is the project's place in storage, if it is a new project.
	entry Stored
	// restores marks a project that was open before, and keepsView one whose view is already in the address.
	restores, keepsView bool
}

// Question is a problem with some files, and what to do with each answer.
type Question struct {
	protocol.Problem
	Answer func(protocol.Choice)
	// AsMetadata, if set, joins the files to the open corpus instead.
	AsMetadata func()
}

// Purpose is what a user gave some files for.
type Purpose string

// The purposes: a new project, tables to join to the open corpus, or documents to give shares to.
const (
	AsCorpus   Purpose = "corpus"
	AsMetadata Purpose = "metadata"
	AsNew      Purpose = "new"
)

// Take reads a user's files.
func (s *State) Take(purpose Purpose, files []File) {
	switch {
	case len(files) == 0:
		s.Failure = "That folder has no files."
	case purpose == AsMetadata && s.Overview != nil:
		s.reread(s.choices(), files)
	case purpose == AsNew && s.Fit() != nil:
		s.infer(files, nil)
	default:
		s.read(reading{ReadQuery: protocol.ReadQuery{Source: protocol.NewFiles}, files: files})
	}
}

// choices are the reading options, with any change that is still being read.
func (s *State) choices() []protocol.Choice {
	if s.Task != nil && s.Task.choices != nil {
		return *s.Task.choices
	}
	return s.Overview.Choices
}

// Choose reads the corpus again with the values in place of those that the flag had.
func (s *State) Choose(flag string, values ...string) {
	choices := slices.DeleteFunc(slices.Clone(s.choices()), func(c protocol.Choice) bool { return c.Flag == flag })
	for _, value := range values {
		choices = append(choices, protocol.Choice{Flag: flag, Value: value})
	}
	s.reread(choices, nil)
}

// ChooseRole reads the corpus again with a column in another role.
func (s *State) ChooseRole(column, role string) {
	s.reread(append(slices.Clone(s.choices()), protocol.Choice{Flag: role + "-columns", Value: column}), nil)
}

// Chosen returns the values that a reading flag has.
func (s *State) Chosen(flag string) (values []string) {
	for _, choice := range s.choices() {
		if choice.Flag == flag {
			values = append(values, choice.Value)
		}
	}
	return values
}

func (s *State) reread(choices []protocol.Choice, metadata []File) {
	s.read(reading{ReadQuery: protocol.ReadQuery{Source: protocol.SameFiles, Choices: choices}, files: metadata})
}

// read first saves a project that is about to be closed, or asks if it cannot.
func (s *State) read(r reading) {
	proceed := func(protocol.Choice) { s.ask(r, r.ReadQuery, r.files) }
	closes := r.Source == protocol.NewFiles && s.Overview != nil
	if closes && s.Storage.atRisk {
		s.Question = &Question{Answer: proceed, Problem: protocol.Problem{
			Message: s.Overview.Name + " is not saved. To keep it, cancel and use Save", Asks: true, Answers: []protocol.Answer{{Label: "Close it without saving"}},
		}}
		return
	}
	if closes && s.Storage.dirty {
		s.save()
	}
	proceed(protocol.Choice{})
}

// ask sends a reading, first with its files and then with each answer to a question about them.
func (s *State) ask(r reading, query protocol.ReadQuery, files []File) {
	task := s.begin(Reading, "Reading")
	if r.Source == protocol.SameFiles {
		task.choices = &query.Choices
	}
	task.id = send(s, protocol.Read, query, files, func(opened protocol.Opened, _ Blob, err error) {
		current := s.end(task, err)
		switch {
		case opened.Overview != nil:
			if s.opened(r, opened.Overview, current); current && s.Task == nil && task.then != nil {
				task.then()
			}
		case opened.Problem != nil && current:
			s.Question = s.questionOf(r, *opened.Problem)
		}
	})
}

func (s *State) questionOf(r reading, problem protocol.Problem) *Question {
	q := &Question{Problem: problem, Answer: func(choice protocol.Choice) {
		r.Choices = append(slices.Clip(r.Choices), choice)
		s.ask(r, protocol.ReadQuery{Source: protocol.AskedFiles, Choices: r.Choices}, nil)
	}}
	if problem.FitsAsMetadata {
		q.Asks, q.AsMetadata = true, func() {
			r.Source, r.Choices = protocol.SameFiles, s.Overview.Choices
			s.ask(r, protocol.ReadQuery{Source: protocol.AskedAsMetadata, Choices: r.Choices}, nil)
		}
	}
	return q
}

// opened shows what was read, and fits it if it has no fit.
func (s *State) opened(r reading, overview *protocol.Overview, current bool) {
	// Settings that suited a sample are not passed on to the user's own files.
	if r.Source == protocol.NewFiles && !r.keepsView && !r.restores && s.Storage.entry.Sample != "" && !s.SettingsChanged() {
		s.Form = defaultForm()
	}
	s.adopt(overview, false)
	if r.Source == protocol.NewFiles {
		s.recovery = &r
		s.Storage.switchTo(r.entry)
		s.Form.follow(overview.Fit)
		s.remember()
		if !r.keepsView && !r.restores {
			s.replace("#view=topics")
		}
	}
	if !r.restores {
		s.Storage.dirty = true
	}
	if current && overview.Fit == nil && (!r.restores || s.Failure == "") {
		s.StartFit(protocol.Afresh)
	}
	s.autosave()
}

// infer gives new documents their shares of the topics on show.
func (s *State) infer(files []File, choices []protocol.Choice) {
	task := s.begin(Reading, "Reading the new documents")
	task.id = send(s, protocol.Infer, choices, files, func(inferred protocol.Inferred, _ Blob, err error) {
		if !s.end(task, err) || err != nil {
			return
		}
		if inferred.Problem == nil {
			s.Inferred = &inferred
			return
		}
		s.Question = &Question{Problem: *inferred.Problem, Answer: func(choice protocol.Choice) {
			s.infer(nil, append(slices.Clip(choices), choice))
		}}
	})
}
