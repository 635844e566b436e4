package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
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

// warnOfStale names those of the files that an earlier command has left in the folder.
func (f folder) warnOfStale(c *console, names ...string) {
	names = slices.DeleteFunc(names, func(name string) bool {
		_, err := os.Stat(filepath.Join(string(f), name))
		return err != nil
	})
	if len(names) > 0 {
		c.notify(fmt.Sprintf("%s also holds %s, which this run did not write.", f, say.Some(names)))
	}
}

// holdsOnlyResults says whether a fit wrote the folder, so that it cannot be a corpus's.
func (f folder) holdsOnlyResults() bool {
	entries, _ := os.ReadDir(string(f))
	results := []string{
		protocol.FileProject, protocol.FileTopics, protocol.FileTopicWord, protocol.FileDocTopic, protocol.FileTrace, protocol.FileSummary,
		protocol.FileGroups, protocol.FileSweep, protocol.FileStability, protocol.FileLDAvis, protocol.FileReport,
	}
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == protocol.FileProject }) &&
		!slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name()[0] != '.' && !slices.Contains(results, e.Name()) })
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
