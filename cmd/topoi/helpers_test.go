package main

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

// workspace moves to an empty folder with notes.csv: twelve short texts on baking and football, with metadata.
func workspace(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "notes.csv", contentOf(shared.Root()+"/internal/project/testdata/format1.csv"))
}

func put(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func contentOf(name string) string { return string(expect.Must(os.ReadFile(name))) }

// topoi runs a command line that must end with the status, and returns its two outputs together.
func topoi(t *testing.T, status int, line string) string {
	t.Helper()
	out, log := execute(t, status, strings.Fields(line)...)
	return out + log
}

func sameFiles(t *testing.T, a, b string, names ...string) {
	t.Helper()
	for _, name := range names {
		if contentOf(a+"/"+name) != contentOf(b+"/"+name) {
			t.Errorf("%s differs between %s and %s", name, a, b)
		}
	}
}

func holds(t *testing.T, folder, want string) {
	t.Helper()
	var names []string
	for _, entry := range expect.Must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("%s holds %s, want %s", folder, got, want)
	}
}

// topicColumns returns each topic_N column of a CSV file.
func topicColumns(name string) (columns [][]float64) {
	rows := expect.Must(csv.NewReader(strings.NewReader(contentOf(name))).ReadAll())
	for c, heading := range rows[0] {
		if strings.HasPrefix(heading, "topic_") {
			var column []float64
			for _, row := range rows[1:] {
				column = append(column, expect.Must(strconv.ParseFloat(cmp.Or(row[c], "0"), 64)))
			}
			columns = append(columns, column)
		}
	}
	return columns
}

type fitSummary struct {
	Topics, Documents, Tokens, Steps int
	Kernel, Command                  string
	Stop                             string  `json:"stop_reason"`
	ELBO                             float64 `json:"elbo_per_token"`
}

func summaryIn(t *testing.T, folder string) (summary fitSummary) {
	t.Helper()
	if err := json.Unmarshal([]byte(contentOf(folder+"/summary.json")), &summary); err != nil {
		t.Fatal(err)
	}
	return summary
}

// execute runs a command that must end with the status.
func execute(t *testing.T, status int, args ...string) (out, log string) {
	t.Helper()
	var results, notices strings.Builder
	if got := run(&console{ctx: t.Context(), out: &results, log: &notices}, args); got != status {
		t.Fatalf("%q ended with %d, not %d: %s", args, got, status, &notices)
	}
	return results.String(), notices.String()
}
