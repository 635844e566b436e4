package study

import (
	"errors"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Counts returns the corpus's documents, held or streamed, and a corpus with their words, names and metadata.
func (s *Study) Counts() (*corpus.Corpus, write.Stream, error) {
	if s.stream != nil {
		return s.outline, s.stream, nil
	}
	c := s.Corpus()
	if c == nil {
		return nil, nil, errNoCorpus
	}
	return c, write.StreamOf(c), nil
}

// measuring returns the documents as they are. A whole pass over them sets the size.
func measuring(documents write.Stream, words int, size *project.Size) write.Stream {
	return func(yield func([]corpus.Entry, error) bool) {
		pass := project.Size{Words: words}
		for document, err := range documents {
			pass.Documents, pass.Nonzeros, pass.Tokens = pass.Documents+1, pass.Nonzeros+len(document), pass.Tokens+corpus.Length(document)
			if !yield(document, err) {
				return
			}
		}
		*size = pass
	}
}

// Inspection is what was read.
type Inspection struct {
	Layout string `json:"layout"`
	project.Size
	// Metadata has each column's kind.
	Metadata map[string]corpus.Kind `json:"metadata"`
	Notices  []string               `json:"notices"`
}

// Inspect describes the corpus or, if the project has none, the one that its model was fitted to.
func (s *Study) Inspect() (Inspection, error) {
	source := s.Project.Source
	result := Inspection{Layout: source.Layout, Metadata: map[string]corpus.Kind{}, Notices: append([]string{}, source.Notices...)}
	c, documents, err := s.Counts()
	if errors.Is(err, errNoCorpus) {
		result.Size = s.current().Size
		return result, nil
	}
	for _, column := range c.Metadata {
		result.Metadata[column.Name] = column.Kind
	}
	for _, err := range measuring(documents, len(c.Words), &result.Size) {
		if err != nil {
			return result, err
		}
	}
	return result, nil
}
