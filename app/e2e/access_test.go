//go:build browser

package e2e

import (
	"strconv"
	"testing"

	cd "github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestEveryViewPassesAxeAndFitsAPhone(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	if _, err := cd.Run(c.Context, cd.Evaluate[bool](contentOf(t, shared.Root(), ".tools/test/node_modules/axe-core/axe.min.js")+";true")); err != nil {
		t.Fatal(err)
	}
	c.Click(".toolbar button", "Settings")
	c.Fill("seed", "2") // for the message that the topics are out of date
	c.Drop(input("bad_negative.csv"))
	views := append([]string{"words&word=garden", "topics&topic=2"}, everyView...)
	for lesson := 1; lesson <= 6; lesson++ {
		views = append(views, "learn&lesson="+strconv.Itoa(lesson))
	}
	for _, view := range views {
		c.Go("view=" + view)
		for scheme, width := range map[string]int64{"light": 1280, "dark": 390} {
			c.Emulate(width, "prefers-color-scheme", scheme, "prefers-reduced-motion", "reduce")
			c.WaitFor(`main[aria-busy="false"]`)
			faults := drive.Eval[[]string](c.Page, `axe.run({resultTypes: ["violations"]}).then(result => result.violations
				.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + ": " + v.nodes[0].html.slice(0, 150) + " " + v.nodes[0].failureSummary))`)
			if len(faults) > 0 {
				t.Errorf("%s, %s: %q", view, scheme, faults)
			}
			if spill := drive.Eval[int](c.Page, "document.documentElement.scrollWidth - innerWidth"); spill > 0 {
				t.Errorf("%s is %d pixels too wide at %d", view, spill, width)
			}
		}
	}
}

// tabTo presses Tab until the focus is on an element that matches and holds the text.
func tabTo(t *testing.T, c *drive.Chromium, selector, text string) {
	t.Helper()
	for range 120 {
		if err := cd.Do(c.Context, cd.KeyEvent(kb.Tab)); err != nil {
			t.Fatal(err)
		}
		if drive.Eval[bool](c.Page, "(e => e.matches("+drive.Quote(selector)+") && e.textContent.includes("+drive.Quote(text)+"))(document.activeElement)") {
			return
		}
	}
	t.Fatalf("Tab never reaches %s %q", selector, text)
}

func TestAStudyByKeyboardAlone(t *testing.T) {
	c := visit(t, "", "empty")
	tabTo(t, c, ".samples a", "Everyday")
	c.Press(kb.Enter)
	c.WaitState("done")
	expect.Contains(t, c.Text(`.status [role="status"]`), "4 topics")
	tabTo(t, c, "[data-topic] a", "train")
	c.Press(kb.Enter)
	tabTo(t, c, `[name="label"]`, "")
	c.Press("Travel by rail" + kb.Enter)
	c.WaitText("[data-topic]", "Travel by rail")
	tabTo(t, c, ".tools button", "Numbers")
	c.Press(kb.Enter)
	tabTo(t, c, ".numbers a", "luggage")
	c.Press(kb.Enter)
	c.WaitText("h1", "luggage")
	tabTo(t, c, `[name="topics"]`, "")
	c.Press("3" + kb.Enter)
	c.WaitText(`.status [role="status"]`, "3 topics")
}
