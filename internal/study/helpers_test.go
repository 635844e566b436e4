package study

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var none protocol.None

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}

func studyOf(c *corpus.Corpus) *Study { return &Study{Project: &project.Project{Corpus: c}} }

func fitted(t *testing.T, s *Study, topics int) *Study {
	t.Helper()
	expect.NoError(t, s.Fit(t.Context(), protocol.FitQuery{Settings: protocol.Settings{Topics: topics, Seed: 1}}, Unwatched))
	return s
}

// notes opens twelve short texts on baking and football, one of them empty, with an author, a year and a date.
func notes(t *testing.T) *Study {
	return expect.Must(Open(t.Context(), expect.Must(read.FromPaths("../project/testdata/format1.csv")), read.Options{}))
}

func exported(t *testing.T, s *Study, name string) []byte {
	t.Helper()
	var file bytes.Buffer
	expect.NoError(t, s.Export(name, &file))
	return file.Bytes()
}

func reopened(t *testing.T, s *Study) *Study {
	return expect.Must(Open(t.Context(), []read.File{read.FromBytes("any name", exported(t, s, protocol.FileProject))}, read.Options{}))
}

// rowsOf returns a CSV file without its heading.
func rowsOf(t *testing.T, s *Study, name string) [][]string {
	t.Helper()
	return expect.Must(csv.NewReader(bytes.NewReader(exported(t, s, name))).ReadAll())[1:]
}

func numbers(cells ...string) (values []float64) {
	for _, cell := range cells {
		values = append(values, expect.Must(strconv.ParseFloat(cell, 64)))
	}
	return values
}

func categories(name string, documents int, value func(d int) string) corpus.Column {
	column := corpus.Column{Name: name, Kind: corpus.Category}
	for d := range documents {
		column.Values = append(column.Values, value(d))
	}
	return column
}

// topicOf returns the number of the topic that holds most of a word.
func topicOf(s *Study, word string) int { return expect.Must(s.Word(word)).Topics[0].Topic }
