// Package shared finds the third-party corpora that tests read. They lie beside the checkout, not in it.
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

// Corpus returns the path of a file under ../shared/corpora, and skips the test if it is not there.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", "corpora", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/corpora/%s is absent", name)
	}
	return path
}
