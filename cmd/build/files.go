package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// files are contents by their slash-separated paths.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// addHashed names a file after its content, so that it can be cached for ever.
func (f files) addHashed(name string, content []byte) (url string) {
	stem, extension, _ := strings.Cut(path.Base(name), ".")
	url = hashedFolder + stem + "." + digest(content)[:10] + "." + extension
	f[url] = content
	return url
}

func (f files) write(folder string) error {
	for name, content := range f {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// replace deletes only a folder that an earlier build made.
func (f files) replace(folder string) error {
	entries, _ := os.ReadDir(folder)
	if _, err := os.Stat(filepath.Join(folder, serviceWorker)); len(entries) > 0 && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s holds something other than a Topoi site; move it, or give another -out", folder)
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return f.write(folder)
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(content) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}
