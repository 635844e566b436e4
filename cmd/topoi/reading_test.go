package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/write"
)

const readingFixtures = "../../internal/read/testdata/"

type readingTotals struct{ Documents, Words, Tokens, Nonzeros int }

// readingCase is a case of expected.json, whose cells the readers' own tests compare.
type readingCase struct {
	With                  []string
	Reads                 readingTotals
	Text                  bool
	Notice, Asks, Refuses string
	Line, Column          int
	Answers               []readingCase
}

func checkTotals(t *testing.T, want readingTotals, args ...string) (log string) {
	t.Helper()
	out, log := execute(t, 0, append([]string{"inspect", "--json"}, args...)...)
	var got readingTotals
	if err := json.Unmarshal([]byte(out), &got); err != nil || got != want {
		t.Errorf("%q gave %+v (%v), want %+v", args, got, err, want)
	}
	return log
}

func cellsOf(t *testing.T, args ...string) string {
	t.Helper()
	out, _ := execute(t, 0, append([]string{"convert", "--to", "jsonl"}, args...)...)
	return out
}

func TestReadingExpectedCases(t *testing.T) {
	var expected struct{ Files map[string]readingCase }
	data, err := os.ReadFile(readingFixtures + "expected.json")
	if err != nil || json.Unmarshal(data, &expected) != nil || len(expected.Files) == 0 {
		t.Fatalf("expected.json cannot be read: %v", err)
	}
	for name, want := range expected.Files {
		t.Run(name, func(t *testing.T) {
			var args []string
			for _, file := range append(want.With, name) {
				args = append(args, readingFixtures+file)
			}
			if want.Text {
				args = append(args, "--no-filter")
			}
			switch {
			case want.Refuses != "":
				out, log := execute(t, exitFailed, append([]string{"inspect"}, args...)...)
				place := strings.TrimSuffix((&read.Problem{File: name, Line: want.Line, Column: want.Column}).Message(), ": ")
				if out != "" || !strings.Contains(log, place) {
					t.Errorf("want only a message about %s, got %q and %q", place, out, log)
				}
			case want.Asks != "":
				_, log := execute(t, exitUsage, append([]string{"inspect"}, args...)...)
				offered := regexp.MustCompile(`(?m)^  (--\S+) (\S+)`).FindAllStringSubmatch(log, -1)
				if len(offered) < len(want.Answers) {
					t.Fatalf("too few options in: %s", log)
				}
				for i, answer := range want.Answers {
					checkTotals(t, answer.Reads, slices.Concat(args, offered[i][1:])...)
				}
			default:
				if log := checkTotals(t, want.Reads, args...); want.Notice != "" && log == "" {
					t.Errorf("no notice says: %s", want.Notice)
				}
			}
		})
	}
}

func TestReadingWhatConvertWrites(t *testing.T) {
	for _, source := range [][]string{{readingFixtures + "texts.jsonl", "--no-filter"}, {readingFixtures + "all_zero_document.csv"}, {readingFixtures + "word_formula.csv"}} {
		want := cellsOf(t, source...)
		for format := range write.Formats {
			out := t.TempDir()
			execute(t, 0, append([]string{"convert", "--to", format, "--out", out}, source...)...)
			if diff := cmp.Diff(want, cellsOf(t, out)); diff != "" {
				t.Errorf("%s as %s (-want +got):\n%s", source[0], format, diff)
			}
		}
	}
}

func TestReadingWhatGenerateWrites(t *testing.T) {
	out := t.TempDir()
	execute(t, 0, "generate", "--out", out, "-k", "8", "--documents", "40", "--tokens", "30", "--words", "200")
	counts, vocabulary := filepath.Join(out, "counts.ldac"), filepath.Join(out, vocabularyFile)
	pairs, err := os.ReadFile(counts)
	if err != nil {
		t.Fatal(err)
	}
	want := readingTotals{40, 200, 1200, strings.Count(string(pairs), ":") - strings.Count(string(pairs), ":0")}
	checkTotals(t, want, counts, vocabulary)
	held := cellsOf(t, counts, vocabulary)

	defer func(before int) { streamAbove = before }(streamAbove)
	streamAbove = 10
	checkTotals(t, want, counts, vocabulary)
	execute(t, 0, "convert", counts, vocabulary, "--to", "libsvm", "--out", filepath.Join(out, "again"))
	if diff := cmp.Diff(held, cellsOf(t, filepath.Join(out, "again"))); diff != "" {
		t.Errorf("after streaming (-want +got):\n%s", diff)
	}
}

func TestReadingFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"t.csv": "key,title,body,draft\na,Rivers,The river and the salt,x\n", "m.csv": "key,day\na,01/02/2020\n", "own.txt": "salt\n", "words": "river\nsalt\n", "t.ldac": "1 1:2\n",
	} {
		put(t, name, content)
	}
	for args, want := range map[string]string{
		"t.csv --name-columns key --text-columns title,#3 --ignore-columns draft --language en --stem --stop-words own.txt --metadata m.csv --dates dmy": `{"document":"a","counts":{"river":2},"metadata":{"day":"2020-02-01"}}`,
		"t.ldac --vocabulary words":              `{"document":"1","counts":{"salt":2},"metadata":{}}`,
		"t.ldac --vocabulary words --first-id 1": `{"document":"1","counts":{"river":2},"metadata":{}}`,
	} {
		if got := cellsOf(t, strings.Fields(args)...); got != want+"\n" {
			t.Errorf("%s gave %s", args, got)
		}
	}
	for _, wrong := range []string{"--encoding=klingon", "--documents=both", "--language=english", "--max-share=70", "--text-columns=absent"} {
		execute(t, exitUsage, "inspect", "t.csv", wrong)
	}
}
