package state

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/sample"
	"github.com/topoi-lda/topoi/internal/sample/builtin"
	"github.com/topoi-lda/topoi/internal/server"
)

type content []byte

func (c content) Size() int64 { return int64(len(c)) }

// tab is a browser for the state, with the real server in place of its worker.
type tab struct {
	*State
	t       *testing.T
	inbox   chan server.Request
	replies chan protocol.Reply
	// later has the browser's callbacks that have yet to come.
	later               []func()
	address, remembered string
	downloads           map[string]Blob
	stored              map[string]Stored
	contents            map[string]Blob
	saveFailure         error
}

func open(t *testing.T, address string) *tab {
	b := &tab{t: t, downloads: map[string]Blob{}, stored: map[string]Stored{}, contents: map[string]Blob{}}
	b.load(address)
	return b
}

// load is a visit or a reload: storage stays, and all else is new.
func (b *tab) load(address string) {
	catalogue := sample.Catalogue{Samples: []sample.Sample{{ID: "everyday", Title: "Everyday notes", Topics: 4, Files: []string{"everyday.csv"}}}}
	b.later = nil
	b.State = New(b, b, protocol.Site{Catalogue: catalogue})
	b.RestartWorker()
	b.Start(address)
	b.settle()
}

// settle delivers answers until none is awaited.
func (b *tab) settle() {
	for len(b.later)+len(b.pending) > 0 {
		b.deliver()
	}
}

func (b *tab) deliver() {
	if len(b.later) > 0 {
		next := b.later[0]
		b.later = b.later[1:]
		next()
		return
	}
	reply := <-b.replies
	b.Receive(Reply{ID: reply.ID, Kind: reply.Kind, Body: reply.Body, Blob: content(reply.Bytes)})
}

func (b *tab) wantStatus(status string) {
	b.t.Helper()
	if b.settle(); b.Status() != status {
		b.t.Fatalf("the status is %s, not %s; failure %q, question %+v", b.Status(), status, b.Failure, b.Question)
	}
}

func (b *tab) drop(name, text string) { b.Take(AsCorpus, []File{{Path: name, Blob: content(text)}}) }

func (b *tab) RestartWorker() {
	inbox, replies := make(chan server.Request, 100), make(chan protocol.Reply, 1000)
	b.inbox, b.replies = inbox, replies
	go (&server.Server{Inbox: inbox, Reply: func(r protocol.Reply) { replies <- r }, Yield: func() {}}).Serve(b.t.Context())
	b.t.Cleanup(func() { close(inbox) })
}

func (b *tab) Post(id int, op string, body []byte, files []File) {
	request := server.Request{ID: id, Op: op, Body: body}
	for _, file := range files {
		request.Files = append(request.Files, read.FromBytes(file.Path, file.Blob.(content)))
	}
	b.inbox <- request
}

func (b *tab) After(_ time.Duration, do func()) { b.later = append(b.later, do) }
func (b *tab) ReplaceAddress(address string)    { b.address = address }
func (b *tab) Download(name string, file Blob)  { b.downloads[name] = file }
func (b *tab) Remember(id string)               { b.remembered = id }
func (b *tab) Remembered() string               { return b.remembered }

func (b *tab) Fetch(location string, done func(Blob, error)) {
	data, err := fs.ReadFile(builtin.Files, strings.TrimPrefix(location, protocol.SampleFolder))
	b.After(0, func() { done(content(data), err) })
}

func (b *tab) FetchText(_ string, done func(string, error)) {
	b.After(0, func() { done("", errors.New("no network")) })
}

func (b *tab) List(done func([]Stored, error)) {
	b.After(0, func() { done(slices.Collect(maps.Values(b.stored)), nil) })
}

func (b *tab) Load(id string, done func(Stored, Blob, error)) {
	b.After(0, func() { done(b.stored[id], b.contents[id], nil) })
}

func (b *tab) Save(entry Stored, file Blob, done func(Stored, error)) {
	if entry.ID == "" {
		entry.ID = strconv.Itoa(len(b.stored) + 1)
	}
	if b.saveFailure == nil {
		b.stored[entry.ID], b.contents[entry.ID] = entry, file
	}
	b.After(0, func() { done(entry, b.saveFailure) })
}

func (b *tab) Delete(id string, done func(error)) {
	delete(b.stored, id)
	delete(b.contents, id)
	b.After(0, func() { done(nil) })
}
