package state

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

func edit[Q any](s *State, op protocol.Op[Q, protocol.Overview], query Q) {
	send(s, op, query, nil, func(overview protocol.Overview, _ Blob, err error) {
		if err != nil {
			s.Failure = Sentence(err.Error())
			return
		}
		s.adopt(&overview, true)
	})
	// The worker keeps to the order of requests, so this saves the edit even if another project is opened next.
	s.Storage.dirty = true
	s.autosave()
}

// Rename gives a topic a name, or with "" takes it away.
func (s *State) Rename(topic int, label string) {
	edit(s, protocol.Rename, protocol.RenameQuery{Topic: topic, Label: label})
}

// ToggleWord drops a word from later fits, or brings it back.
func (s *State) ToggleWord(word string) {
	dropped := slices.Clone(s.Overview.Dropped)
	if at := slices.Index(dropped, word); at >= 0 {
		dropped = slices.Delete(dropped, at, at+1)
	} else {
		dropped = append(dropped, word)
	}
	s.Overview.Dropped = dropped // so that a second click need not wait for the first
	edit(s, protocol.Drop, dropped)
}

// Export downloads one of the files that protocol names. The project file takes the project's name.
func (s *State) Export(file string) {
	name := file
	if file == protocol.FileProject {
		stem := strings.TrimSuffix(s.Overview.Name, ".gz")
		if extension := path.Ext(stem); !strings.Contains(extension, " ") {
			stem = strings.TrimSuffix(stem, extension)
		}
		name = FileName(stem, ".topoi")
	}
	send(s, protocol.Export, file, nil, func(_ protocol.None, content Blob, err error) {
		if err != nil {
			s.Failure = Sentence(err.Error())
			return
		}
		if s.host.Download(name, content); file == protocol.FileProject {
			s.Storage.atRisk = false
		}
	})
}

// FileName makes a name that is safe on every system from a user's text.
func FileName(text, extension string) string {
	words := strings.FieldsFunc(say.Clip(text, 60), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) && r != '_' })
	if len(words) == 0 {
		return "topoi" + extension
	}
	return strings.ToLower(strings.Join(words, "-")) + extension
}
