package state

import (
	"time"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// Stored describes a project in the browser's storage.
type Stored struct {
	// ID is "" until it is first saved. Revision counts its saves.
	ID       string
	Revision int
	// Sample is the one that it began as, if any.
	Name, Summary, Sample string
	Saved                 time.Time
	Size                  int64
}

// Store keeps projects between visits.
type Store interface {
	// List gives the newest first.
	List(done func([]Stored, error))
	// Load gives a nil Blob if there is no such project.
	Load(id string, done func(Stored, Blob, error))
	// Save makes a new entry unless the stored one still has this revision, so two tabs never overwrite each other.
	Save(entry Stored, content Blob, done func(Stored, error))
	Delete(id string, done func(error))
	// Remember notes which project this tab has open, and its settings, for a reload.
	Remember(note string)
	Remembered() string
}

// Storage is the autosave.
type Storage struct {
	store Store
	List  []Stored
	// Trouble is why the last save failed.
	Trouble string

	entry Stored
	// opened counts the projects opened, so that a late answer about an earlier one can be told.
	opened                int
	dirty, saving, atRisk bool
}

// Unsaved says that leaving the page now would lose work.
func (s *Storage) Unsaved() bool { return s.dirty || s.saving || s.atRisk }

// OpenID is the stored project that this tab has open, or "".
func (s *Storage) OpenID() string { return s.entry.ID }

func (s *Storage) switchTo(entry Stored) {
	s.entry, s.opened, s.dirty, s.atRisk = entry, s.opened+1, false, false
}

// remember notes the open project and the settings, which a project with no fit yet does not hold.
func (s *State) remember() { s.Storage.store.Remember(s.Storage.entry.ID + encode(s.Form.values())) }

// quickToSave is the most nonzeros that are saved in the middle of a task, which pauses meanwhile.
const quickToSave = 1_000_000

// autosave has one save under way at a time, and follows it with another if more has changed.
func (s *State) autosave() {
	st := &s.Storage
	if !st.dirty || st.saving || s.Overview == nil || s.Task != nil && s.Overview.Nonzeros > quickToSave {
		return
	}
	s.save()
}

func (s *State) save() {
	st := &s.Storage
	st.dirty, st.saving = false, true
	send(s, protocol.Export, protocol.FileProject, nil, func(_ protocol.None, content Blob, err error) {
		opened := st.opened
		saved := func(entry Stored, err error) {
			if st.saving = false; opened == st.opened {
				s.noteSaved(entry, err)
			}
			s.listStored()
			s.autosave()
		}
		if err != nil {
			saved(st.entry, err)
			return
		}
		s.recovery = new(projectReading(st.entry, content))
		st.entry.Name, st.entry.Summary = s.Overview.Name, summaryOf(s.Overview)
		st.store.Save(st.entry, content, saved)
	})
}

func (s *State) noteSaved(entry Stored, err error) {
	st := &s.Storage
	if st.Trouble, st.atRisk = "", err != nil; err != nil {
		st.Trouble = "Autosave is not working: " + err.Error() + ". Use Save to keep your work as a file."
		return
	}
	if st.entry.ID != "" && st.entry.ID != entry.ID {
		s.notify("Another tab has changed or deleted this project, so this tab's version is now saved as a copy.")
	}
	if st.entry = entry; s.recovery != nil {
		s.recovery.entry = entry
	}
	s.remember()
}

func summaryOf(o *protocol.Overview) string {
	if o.Fit == nil {
		return say.Count(o.Documents, "document")
	}
	return say.Count(o.Documents, "document") + ", " + say.Count(len(o.Fit.Topics), "topic")
}

func projectReading(entry Stored, content Blob) reading {
	return reading{
		ReadQuery: protocol.ReadQuery{Source: protocol.NewFiles}, files: []File{{Path: protocol.FileProject, Blob: content}},
		entry: entry, restores: true,
	}
}

// listStored leaves it to the first save to say that storage is blocked.
func (s *State) listStored() {
	s.Storage.store.List(func(list []Stored, _ error) { s.Storage.List = list })
}

// OpenStored opens a project from the list.
func (s *State) OpenStored(id string) {
	s.replace("#view=topics")
	s.openStored(id, func() { s.Failure = "That project is no longer stored."; s.listStored() })
}

func (s *State) openStored(id string, missing func()) {
	task := s.begin(Reading, "Opening your project")
	s.Storage.store.Load(id, func(entry Stored, content Blob, err error) {
		switch {
		case !s.end(task, err) || err != nil:
		case content == nil:
			missing()
		default:
			s.read(projectReading(entry, content))
		}
	})
}

// DeleteStored removes a project from storage. If it is open it stays so, and is stored again only if it changes.
func (s *State) DeleteStored(id string) {
	if st := &s.Storage; id == st.entry.ID {
		st.switchTo(Stored{Sample: st.entry.Sample})
		s.remember()
	}
	s.Storage.store.Delete(id, func(err error) {
		if err != nil {
			s.Failure = Sentence("the project could not be deleted: " + err.Error())
		}
		s.listStored()
	})
}
