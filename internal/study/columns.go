package study

import (
	"errors"
	"fmt"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// defaultColumn returns the column that looks most worth comparing, or "".
func (s *Study) defaultColumn() string {
	if s.Project.Corpus == nil || len(s.Project.Corpus.Metadata) == 0 {
		return ""
	}
	columns := columnsOf(s.Project.Corpus)
	at := slices.IndexFunc(columns, func(c protocol.Column) bool {
		return c.Distinct > 1 && (c.Kind != string(corpus.Category) || 2*c.Distinct <= len(s.Project.Corpus.Documents))
	})
	return columns[max(at, 0)].Name
}

func (s *Study) columnNames() (names []string) {
	if c := s.Project.Corpus; c != nil {
		for _, column := range c.Metadata {
			names = append(names, column.Name)
		}
	}
	return names
}

// CheckColumn returns the metadata column's name as the corpus spells it, or says which columns there are.
func (s *Study) CheckColumn(name string) (string, error) {
	names := s.columnNames()
	switch at := findWord(names, name); {
	case at >= 0:
		return names[at], nil
	case len(names) == 0:
		return "", errors.New("the documents have no metadata to group them by")
	}
	return "", fmt.Errorf("there is no metadata column %s; there is %s", say.Quote(name), say.Some(names))
}

func columnsOf(c *corpus.Corpus) (columns []protocol.Column) {
	for _, column := range c.Metadata {
		values := setOf(column.Values)
		delete(values, "")
		columns = append(columns, protocol.Column{Name: column.Name, Kind: string(column.Kind), Distinct: len(values)})
	}
	return columns
}

func (a *analysis) column(name string) *corpus.Column {
	if at := slices.IndexFunc(a.corpus.Metadata, func(c corpus.Column) bool { return c.Name == name }); at >= 0 {
		return &a.corpus.Metadata[at]
	}
	return nil
}
