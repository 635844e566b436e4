package study

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var none protocol.None

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func studyOf(c *corpus.Corpus) *Study { return &Study{Project: &project.Project{Corpus: c}} }

func fitted(t *testing.T, s *Study, topics int) *Study {
	t.Helper()
	check(t, s.Fit(t.Context(), protocol.FitQuery{Settings: protocol.Settings{Topics: topics, Seed: 1}}, Unwatched))
	return s
}

// notes opens twelve short texts on baking and football, one of them empty, with an author, a year and a date.
func notes(t *testing.T) *Study {
	return must(Open(t.Context(), must(read.FromPaths("../project/testdata/format1.csv")), read.Options{}))
}

func exported(t *testing.T, s *Study, name string) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, s.Export(name, &file))
	return file.Bytes()
}

func reopened(t *testing.T, s *Study) *Study {
	return must(Open(t.Context(), []read.File{read.FromBytes("any name", exported(t, s, protocol.FileProject))}, read.Options{}))
}

// rowsOf returns a CSV file without its heading.
func rowsOf(t *testing.T, s *Study, name string) [][]string {
	t.Helper()
	return must(csv.NewReader(bytes.NewReader(exported(t, s, name))).ReadAll())[1:]
}

func numbers(cells ...string) (values []float64) {
	for _, cell := range cells {
		values = append(values, must(strconv.ParseFloat(cell, 64)))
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
func topicOf(s *Study, word string) int { return must(s.Word(word)).Topics[0].Topic }
