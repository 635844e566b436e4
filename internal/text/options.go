// Package text turns texts into word counts: tokens, stop lists, stems, phrases, chunks and frequency limits.
package text

import (
	"errors"
	"fmt"
	"strings"
)

//go:generate go run ./gen

// NoLanguage, as Options.Language, turns the built-in stop list off.
const NoLanguage = "none"

// MaxWords is the largest vocabulary.
const MaxWords = 2_000_000

// Options says how texts become counts. The zero value is the default, which suits most corpora.
type Options struct {
	// NoFilter keeps what is dropped by default: the built-in stop list, one-letter words, numbers,
	// web addresses, and very rare or very common words. Whatever is asked for outright still applies.
	NoFilter bool `json:"no_filter,omitempty"`
	// Language is the code of a stop list and stemmer, NoLanguage, or "" to go by the text.
	Language  string   `json:"language,omitempty"`
	StopWords []string `json:"stop_words,omitempty"`
	// MinDocuments and MaxShare keep the words found in at least so many, and at most such a share, of the
	// documents. Zero picks a limit that suits the number of texts.
	MinDocuments int     `json:"min_documents,omitempty"`
	MaxShare     float64 `json:"max_share,omitempty"`
	Stem         bool    `json:"stem,omitempty"`
	Phrases      bool    `json:"phrases,omitempty"`
	// Chunk splits texts into pieces of about so many words.
	Chunk int `json:"chunk,omitempty"`

	// Known is the vocabulary of a fitted model. Stems and phrases are then spelt as they are there.
	Known []string `json:"-"`
}

// Validate reports an option that is out of range.
func (o Options) Validate() error {
	switch {
	case o.Language != "" && o.Language != NoLanguage && languageOf(o.Language) == nil:
		codes := make([]string, len(Languages))
		for i, language := range Languages {
			codes[i] = language.Code
		}
		return fmt.Errorf("there is no language %q; choose %s or %s", o.Language, strings.Join(codes, ", "), NoLanguage)
	case o.MinDocuments < 0:
		return errors.New("the least number of documents for a word cannot be negative")
	case !(o.MaxShare >= 0 && o.MaxShare <= 1):
		return errors.New("the largest share of documents for a word must be between 0 and 1")
	case o.Chunk != 0 && o.Chunk < minChunk:
		return fmt.Errorf("a chunk needs at least %d words", minChunk)
	}
	return nil
}

// withLimitsFor fills in the frequency limits for so many texts. Small collections keep every word.
func (o Options) withLimitsFor(texts int) Options {
	if o.NoFilter || o.Known != nil {
		return o
	}
	switch {
	case o.MinDocuments > 0:
	case texts >= 2000:
		o.MinDocuments = 5
	case texts >= 50:
		o.MinDocuments = 3
	case texts >= 10:
		o.MinDocuments = 2
	}
	if o.MaxShare == 0 && texts >= 20 {
		o.MaxShare = 0.7
	}
	return o
}
