//go:build !js

package drive

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os/exec"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Firefox is a tab of a headless Firefox, driven by WebDriver BiDi.
type Firefox struct {
	*Page
	process    *exec.Cmd
	connection *websocket.Conn
	tab        string
	lastID     int
}

type parameters = map[string]any

// remote is what script.evaluate answers.
type remote struct {
	Result           struct{ Value json.RawMessage }
	ExceptionDetails *struct{ Text string }
}

// StartFirefox starts a browser with its profile in an empty folder.
func StartFirefox(t Failer, profile string) *Firefox {
	t.Helper()
	f := &Firefox{process: exec.Command(program(t, "TOPOI_FIREFOX", "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")}
	f.Page = &Page{Patience: usualPatience, t: t, evaluate: f.evaluate}
	log, err := f.process.StderrPipe()
	f.check(err)
	f.check(f.process.Start())
	address, listening := "", false
	for lines := bufio.NewScanner(log); !listening && lines.Scan(); {
		address, listening = strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	f.connection, _, err = websocket.Dial(context.Background(), address+"/session", nil)
	f.check(err)
	f.connection.SetReadLimit(-1)
	_, err = command[struct{}](f, "session.new", parameters{"capabilities": parameters{}})
	f.check(err)
	created, err := command[struct{ Context string }](f, "browsingContext.create", parameters{"type": "tab"})
	f.check(err)
	f.tab = created.Context
	return f
}

func command[R any](f *Firefox, method string, given parameters) (result R, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), f.Patience)
	defer cancel()
	f.lastID++
	err = wsjson.Write(ctx, f.connection, parameters{"id": f.lastID, "method": method, "params": given})
	var reply struct {
		ID             int
		Error, Message string
		Result         R
	}
	for err == nil && reply.ID != f.lastID {
		err = wsjson.Read(ctx, f.connection, &reply)
	}
	if reply.Error != "" {
		err = errors.New(reply.Error + ": " + reply.Message)
	}
	return reply.Result, err
}

func (f *Firefox) script(expression string) parameters {
	return parameters{"expression": expression, "target": parameters{"context": f.tab}, "awaitPromise": true}
}

func (f *Firefox) evaluate(expression string) (value string, err error) {
	answer, err := command[remote](f, "script.evaluate", f.script(expression))
	switch {
	case err != nil:
		return "", err
	case answer.ExceptionDetails != nil:
		return "", errors.New(answer.ExceptionDetails.Text)
	}
	err = json.Unmarshal(answer.Result.Value, &value)
	return value, err
}

// Open goes to a URL.
func (f *Firefox) Open(url string) {
	f.t.Helper()
	_, err := command[struct{}](f, "browsingContext.navigate", parameters{"context": f.tab, "url": url, "wait": "complete"})
	f.check(err)
}

// Pick gives files to a file input.
func (f *Firefox) Pick(selector string, paths ...string) {
	f.t.Helper()
	found, err := command[struct{ Result struct{ SharedID string } }](f, "script.evaluate", f.script(Element(selector)))
	f.check(err)
	_, err = command[struct{}](f, "input.setFiles", parameters{"context": f.tab, "element": parameters{"sharedId": found.Result.SharedID}, "files": paths})
	f.check(err)
	f.Settle()
}

// Close ends the browser.
func (f *Firefox) Close() {
	if _, err := command[struct{}](f, "browser.close", parameters{}); err != nil {
		_ = f.process.Process.Kill()
	}
	_ = f.process.Wait()
}
