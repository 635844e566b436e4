// Package shared, with those under it, is what the tests have in common.
package shared

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns the checkout's folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// Corpus returns the path of a third-party file under ../shared/corpora, and skips the test if it is not there.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", "corpora", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/corpora/%s is absent", name)
	}
	return path
}
