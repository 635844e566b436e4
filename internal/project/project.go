// Package project reads and writes .topoi files: a zip of a manifest and parts. docs/project-file.md has the format.
//
// The types here are the stored form. A change to their JSON needs a new Format, a migration and a fixture.
package project

import (
	"errors"
	"fmt"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Format is the version that Write writes, and the newest that Read reads.
const Format = 1

// Project is a corpus and the fits made of it.
type Project struct {
	Name   string `json:"name"`
	Source Source `json:"source"`
	// Corpus has every word, dropped ones too. It is nil if the documents were streamed or never given.
	Corpus  *corpus.Corpus `json:"-"`
	Dropped []string       `json:"dropped_words,omitempty"`
	Fits    []*Fit         `json:"fits,omitempty"`
	// Current is the ID of the fit on show, or 0.
	Current int              `json:"current_fit,omitempty"`
	Sweep   []protocol.Trial `json:"sweep,omitempty"`

	// packed keeps the corpus's parts as they were last compressed, so that saving again is quick.
	packed struct {
		of    *corpus.Corpus
		parts []part
	}
}

// Source says where a corpus came from, and how it was read.
type Source struct {
	Files    []string          `json:"files,omitempty"`
	Layout   string            `json:"layout,omitempty"`
	Choices  []protocol.Choice `json:"choices,omitempty"`
	Notices  []string          `json:"notices,omitempty"`
	Metadata []string          `json:"metadata_files,omitempty"`
	// FromTexts says that the counts were made from texts, and Text how.
	FromTexts bool         `json:"from_texts,omitempty"`
	Text      text.Options `json:"text,omitzero"`
}

// Size measures a corpus.
type Size struct {
	Documents int `json:"documents"`
	Words     int `json:"words"`
	Tokens    int `json:"tokens"`
	Nonzeros  int `json:"nonzeros"`
}

// Fit is a model, with what the user has added and what it takes to repeat it.
type Fit struct {
	ID int `json:"id"`
	// Model.DocCounts is empty until the documents' shares are first needed, if the fit did not give them.
	Model  *lda.Model `json:"model"`
	Labels []string   `json:"labels"`
	Size   Size       `json:"size"`
	// History has the fit that this one started from, if any, and so on; its own recipe is last.
	History   []Recipe   `json:"history"`
	Stability *Stability `json:"stability,omitempty"`
	// Seconds is not stored, so that the same input gives the same file.
	Seconds float64 `json:"-"`
}

// Origin says how a model came about.
type Origin string

// The origins. A Swept model did not see the held-out documents.
const (
	Fitted   Origin = "fit"
	Refitted Origin = "refit"
	Swept    Origin = "sweep"
	Imported Origin = "import"
)

// Recipe is how one model was made.
type Recipe struct {
	Origin  Origin      `json:"origin"`
	Source  Source      `json:"source"`
	Dropped []string    `json:"dropped_words,omitempty"`
	Options lda.Options `json:"options"`
}

// Stability has, for each other seed, each topic's similarity to its match.
type Stability struct {
	Similarities [][]float64 `json:"similarities"`
}

// Recipe returns the fit's own.
func (f *Fit) Recipe() Recipe { return f.History[len(f.History)-1] }

// Fit returns the fit with an ID, or nil.
func (p *Project) Fit(id int) *Fit {
	if at := slices.IndexFunc(p.Fits, func(f *Fit) bool { return f.ID == id }); at >= 0 {
		return p.Fits[at]
	}
	return nil
}

// validate checks what the rest of the program relies on.
func (p *Project) validate() error {
	documents := 0
	if p.Corpus != nil {
		if documents = len(p.Corpus.Documents); p.Corpus.Tokens() == 0 {
			return errors.New("its corpus has no words")
		}
		if err := errors.Join(p.Corpus.Validate(), p.Source.Text.Validate(), checkMetadata(p.Corpus.Metadata)); err != nil {
			return err
		}
	}
	for _, fit := range p.Fits {
		if fit.ID < 1 || p.Fit(fit.ID) != fit {
			return errors.New("its fits do not each have a number of their own")
		}
		if err := fit.validate(documents); err != nil {
			return fmt.Errorf("fit %d: %w", fit.ID, err)
		}
	}
	missing := func(trial protocol.Trial) bool { return p.Fit(trial.Fit) == nil }
	if p.Current != 0 && p.Fit(p.Current) == nil || p.Current == 0 && p.Corpus == nil || slices.ContainsFunc(p.Sweep, missing) {
		return errors.New("it names a fit that it does not hold")
	}
	return nil
}

func (f *Fit) validate(documents int) error {
	if err := errors.Join(f.Model.Validate(), f.Model.Options.Validate()); err != nil {
		return err
	}
	topics := f.Model.Topics()
	uneven := func(row []float64) bool { return len(row) != topics }
	if len(f.Labels) != topics || len(f.History) == 0 || f.Model.Documents() != 0 && f.Model.Documents() != documents ||
		f.Stability != nil && slices.ContainsFunc(f.Stability.Similarities, uneven) {
		return errors.New("its parts do not match each other")
	}
	return f.Recipe().Source.Text.Validate()
}

func checkMetadata(columns []corpus.Column) error {
	for _, column := range columns {
		for _, value := range column.Values {
			if _, ok := Position(column.Kind, value); !ok && value != "" && column.Kind != corpus.Category {
				return fmt.Errorf("the metadata column %q holds %q, which is not a %s", column.Name, value, column.Kind)
			}
		}
	}
	return nil
}
