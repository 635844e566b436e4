//go:build browser

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func input(name string) string {
	return filepath.Join(shared.Root(), "internal", "read", "testdata", name)
}

func TestBadInputIsRefusedAndTheLastResultStays(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	before := c.Texts("[data-topic]")
	for name, cause := range map[string]string{
		"bad_negative.csv": "negative", "bad_nan.csv": "NaN", "bad_ragged_short.csv": "line", "bad_empty.csv": "empty", "bad_png.csv": "PNG",
	} {
		c.Drop(input(name))
		c.WaitText(".failure", name)
		c.WaitState("error")
		expect.Contains(t, c.Text(".failure"), cause)
		if !slices.Equal(c.Texts("[data-topic]"), before) {
			t.Errorf("%s took the topics away", name)
		}
	}
	c.Click(".failure button", "Dismiss")
	c.WaitState("done")
}

func TestAnAmbiguityIsOneQuestion(t *testing.T) {
	c := visit(t, "", "empty")
	for _, encoded := range []struct{ content, answer, word string }{
		{"doc,caf\xe9,th\xe9\na,1,2\nb,3,4\n", "Western European, as Excel", "café"},
		{"doc,\x94\x4c,\x8c\xa2\na,1,2\nb,3,4\n", "Japanese", "猫"},
	} {
		c.Drop(file(t, "counts.csv", encoded.content))
		c.WaitState("asking")
		c.Click(".answer", encoded.answer)
		c.WaitText("[data-topic]", encoded.word)
	}
}

func TestMetadataMayComeAfterTheCorpus(t *testing.T) {
	c := visit(t, "", "empty")
	c.Drop(federalist()[0])
	c.WaitState("done")
	before := c.Texts("[data-topic]")
	c.Drop(file(t, "authors.csv", contentOf(t, federalist()[1])+"No. 99,NOBODY\n"))
	c.Click(".answer", "as metadata")
	c.WaitState("done")
	if !slices.Equal(c.Texts("[data-topic]"), before) {
		t.Error("adding metadata changed the topics")
	}
	c.Go("view=data")
	expect.Contains(t, c.Text(".notices"), "No. 99")
	c.Go("view=groups")
	c.WaitText(".panels h2", "MADISON (15")
}

func TestTheDataViewChangesWhatIsCounted(t *testing.T) {
	c := visit(t, "#sample=everyday&view=data", "done")
	c.Fill("search", "gard")
	c.Click(".vocabulary button", "Drop")
	c.WaitText(".stale", "garden")
	c.Click("#undo", "")
	c.Wait(`!document.querySelector(".stale")`)
	c.Click(".vocabulary button", "Drop")
	c.Click("#refit", "")
	c.WaitState("done")
	c.Fill("stop-word", "soil")
	c.WaitText(".corpus", "82 words")
	c.WaitText(".stale", "the data has changed")
	c.Fill("role", "ignore")
	c.WaitState("done")
	c.Go("view=documents&document=1")
	if name := c.Text("h1"); strings.Contains(name, "Tomato") {
		t.Errorf("the ignored column still names the document %q", name)
	}
}

func TestATableOfCountsIsFilteredOnlyWhenAsked(t *testing.T) {
	c := visit(t, "#topics=2", "empty")
	c.Drop(file(t, "counts.csv", "name,the,river,salt,emu\na,5,1,0,1\nb,4,2,3,0\nc,6,0,1,0\n"))
	c.WaitState("done")
	c.Go("view=data")
	for _, step := range [][3]string{{"min-documents", "2", "3 words"}, {"language", "English", "2 words"}, {"min-documents", "", "3 words"}, {"language", "None", "4 words"}} {
		c.Fill(step[0], step[1])
		c.WaitText(".corpus", step[2])
	}
}

func TestAFolderOfTextsGivesItsSubfoldersAsGroups(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "notes")
	for _, row := range rowsOf(t, contentOf(t, samplePath("everyday.csv")))[1:] {
		if err := os.MkdirAll(filepath.Join(folder, row[1]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, row[1], row[0]+".txt"), []byte(row[2]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	c := visit(t, "#topics=4&view=open", "empty")
	c.Drop(folder)
	c.WaitState("done")
	expect.Contains(t, c.Text(".corpus"), "notes", "30 documents")
	c.Go("view=groups")
	c.WaitText(".panels h2", "Kitchen (5")
}

func TestPastedTextIsACorpus(t *testing.T) {
	c := visit(t, "", "empty")
	c.Click("button", "Paste text")
	c.Fill("pasted-corpus", "Cats chase mice, and cats sleep.\n\nMice fear cats.\n\nRivers flood valleys.\n\nValleys hold rivers.")
	c.Click("#use-pasted", "")
	c.WaitState("done")
	expect.Contains(t, c.Text(".corpus"), "4 documents")
}

func TestTheFirstScreenComesBeforeTheWasmAndKeepsADrop(t *testing.T) {
	release := make(chan struct{})
	c := chromium(t)
	c.Open(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/worker-") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		siteIn(dist).ServeHTTP(w, r)
	})))
	expect.Contains(t, c.Text("main"), "Find the topics", "stay on this computer", "The Federalist Papers")
	c.Wait(`(bar => bar.value > 0 && bar.value < bar.max)(document.querySelector("#loading"))`)
	c.Drop(samplePath("everyday.csv"))
	close(release)
	c.WaitState("done")
}
