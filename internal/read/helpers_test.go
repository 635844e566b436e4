package read

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// drop makes files of names and contents, given in turn.
func drop(namesAndContents ...string) (files []File) {
	for pair := range slices.Chunk(namesAndContents, 2) {
		files = append(files, FromBytes(pair[0], []byte(pair[1])))
	}
	return files
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func gzipped(content string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(content)) // a buffer does not fail
	_ = w.Close()
	return packed.String()
}

func zipped(namesAndContents ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndContents, 2) {
		if member, err := w.Create(pair[0]); err == nil {
			_, _ = member.Write([]byte(pair[1])) // a buffer does not fail
		}
	}
	_ = w.Close()
	return packed.String()
}

// optionsOf reads flags such as "documents=columns no-filter".
func optionsOf(t testing.TB, flags string) Options {
	t.Helper()
	var choices []protocol.Choice
	for field := range strings.FieldsSeq(flags) {
		flag, value, _ := strings.Cut(field, "=")
		choices = append(choices, protocol.Choice{Flag: flag, Value: value})
	}
	options, err := Options{}.With(choices...)
	if err != nil {
		t.Fatal(err)
	}
	return options
}

func mustRead(t testing.TB, files []File, options Options) *Result {
	t.Helper()
	result, err := Read(t.Context(), files, options)
	if err != nil {
		t.Fatal(err)
	}
	if result.Stream == nil {
		if err := result.Corpus.Validate(); err != nil {
			t.Fatal(err)
		}
	}
	return result
}

func mustFail(t testing.TB, files []File, options Options) *Problem {
	t.Helper()
	result, err := Read(t.Context(), files, options)
	if err == nil {
		t.Fatalf("read as %s: %.500s", result.Layout, spell(result.Corpus))
	}
	problem, isProblem := errors.AsType[*Problem](err)
	if !isProblem {
		t.Fatalf("the error has no place: %v", err)
	}
	return problem
}

// spell writes a corpus as "name: word=count ... [column=value] | name: ...", with words in alphabetical order.
func spell(c *corpus.Corpus) string {
	documents := make([]string, len(c.Documents))
	for d, document := range c.Documents {
		var parts []string
		for _, e := range document {
			parts = append(parts, fmt.Sprintf("%s=%d", c.Words[e.Word], e.Count))
		}
		slices.Sort(parts)
		for _, column := range c.Metadata {
			parts = append(parts, fmt.Sprintf("[%s=%s]", column.Name, column.Values[d]))
		}
		documents[d] = strings.Join(slices.Insert(parts, 0, c.Name(d)+":"), " ")
	}
	return strings.Join(documents, " | ")
}

// example is some files and what comes of them: a corpus as spell writes it, a question, or a refusal.
type example struct {
	name  string
	files []File
	flags string
	// Exactly one of these is set. asks and refuses are parts of the message, which includes the flags on offer.
	reads, asks, refuses string
	notice               string
}

func checkExamples(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			if e.reads == "" {
				problem := mustFail(t, e.files, optionsOf(t, e.flags))
				expect.Contains(t, problem.Error(), e.asks+e.refuses)
				expect.Same(t, "asks", problem.Asks, e.asks != "")
				return
			}
			result := mustRead(t, e.files, optionsOf(t, e.flags))
			if got := spell(result.Corpus); got != e.reads {
				t.Errorf("as %s\n got %s\nwant %s", result.Layout, got, e.reads)
			}
			expect.Contains(t, strings.Join(result.Notices, "\n"), e.notice)
		})
	}
}
