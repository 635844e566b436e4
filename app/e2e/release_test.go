//go:build browser

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/version"
)

func TestAnUnpackedArchiveFitsInThePageAndOnTheCommandLine(t *testing.T) {
	out, name := build(t, "-release"), "topoi-"+version.Name+"-"+runtime.GOOS+"-"+runtime.GOARCH
	if checked := run(t, out, "shasum", "-c", "SHA256SUMS"); strings.Count(checked, ": OK") != 7 {
		t.Errorf("the checksums give:\n%s", checked)
	}
	run(t, out, "tar", "-xzf", name+".tar.gz")
	unpacked := filepath.Join(out, name)
	expect.Contains(t, contentOf(t, unpacked, "LICENSES.txt"), "The Topoi authors", "gonum.org/v1/gonum", "go-app", "bleve")
	expect.Contains(t, run(t, unpacked, "./topoi", "version"), version.Name)
	expect.Contains(t, run(t, unpacked, "./topoi", append([]string{"fit", "--out", "topics"}, federalist()...)...), "courts")

	c := chromium(t)
	c.Open("file://" + filepath.Join(unpacked, "topoi.html"))
	c.WaitState("empty")
	c.Drop(federalist()...)
	checkFederalist(t, c.Page)
}

func TestAnotherModuleRunsTheReadmesExample(t *testing.T) {
	example := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(contentOf(t, shared.Root(), "README.md"))[1]
	folder := filepath.Dir(file(t, "main.go", example))
	if err := os.WriteFile(filepath.Join(folder, "counts.csv"), []byte(contentOf(t, samplePath("everyday.csv"))), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, folder, "go", "mod", "init", "example.org/mine")
	run(t, folder, "go", "mod", "edit", "-replace", "github.com/topoi-lda/topoi="+shared.Root(), "-require", "github.com/topoi-lda/topoi@v0.0.0")
	expect.Contains(t, run(t, folder, "go", "run", "-mod=mod", "."), "garden", "train")
}

func TestTheBuildRefusesWhatItCannotUse(t *testing.T) {
	occupied := filepath.Join(t.TempDir(), "site")
	if err := os.CopyFS(occupied, os.DirFS(filepath.Dir(file(t, "mine.txt", "keep me")))); err != nil {
		t.Fatal(err)
	}
	for cause, options := range map[string][]string{
		"needs -project":  {"-no-texts"},
		"takes a URL":     {"-samples", "example.org"},
		"notes.topoi":     {"-project", file(t, "notes.topoi", "not a project")},
		"something other": {"-out", filepath.Dir(occupied)},
	} {
		output, err := attempt(shared.Root(), "go", append([]string{"run", "./cmd/build", "-out", t.TempDir()}, options...)...)
		if expect.Contains(t, output, cause); err == nil {
			t.Errorf("%q was taken", options)
		}
	}
	expect.Contains(t, contentOf(t, occupied, "mine.txt"), "keep me")
}
