//go:build browser

package e2e

import (
	"encoding/base64"
	"path/filepath"
	"testing"

	"github.com/topoi-lda/topoi/internal/drive"
	"github.com/topoi-lda/topoi/internal/shared"
)

func TestTwoTabsDoNotOverwriteEachOther(t *testing.T) {
	first := visit(t, "#sample=everyday", "done")
	first.WaitSaved()
	second := first.NewTab()
	defer second.Close()
	second.Open(drive.Eval[string](first.Page, "location.origin + location.pathname"))
	second.Click(".stored .link", "Everyday notes")
	second.WaitState("done")
	rename(second.Page, "Second")
	rename(first.Page, "First")
	first.WaitText(".message", "saved as a copy")
	for label, tab := range map[string]*drive.Chromium{"First": first, "Second": second} {
		tab.Reload()
		tab.WaitText(`[data-topic="1"]`, label)
	}
}

func TestStoredProjectsCanBeDeleted(t *testing.T) {
	c := visit(t, "#sample=everyday", "done")
	c.WaitSaved()
	c.Go("view=open")
	c.Click(".stored button", "Delete")
	c.Click(".stored button", "Delete for good")
	c.Wait(`!document.querySelector(".stored")`)
	c.Reload()
	c.WaitState("empty")
}

func TestStorageTroubleIsSaidAloud(t *testing.T) {
	for cause, script := range map[string]string{
		"blocking storage": `Object.defineProperty(window, "indexedDB", {value: {open() { throw new DOMException("no", "SecurityError"); }}});
			for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {configurable: true, get() { throw new Error("no"); }});`,
		"full": `IDBObjectStore.prototype.put = function () {
			Object.defineProperty(this.transaction, "error", {value: new DOMException("", "QuotaExceededError")}); this.transaction.abort(); };`,
	} {
		t.Run(cause, func(t *testing.T) {
			c := chromium(t)
			c.Before(script)
			c.Open(serve(t, siteIn(dist)) + "#sample=everyday")
			c.WaitState("done")
			c.WaitText(`[role="alert"]`, cause)
			if _, content := c.Download(".files button", "Save"); len(content) == 0 {
				t.Error("Save gave an empty file")
			}
		})
	}
}

// This record is what version 1 of the storage holds. Every later release must open it.
func TestVersion1OfTheStorageOpens(t *testing.T) {
	fixtures, _ := filepath.Glob(filepath.Join(shared.Root(), "internal", "project", "testdata", "*1*.topoi"))
	if len(fixtures) == 0 {
		t.Fatal("the project file's fixture is missing")
	}
	url := serve(t, siteIn(dist))
	c := chromium(t)
	c.Open(url + "LICENSES.txt")
	c.Run(`const bytes = Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString([]byte(contentOf(t, fixtures[0]))) + `"), c => c.charCodeAt(0));
		const opening = indexedDB.open("topoi", 1);
		opening.onupgradeneeded = () => opening.result.createObjectStore("projects", {keyPath: "id"}).put(
			{id: "a1", revision: 3, name: "Old work", summary: "some documents", sample: "", saved: 1798000000000, content: new Blob([bytes])});
		await new Promise(done => opening.onsuccess = done);
		opening.result.close();`)
	c.Open(url)
	c.Click(".stored .link", "Old work")
	c.WaitFor("[data-topic] strong")
	c.Go("view=documents&document=1")
	c.WaitFor(".passage .tint")
}
