//go:build browser

package e2e

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestAWholeStudy(t *testing.T) {
	t.Run("everyday", func(t *testing.T) { walkStudy(t, "4", "garden", "Kitchen", "Sport", samplePath("everyday.csv")) })
	t.Run("federalist", func(t *testing.T) {
		authors := "file,author\n"
		for i, row := range rowsOf(t, contentOf(t, federalist()[1]))[1:] {
			authors += "federalist_" + strconv.Itoa(101 + i)[1:] + ".txt," + row[1] + "\n"
		}
		walkStudy(t, "10", "courts", "DISPUTED", "MADISON", shared.Corpus(t, "federalist/texts"), file(t, "authors.csv", authors))
	})
}

func walkStudy(t *testing.T, topics, word, group, other string, files ...string) {
	c := visit(t, "#topics="+topics, "empty")
	c.Drop(files...)
	c.WaitState("done")

	c.Click("[data-topic] a", word)
	c.Fill("label", "My name")
	c.WaitText(`[data-topic] [aria-current="page"]`, "My name")
	c.Click(`.chips [aria-label="Drop `+word+`"]`, "")
	c.Click("#refit", "")
	c.WaitState("done")
	if listed := c.Text("[data-topic]"); strings.Contains(listed, word+",") || strings.Count(listed, "My name") != 1 {
		t.Errorf("after the refit, want the name and not %q in:\n%s", word, listed)
	}
	number := drive.Eval[int](c.Page, `+document.querySelector("[data-topic]:has(strong)").dataset.topic`)

	c.Go("view=export")
	expect.Contains(t, drive.Eval[string](c.Page, `document.querySelector("#command").innerText`), "--out topics-1\ntopoi fit")

	c.Go("view=groups")
	c.Fill("group", group)
	c.Fill("versus", other)
	c.WaitText("h2", "What separates "+group+" from "+other)
	c.WaitText(".panels svg", strconv.Itoa(number)+" My name")

	name, project := c.Download(".files button", "Save")
	c.WaitSaved()
	c.Reload()
	c.WaitText("h2", "What separates "+group+" from "+other)
	c.Go("view=topics")
	c.Fill("fits", "Fit 1")
	c.WaitText("[data-topic]", word)
	c.Drop(file(t, name, string(project)))
	c.Wait(`!document.querySelector(".topic-list").textContent.includes("` + word + `,")`)

	out := t.TempDir()
	topoi(t, "report", file(t, name, string(project)), "--out", out)
	expect.Contains(t, contentOf(t, out, "report.html"), "My name")
	expect.Contains(t, exported(c, "report.html"), "My name", "seed 1")
	expect.Contains(t, exported(c, "ldavis.json"), `"mdsDat"`)
	if row := rowsOf(t, exported(c, "topics.csv"))[number]; row[0] != strconv.Itoa(number) || row[1] != "My name" {
		t.Errorf("topic %d is exported as %q", number, row)
	}
	k, _ := strconv.Atoi(topics)
	for _, row := range rowsOf(t, exported(c, "doc_topic.csv"))[1:] {
		sum := 0.0
		for _, cell := range row[1 : 1+k] {
			share, _ := strconv.ParseFloat(cell, 64)
			sum += share
		}
		if math.Abs(sum-1) > 1e-5 {
			t.Fatalf("the shares of %s sum to %v", row[0], sum)
		}
	}
}

func TestThePageOpensTheCommandLinesProject(t *testing.T) {
	out := t.TempDir()
	topoi(t, "fit", samplePath("everyday.csv"), "--topics", "3", "--out", out)
	c := visit(t, "", "empty")
	c.Drop(filepath.Join(out, "model.topoi"))
	c.WaitState("done")
	if exported(c, "topics.csv") != contentOf(t, out, "topics.csv") {
		t.Error("the page's topics differ from the command line's")
	}
	whole := contentOf(t, out, "model.topoi")
	c.Drop(file(t, "cut.topoi", whole[:len(whole)/2]))
	c.WaitText(".failure", "damaged")
}

func TestEverythingLinksAndBackWorks(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	c.Click(".detail .chart [data-go]", "soil")
	c.WaitText("h1", "soil")
	c.Click(".document-rows a", "Roses")
	c.WaitText(".passage .tint", "compost")
	c.Run("history.back()")
	c.WaitText("h1", "soil")
	c.Click(".chart [data-go]", "")
	c.WaitFor(`main[data-view="topics"]`)
	c.Go("view=documents")
	c.Click(".chart [data-go]", "The penalty")
	c.WaitText("h1", "The penalty")
	c.Go("view=map")
	c.Click(".chart [data-go]", "train")
	c.WaitText(".detail svg", "luggage")
	c.Go("view=list")
	c.Fill("search", "balcony")
	c.Wait(`document.querySelectorAll(".documents tbody tr").length == 1`)
}

func TestTheRelevanceSliderReordersWords(t *testing.T) {
	c := visit(t, "#sample=federalist", "done")
	common := c.Text(".chips")
	c.Fill("relevance", "80")
	c.Wait(`document.querySelector(".chips").textContent != ` + drive.Quote(common))
}

func TestNewDocumentsGetShares(t *testing.T) {
	c := visit(t, "#sample=everyday&view=new", "done")
	c.Drop(file(t, "new.txt", "The striker scored a goal, and the zeppelin cheered."))
	expect.Contains(t, c.Text(".documents .topic-links a:first-child"), "match")
	expect.Contains(t, c.Text(".card .hint"), "zeppelin")
	expect.Contains(t, c.Text(".corpus"), "30 documents")
}

func TestJudgingAModel(t *testing.T) {
	out := t.TempDir()
	topoi(t, "generate", "--topics", "4", "--documents", "300", "--words", "200", "--out", out)
	c := visit(t, "", "empty")
	c.Drop(filepath.Join(out, "counts.ldac"), filepath.Join(out, "vocabulary.txt"))
	c.WaitState("done")
	c.Go("view=quality")
	c.Fill("sweep", "2-6")
	c.Click("#sweep", "")
	expect.Contains(t, c.Text("#advice"), "4")
	c.Click(`.chart [data-go*="fit="]`, "4 topics")
	c.Wait(`document.querySelectorAll("[data-topic]").length == 4`)
	c.Go("view=quality")
	c.Fill("seeds", "2")
	c.Click("#stability", "")
	c.WaitText("h2", "Stability")
	if rows := rowsOf(t, exported(c, "stability.csv")); len(rows) != 5 {
		t.Errorf("stability.csv is %q", rows)
	}
}

func TestChartsDownloadAsPictures(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	c.WaitFor(".chart svg")
	var drawing struct{ XMLName xml.Name }
	if name, content := c.Download(".tools button", "SVG"); xml.Unmarshal(content, &drawing) != nil || drawing.XMLName.Local != "svg" || filepath.Ext(name) != ".svg" {
		t.Errorf("%s is not SVG: %.200s", name, content)
	}
	name, content := c.Download(".tools button", "PNG")
	if picture, err := png.DecodeConfig(bytes.NewReader(content)); err != nil || picture.Width < 600 {
		t.Errorf("%s: %v, %d pixels wide", name, err, picture.Width)
	}
	c.Click(".tools button", "Numbers")
	c.WaitText(".numbers th", "soil")
}

var everyView = []string{
	"open", "data", "topics", "map", "words", "documents", "documents&document=1", "list", "new", "groups", "quality", "export",
}

func TestUsersTextStaysText(t *testing.T) {
	const markup, formula = `<img src=x onerror=alert(1)>`, "=1+1"
	counts := file(t, "<b>counts.csv", "name,"+markup+","+formula+",plain\n"+markup+",9,1,0\n"+formula+",0,9,1\nthird,1,0,9\n")
	groups := file(t, "groups.csv", "name,<i>kind\n"+markup+","+markup+"\n"+formula+","+formula+"\nthird,"+formula+"\n")
	c := visit(t, "#topics=2", "empty")
	c.Drop(counts, groups)
	c.WaitState("done")
	rename(c.Page, markup)
	for _, view := range append(everyView, "words&word=%3Cimg+src%3Dx+onerror%3Dalert(1)%3E") {
		c.Go("view=" + view)
		c.Run(`document.querySelectorAll(".tools [aria-expanded=false]").forEach(button => button.click())`)
		c.Settle()
		if n := len(c.Texts("img, b, i")); n > 0 {
			t.Errorf("%s has %d elements made from the user's text", view, n)
		}
		if view != "open" && view != "new" && view != "export" {
			expect.Contains(t, c.Text("main"), markup)
		}
	}
	if report := exported(c, "report.html"); strings.Contains(report, "<img") {
		t.Error("the report has an element made from the user's text")
	}
	expect.Contains(t, exported(c, "doc_topic.csv"), "'"+formula)
}

func TestTheSmallestModelsDrawEveryView(t *testing.T) {
	c := visit(t, "", "empty")
	for _, topics := range []string{"1", "2"} {
		c.Go("topics=" + topics)
		c.Drop(file(t, "one.csv", "name,apple,pear,meta:year\nonly,3,2,1999\n"))
		c.WaitState("done")
		for _, view := range everyView {
			c.Go("view=" + view)
			if html := drive.Eval[string](c.Page, `document.querySelector("main").outerHTML`); strings.Contains(html, "NaN") || strings.Contains(html, `class="message"`) {
				t.Errorf("%s with %s topics:\n%s", view, topics, c.Text("main"))
			}
		}
	}
}
