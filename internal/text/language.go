package text

import (
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/turkish"
)

// Language is a language with a built-in stop list.
type Language struct {
	Code, Name string
	stemmer    func(*snowballstem.Env) bool
}

// Languages lists them by name.
var Languages = []Language{
	{"ar", "Arabic", arabic.Stem},
	{"bg", "Bulgarian", nil},
	{"ca", "Catalan", nil},
	{"zh", "Chinese", nil},
	{"cs", "Czech", nil},
	{"da", "Danish", danish.Stem},
	{"nl", "Dutch", dutch.Stem},
	{"en", "English", english.Stem},
	{"fi", "Finnish", finnish.Stem},
	{"fr", "French", french.Stem},
	{"de", "German", german.Stem},
	{"el", "Greek", nil},
	{"he", "Hebrew", nil},
	{"hi", "Hindi", nil},
	{"hu", "Hungarian", hungarian.Stem},
	{"id", "Indonesian", nil},
	{"it", "Italian", italian.Stem},
	{"ja", "Japanese", nil},
	{"ko", "Korean", nil},
	{"no", "Norwegian", norwegian.Stem},
	{"fa", "Persian", nil},
	{"pl", "Polish", nil},
	{"pt", "Portuguese", portuguese.Stem},
	{"ro", "Romanian", romanian.Stem},
	{"ru", "Russian", russian.Stem},
	{"es", "Spanish", spanish.Stem},
	{"sv", "Swedish", swedish.Stem},
	{"tr", "Turkish", turkish.Stem},
}

func languageOf(code string) *Language {
	for i := range Languages {
		if Languages[i].Code == code {
			return &Languages[i]
		}
	}
	return nil
}

func (l *Language) canStem() bool { return l != nil && l.stemmer != nil }

func (l *Language) stem(word string) string {
	env := snowballstem.NewEnv(word)
	l.stemmer(env)
	return env.Current()
}
