// Package study is what the page and the command line both do: read, fit, summarise and export.
//
// A Study is for one goroutine. Its long tasks change it only as they end, so a caller may ask it
// questions from inside a task's context or progress callback.
package study

import (
	"errors"
	"iter"
	"slices"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Study is an open project.
type Study struct {
	Project *project.Project
	// Machine, if set, limits what is attempted.
	Machine Machine

	files []read.File
	table *read.Preview
	// stream has the counts that were left in their file, and outline that corpus's words, names and metadata.
	stream  iter.Seq2[[]corpus.Entry, error]
	outline *corpus.Corpus

	// setAside has, by their IDs, the fitted shares of fits whose documents another reading has replaced.
	setAside map[int][]float32

	// run made the current fit, and can take it further.
	run      *lda.Run
	progress func(lda.Progress)
	cached   *analysis
	inferred *inferred
}

// Machine is where a study runs.
type Machine struct{ Cores, Memory int }

var errNoCorpus = errors.New("this project holds a model but not its documents")

// Corpus returns the corpus without the dropped words, or nil if the project has none.
func (s *Study) Corpus() *corpus.Corpus {
	c := s.Project.Corpus
	if c == nil || len(s.Project.Dropped) == 0 {
		return c
	}
	dropped := setOf(s.Project.Dropped)
	return c.Reindex(slices.DeleteFunc(slices.Clone(c.Words), func(word string) bool { return dropped[word] }))
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func sizeOf(c *corpus.Corpus) project.Size {
	return project.Size{Documents: len(c.Documents), Words: len(c.Words), Tokens: c.Tokens(), Nonzeros: c.Nonzeros()}
}
