//go:build browser

package e2e

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

const lessonMarkup = `document.querySelector("article").innerHTML.replace(/ data-(go|value)="[^"]*"/g, "")`

func TestEveryControlOfEveryLessonWorksByKeyboard(t *testing.T) {
	c := visit(t, "", "empty")
	c.Click(".tabs a", "Learn")
	c.WaitFor(`main [data-lesson="1"]`)
	for lesson := 1; lesson <= 6; lesson++ {
		c.Go("view=learn&lesson=" + strconv.Itoa(lesson))
		c.WaitFor(`[data-lesson="` + strconv.Itoa(lesson) + `"]`)
		const controls = `document.querySelectorAll("article :is(input, textarea, .choices, .grid:first-child:has(button))")`
		n := drive.Eval[int](c.Page, controls+".length")
		if n < 4 {
			t.Fatalf("lesson %d has %d controls", lesson, n)
		}
		for i := range n {
			before := drive.Eval[string](c.Page, lessonMarkup)
			kind := drive.Eval[string](c.Page, `(e => {
				(e.querySelector('button[aria-pressed="false"]') ?? e).focus();
				return e.type == "range" && e.value == e.max ? "end" : e.type ?? "button";
			})(`+controls+`[`+strconv.Itoa(i)+`])`)
			c.Press(map[string]string{
				"range": kb.ArrowRight, "end": kb.ArrowLeft, "number": kb.ArrowUp, "button": kb.Enter,
				"text": kb.Home + kb.Delete + "2", "textarea": kb.Home + kb.Delete + "7",
			}[kind])
			c.Wait(lessonMarkup + " != " + drive.Quote(before))
			c.WaitState("empty")
		}
		if notices := c.Texts(".lesson-notices .message"); len(notices) > 0 {
			t.Errorf("lesson %d: %q", lesson, notices)
		}
	}
}

func TestALinkRestoresALesson(t *testing.T) {
	c := visit(t, "#view=learn&lesson=3", "empty")
	c.WaitText("article", "15/22")
	c.Fill("observed", "1 1 2")
	c.Click("button", "Draw again")
	c.Click(`[data-control="q1"] button`, "Exactly as likely")
	c.Click("button", "Large type")
	c.WaitText(".verdict", "Right")
	c.WaitState("empty")
	const numbers = "article :is(.prose, svg title, .verdict)"
	want := c.Text(numbers)

	other := chromium(t)
	other.Open(drive.Eval[string](c.Page, "location.href"))
	other.WaitFor(".large .verdict")
	if got := other.Text(numbers); got != want {
		t.Errorf("the link shows\n%.600s\nand not\n%.600s", got, want)
	}
}

func TestTheStoryPlaysAndItsNodesExplainThemselves(t *testing.T) {
	c := visit(t, "#view=learn", "empty")
	c.Click("button", "Play")
	c.WaitText("article", "Position 1: draw a word")
	c.Click("button", "Pause")
	c.Click(".chart [data-go]", "Eta is the prior")
	c.WaitText(".prose", "Eta is the prior")
	c.WaitText(".slot", "w")
}

func TestANonsenseLinkGivesDefaultsAndANotice(t *testing.T) {
	c := visit(t, "#view=learn&lesson=3&topics=99999999&alpha=NaN&samples=1e12&observed=%ZZ&seed=-1", "empty")
	c.WaitText("article", "15/22")
	expect.Contains(t, c.Text(".lesson-notices"), "topics", "alpha", "samples", "seed")
	c.Go("sample=nothing&view=nowhere")
	c.WaitText(".failure", "nothing")
}
