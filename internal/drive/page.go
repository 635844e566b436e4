//go:build !js

// Package drive works the page in real browsers, for the tests and the benchmark.
package drive

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Failer ends the test or the run that a browser has let down.
type Failer interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

// Page is a tab of any browser. Its methods wait for what they need, up to Patience, and then fail.
type Page struct {
	Patience time.Duration

	t Failer
	// evaluate awaits an expression whose value is a string.
	evaluate func(expression string) (string, error)
}

const usualPatience = time.Minute

// program finds a browser by a setting, or else on the PATH.
func program(t Failer, setting string, names ...string) string {
	t.Helper()
	for _, name := range append([]string{os.Getenv(setting)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("%s was not found: install it, or set %s", names[0], setting)
	return ""
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v", err)
	}
}

// Quote writes a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// Element is an expression for the first element that matches a selector.
func Element(selector string) string { return "document.querySelector(" + Quote(selector) + ")" }

func try[T any](p *Page, expression string) (value T, err error) {
	encoded, err := p.evaluate("(async () => JSON.stringify(await (" + expression + ") ?? null))()")
	if err == nil {
		err = json.Unmarshal([]byte(encoded), &value)
	}
	if err != nil {
		err = fmt.Errorf("%.200s: %w", expression, err)
	}
	return value, err
}

// Eval returns the awaited value of an expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := try[T](p, expression)
	p.check(err)
	return value
}

// Run runs statements.
func (p *Page) Run(statements string) {
	p.t.Helper()
	Eval[struct{}](p, "(async () => {"+statements+"\n})()")
}

// Wait waits until an expression is true. One that throws, as during a reload, is not yet true.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		met, err := try[bool](p, "!!await ("+condition+")")
		if met {
			return
		}
		if time.Since(start) > p.Patience {
			shown, _ := try[string](p, "document.body.innerText")
			p.t.Fatalf("never true: %s (%v)\nThe page shows:\n%.1500s", condition, err, shown)
		}
	}
}

// WaitFor waits until some element matches.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.Wait(Element(selector))
}

// WaitText waits until some element that matches holds a text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Wait(holding(selector, text))
}

func holding(selector, text string) string {
	return "[...document.querySelectorAll(" + Quote(selector) + ")].find(e => e.textContent.includes(" + Quote(text) + "))"
}

// WaitState waits until the page is in a state, and has every answer that it asked the worker for.
func (p *Page) WaitState(state string) {
	p.t.Helper()
	p.WaitFor(`main[aria-busy="false"][data-state="` + state + `"]`)
}

// WaitSaved waits until autosave has ended, and the page would let the user leave.
func (p *Page) WaitSaved() {
	p.t.Helper()
	p.Wait(`dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
}

// Texts returns the text of each element that matches.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, "[...document.querySelectorAll("+Quote(selector)+")].map(e => e.textContent)")
}

// Text waits for an element, and returns the text of all that match.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return strings.Join(p.Texts(selector), "\n")
}

// Click clicks the first element that matches and holds the text, which may be empty.
func (p *Page) Click(selector, text string) {
	p.t.Helper()
	p.Wait("(e => e && !e.disabled && (e.dispatchEvent(new MouseEvent('click', {bubbles: true, cancelable: true})), true))(" + holding(selector, text) + ")")
	p.Settle()
}

// Fill puts a value in a field, or chooses the option of a menu whose label starts with it.
func (p *Page) Fill(name, value string) {
	p.t.Helper()
	field := `[name="` + name + `"]`
	p.WaitFor(field)
	p.Run(`const field = ` + Element(field) + `, value = ` + Quote(value) + `;
		field.value = field.options ? [...field.options].find(o => o.text.startsWith(value)).value : value;
		for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, {bubbles: true}));`)
	p.Settle()
}

// Go follows a link within the page, and waits for its view.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.Run("location.hash = " + Quote(address))
	p.Settle()
	p.WaitFor(`main[aria-busy="false"]`)
	p.Settle()
}

// Settle gives the page a few frames to draw what has just happened.
func (p *Page) Settle() {
	_, _ = try[bool](p, "new Promise(done => setTimeout(() => requestAnimationFrame(() => setTimeout(done, 20, true)), 40))") // a reload may cut it short
}
