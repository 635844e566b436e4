package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
	"github.com/topoi-lda/topoi/internal/write"
)

// folder is where a command writes.
type folder string

// check fails before any long work if nothing could be written. It leaves nothing behind.
func (f folder) check() error {
	existing := string(f)
	for _, err := os.Stat(existing); errors.Is(err, os.ErrNotExist) && existing != filepath.Dir(existing); _, err = os.Stat(existing) {
		existing = filepath.Dir(existing)
	}
	probe, err := os.MkdirTemp(existing, ".topoi")
	if err != nil {
		return fmt.Errorf("cannot write to the folder %s: %w", f, errors.Unwrap(err))
	}
	return os.Remove(probe)
}

func (f folder) write(name string, fill func(io.Writer) error) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return write.File(filepath.Join(string(f), name), fill)
}

// holding returns those of the files that are in the folder.
func (f folder) holding(names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := os.Stat(filepath.Join(string(f), name))
		return err != nil
	})
}

// save writes a fit's files and any others, the project first.
func (f folder) save(s *study.Study, others ...string) error {
	names := []string{protocol.FileProject, protocol.FileTopics, protocol.FileTopicWord, protocol.FileTrace, protocol.FileSummary}
	if _, _, err := s.Counts(); err == nil {
		names = append(names, protocol.FileDocTopic)
	}
	for _, name := range append(names, others...) {
		if err := f.write(name, func(w io.Writer) error { return s.Export(name, w) }); err != nil {
			return err
		}
	}
	return nil
}
