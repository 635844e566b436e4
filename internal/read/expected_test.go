package read

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// expectations is testdata/expected.json.
type expectations struct {
	Matrix matrix
	Files  map[string]expectation
}

type matrix struct {
	Documents, Words []string
	Counts           [][]int
}

type totals struct{ Documents, Words, Tokens, Nonzeros int }

type expectation struct {
	With, Metadata, Vocabulary []string
	Reads                      *totals
	SameAsMatrix               bool `json:"same_as_matrix"`
	HasNames                   bool `json:"has_document_names"`
	Text                       bool
	Notice, Asks, Refuses      string
	Line, Column               int
	Word, Document             string
	Answers                    []expectation
}

// expected.json leaves the wording free. These are the facts that each notice, refusal or question must carry.
var mustMention = map[string][]string{
	"pandas_no_index.csv":          {"numbered"},
	"pandas_saved_twice.csv":       {`"Unnamed: 0"`, "not counted"},
	"counts_for_metadata_join.csv": {"by name", `no row for "diary-2.txt"`, `no document: "missing.txt"`},
	"excel_title_rows.csv":         {"lines 1-3", "line 4"},
	"excel_blank_zeros.csv":        {"28 blank cells"},
	"totals_row_and_column.csv":    {"total row (line 8)", `"Total" (column 12)`},
	"metadata_author.csv":          {`"author"`, "metadata"},
	"scipy_transposed.mtx":         {"the columns are the documents"},
	"texts_folder.zip":             {"2 hidden"},
	"texts_for_stoplist.csv":       {"removed 2 words", `does not: "lighthouse"`},
	"duplicate_document_names.csv": {`diary-1.txt`, "line 4", "line 5"},
	"all_zero_document.csv":        {"blank.txt", "line 4"},
	"tm_term_by_document.csv":      {"documents in the columns"},
	"excel_windows1252.csv":        {"line 1", "not UTF-8"},
	"metadata_author_year.csv":     {"column 3", `"year"`, "1988", "1995"},
	"mallet_lines_spaces.txt":      {"a name and a label"},
	"bad_negative.csv":             {"negative count -3"},
	"bad_nan.csv":                  {"missing value NaN"},
	"bad_r_na.csv":                 {"missing value NA"},
	"bad_typo.csv":                 {`"l2" is not a number`},
	"bad_tfidf.csv":                {"tf-idf", "raw counts"},
	"bad_ragged_short.csv":         {"10 fields where the header has 11"},
	"bad_ragged_long.csv":          {"12 fields where the header has 11"},
	"bad_duplicate_words.csv":      {`"harbour"`, "9 and 11"},
	"bad_header_only.csv":          {"no documents"},
	"bad_empty.csv":                {"the file is empty"},
	"bad_png.csv":                  {"PNG"},
	"bad_unclosed_quote.csv":       {"never closed"},
	"bad_truncated.csv.gz":         {"cut short"},
	"bad_short_vocab.lda-c":        {"word id 9", "only 9 words"},
}

// differences turns the common matrix into that of each file that departs from it.
var differences = map[string]func(*matrix){
	"words_total_and_year.csv":     func(m *matrix) { m.Words[0], m.Words[9] = "year", "total" },
	"word_formula.csv":             func(m *matrix) { m.Words[8] = "=1+1" },
	"word_html.csv":                func(m *matrix) { m.Words[8] = "<img src=x onerror=alert(1)>" },
	"word_constructor.csv":         func(m *matrix) { m.Words[8] = "constructor" },
	"duplicate_document_names.csv": func(m *matrix) { m.Documents[3] = "diary-1.txt (2)" },
	"all_zero_document.csv": func(m *matrix) {
		m.Documents, m.Counts = slices.Insert(m.Documents, 2, "blank.txt"), slices.Insert(m.Counts, 2, make([]int, 10))
	},
	"texts_for_stoplist.csv": func(m *matrix) {
		for _, row := range m.Counts {
			row[6], row[7] = 0, 0
		}
	},
}

func loadExpectations(t testing.TB) (all expectations) {
	t.Helper()
	if err := json.Unmarshal([]byte(fixture(t, "expected.json")), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func (e expectation) files(t testing.TB, name string) (files []File) {
	t.Helper()
	for _, name := range append([]string{name}, e.With...) {
		files = append(files, drop(name, fixture(t, name))...)
	}
	return files
}

func TestExpected(t *testing.T) {
	for name, want := range loadExpectations(t).Files {
		t.Run(name, func(t *testing.T) {
			files, options := want.files(t, name), Options{}
			options.Text.NoFilter = want.Text
			if want.Notice+want.Asks+want.Refuses != "" && mustMention[name] == nil {
				t.Fatal("mustMention lacks this file")
			}
			if want.Reads != nil {
				result := mustRead(t, files, options)
				want.checkCorpus(t, name, result.Corpus)
				expect.Contains(t, strings.Join(result.Notices, "\n"), mustMention[name]...)
				slices.Reverse(files)
				expect.Same(t, "in reverse order", mustRead(t, files, options).Corpus, result.Corpus)
				return
			}
			problem := mustFail(t, files, options)
			expect.Contains(t, problem.Message(), append(mustMention[name], name, want.Word, want.Document)...)
			expect.Same(t, "asks", problem.Asks, want.Asks != "")
			if want.Line > 0 && problem.Line != want.Line || want.Column > 0 && problem.Column != want.Column {
				t.Errorf("want line %d, column %d: %v", want.Line, want.Column, problem)
			}
			for i, answered := range want.Answers {
				settled := optionsOf(t, problem.Answers[i].Flag+"="+problem.Answers[i].Value)
				settled.Text, answered.HasNames = options.Text, answered.SameAsMatrix && name != "mallet_lines_spaces.txt"
				answered.checkCorpus(t, name, mustRead(t, files, settled).Corpus)
			}
		})
	}
}

func (e expectation) checkCorpus(t *testing.T, name string, c *corpus.Corpus) {
	t.Helper()
	expect.Same(t, "totals", totals{len(c.Documents), len(c.Words), c.Tokens(), c.Nonzeros()}, *e.Reads)
	if e.Vocabulary != nil {
		expect.Same(t, "vocabulary", c.Words, e.Vocabulary)
	}
	if e.Metadata != nil {
		var columns []string
		for _, column := range c.Metadata {
			columns = append(columns, column.Name)
		}
		expect.Same(t, "metadata", columns, e.Metadata)
	}
	m := loadExpectations(t).Matrix
	if change := differences[name]; change != nil {
		change(&m)
	} else if !e.SameAsMatrix {
		return
	}
	want, err := corpus.FromCounts(m.Words, m.Counts)
	if err != nil {
		t.Fatal(err)
	}
	got := &corpus.Corpus{Words: c.Words, Documents: c.Documents}
	if e.HasNames {
		want.Names, got.Names = m.Documents, c.Names
	}
	sorted := func(c *corpus.Corpus) []string { return slices.Sorted(strings.SplitSeq(spell(c), " | ")) }
	expect.Same(t, "cells", sorted(got), sorted(want))
}
