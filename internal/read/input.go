package read

import (
	"archive/zip"
	"path"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// input is a file, unpacked, and what has been learned about it.
type input struct {
	File
	// archive is set for a workbook or a Word document.
	archive *zip.Reader
	quoting quoting
	// unpacked is a gzip file's size once it is measured, and held marks a file that counts against memory.
	unpacked int64
	held     bool

	kind  kind
	head  []string
	table *table
	// A JSON file is a list of items, or a table that may come with counts.
	items  []string
	counts *corpus.Corpus
}

func (in *input) extension() string {
	return strings.ToLower(path.Ext(strings.TrimSuffix(in.Name, ".gz")))
}

func (in *input) namedAsText() bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".markdown", ".html", ".htm", ".docx"}, in.extension())
}

func (in *input) namedAsTable() bool { return in.extension() == ".csv" || in.extension() == ".tsv" }

func (in *input) namedAsStopList() bool { return stopListName.MatchString(path.Base(in.Name)) }

func (in *input) namedAsVocabulary() bool { return vocabularyName.MatchString(path.Base(in.Name)) }

func named(in *input, name string) bool { return name == in.Name || name == path.Base(in.Name) }
