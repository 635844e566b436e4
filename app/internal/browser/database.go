package browser

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/topoi-lda/topoi/app/internal/state"
)

// The layout of the storage is a format that users keep: see docs/project-file.md.
const databaseName, databaseVersion, storeName = "topoi", 1, "projects"

var errBlocked = errors.New("this browser is blocking storage")

// database is the state's Store, on IndexedDB.
type database struct{ window *Window }

// transact opens the database for one transaction, so that no tab holds up another's upgrade.
// Work and its callbacks run inside the browser's own events, since a transaction ends when those do.
func (d *database) transact(mode string, work func(store app.Value), done func(error)) {
	finish := func(err error) { d.window.later(func() { done(err) }) }
	var opening app.Value
	if try(func() { opening = d.window.global.Get("indexedDB").Call("open", databaseName, databaseVersion) }) != nil {
		finish(errBlocked)
		return
	}
	upgrade := callback(func(app.Value) {
		opening.Get("result").Call("createObjectStore", storeName, map[string]any{"keyPath": "id"})
	})
	opening.Set("onupgradeneeded", upgrade)
	settle(opening, "onsuccess", "onerror", func(err error) {
		if upgrade.Release(); err != nil {
			finish(errBlocked)
			return
		}
		connection := opening.Get("result")
		defer connection.Call("close")
		if err := try(func() {
			transaction := connection.Call("transaction", storeName, mode)
			work(transaction.Call("objectStore", storeName))
			settle(transaction, "oncomplete", "onabort", finish)
		}); err != nil {
			finish(err)
		}
	})
}

// settle waits for a request or a transaction.
func settle(target app.Value, success, failure string, done func(error)) {
	onSuccess, onFailure := either(func(app.Value) { done(nil) }, func(app.Value) {
		if cause := target.Get("error"); cause.Truthy() && cause.Get("name").String() == "QuotaExceededError" {
			done(errors.New("this browser's storage is full"))
		} else {
			done(errorOf(cause))
		}
	})
	target.Set(success, onSuccess)
	target.Set(failure, onFailure)
}

// onResult leaves a failure to the request's transaction.
func onResult(request app.Value, use func(result app.Value)) {
	settle(request, "onsuccess", "onerror", func(err error) {
		if err == nil {
			use(request.Get("result"))
		}
	})
}

func entryOf(record app.Value) state.Stored {
	return state.Stored{
		ID: record.Get("id").String(), Revision: record.Get("revision").Int(), Name: record.Get("name").String(),
		Summary: record.Get("summary").String(), Sample: record.Get("sample").String(),
		Saved: time.UnixMilli(int64(record.Get("saved").Float())), Size: blob{record.Get("content")}.Size(),
	}
}

func (d *database) List(done func([]state.Stored, error)) {
	var list []state.Stored
	d.transact("readonly", func(store app.Value) {
		onResult(store.Call("getAll"), func(records app.Value) {
			for i := range records.Length() {
				list = append(list, entryOf(records.Index(i)))
			}
			slices.SortFunc(list, func(a, b state.Stored) int { return b.Saved.Compare(a.Saved) })
		})
	}, func(err error) { done(list, err) })
}

func (d *database) Load(id string, done func(state.Stored, state.Blob, error)) {
	var entry state.Stored
	var content state.Blob
	d.transact("readonly", func(store app.Value) {
		onResult(store.Call("get", id), func(record app.Value) {
			if record.Truthy() {
				entry, content = entryOf(record), blob{record.Get("content")}
			}
		})
	}, func(err error) { done(entry, content, err) })
}

func (d *database) Save(entry state.Stored, content state.Blob, done func(state.Stored, error)) {
	var refusal error
	d.transact("readwrite", func(store app.Value) {
		onResult(store.Call("get", entry.ID), func(record app.Value) {
			if !record.Truthy() || record.Get("revision").Int() != entry.Revision {
				entry.ID = strconv.FormatUint(rand.Uint64(), 36)
			}
			entry.Revision++
			refusal = try(func() {
				store.Call("put", map[string]any{
					"id": entry.ID, "revision": entry.Revision, "name": entry.Name, "summary": entry.Summary, "sample": entry.Sample,
					"saved": time.Now().UnixMilli(), "content": valueOf(content),
				})
			})
		})
	}, func(err error) { done(entry, errors.Join(err, refusal)) })
}

func (d *database) Delete(id string, done func(error)) {
	d.transact("readwrite", func(store app.Value) { store.Call("delete", id) }, done)
}

// sessionKey names the site's folder, since one tab may visit several sites on a host.
func (d *database) sessionKey() string { return "topoi " + d.window.URL(".") }

func (d *database) Remember(note string) {
	// If this fails, a reload shows the list of projects instead.
	_ = try(func() { d.window.global.Get("sessionStorage").Call("setItem", d.sessionKey(), note) })
}

func (d *database) Remembered() string {
	if note := d.window.global.Get("sessionStorage").Call("getItem", d.sessionKey()); note.Truthy() {
		return note.String()
	}
	return ""
}
