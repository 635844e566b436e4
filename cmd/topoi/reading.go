package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/text"
)

// readingFlags settle what the files leave open.
type readingFlags struct {
	Metadata   []string `group:"Reading" placeholder:"FILE" sep:"none" help:"A table of facts about the documents, joined by their names."`
	Encoding   string   `group:"Reading" placeholder:"NAME" help:"The text encoding, if not UTF-8: windows-1252, shift_jis, ..."`
	Documents  string   `group:"Reading" placeholder:"rows|columns" help:"Which way round a count table is."`
	Split      string   `group:"Reading" placeholder:"HOW" help:"What a document is in one text file: lines, paragraphs, labelled (MALLET's lines) or none."`
	Decimal    string   `group:"Reading" placeholder:"point|comma" help:"The decimal mark."`
	Dates      string   `group:"Reading" placeholder:"dmy|mdy" help:"The order of day and month."`
	FirstID    string   `group:"Reading" placeholder:"0|1" help:"The id of the vocabulary's first word."`
	Sheet      string   `group:"Reading" placeholder:"NAME" help:"The workbook's sheet that holds the corpus."`
	Corpus     string   `group:"Reading" placeholder:"FILE" help:"Which of the files is the corpus."`
	Vocabulary string   `group:"Reading" placeholder:"FILE" help:"The file that lists the words, one a line."`

	NameColumns     []string `group:"Columns, by heading or as #3" placeholder:"A" help:"The documents' names."`
	TextColumns     []string `group:"Columns, by heading or as #3" placeholder:"A,B" help:"Text to count."`
	WordColumns     []string `group:"Columns, by heading or as #3" placeholder:"A,B" help:"Words of a wide table, or a long table's column of words."`
	CountColumns    []string `group:"Columns, by heading or as #3" placeholder:"A" help:"A long table's counts."`
	MetadataColumns []string `group:"Columns, by heading or as #3" placeholder:"A,B" help:"Facts about the documents."`
	IgnoreColumns   []string `group:"Columns, by heading or as #3" placeholder:"A,B" help:"Columns to leave out."`

	StopWords    []string `group:"Words" placeholder:"FILE" sep:"none" help:"A list of words to leave out."`
	StopWord     []string `group:"Words" placeholder:"WORD" sep:"none" help:"One more word for that list."`
	DropWord     []string `group:"Words" placeholder:"WORD" sep:"none" help:"A word to leave out of the fit but keep in the project."`
	NoFilter     bool     `group:"Words" help:"Use no built-in stop list, length or frequency filter, and keep numbers."`
	Language     string   `group:"Words" placeholder:"CODE" help:"The stop list and stemmer (en, de, ... or none). By default the text decides."`
	MinDocuments int      `group:"Words" placeholder:"N" help:"Keep only words found in at least N documents."`
	MaxShare     float64  `group:"Words" placeholder:"P" help:"Keep only words found in at most this share of the documents, from 0 to 1."`
	Stem         bool     `group:"Words" help:"Count the forms of a word together."`
	Phrases      bool     `group:"Words" help:"Join frequent pairs of words."`
	Chunk        int      `group:"Words" placeholder:"N" help:"Split texts into documents of about N words."`
}

func (f *readingFlags) options(ctx context.Context) (read.Options, error) {
	o := read.Options{
		Encoding: f.Encoding, Documents: f.Documents, Split: f.Split, Decimal: f.Decimal, Dates: f.Dates, FirstID: f.FirstID,
		Sheet: f.Sheet, Corpus: baseName(f.Corpus), Vocabulary: baseName(f.Vocabulary),
		Roles: map[string]read.Role{}, MetadataListed: f.MetadataColumns != nil,
		Text: text.Options{
			NoFilter: f.NoFilter, Language: f.Language, StopWords: f.StopWord, MinDocuments: f.MinDocuments, MaxShare: f.MaxShare,
			Stem: f.Stem, Phrases: f.Phrases, Chunk: f.Chunk,
		},
	}
	columnsOf := map[read.Role][]string{
		read.RoleName: f.NameColumns, read.RoleWord: f.WordColumns, read.RoleCount: f.CountColumns,
		read.RoleText: f.TextColumns, read.RoleMetadata: f.MetadataColumns, read.RoleIgnore: f.IgnoreColumns,
	}
	for _, role := range read.Roles {
		for _, column := range columnsOf[role] {
			o.Roles[column] = role
		}
	}
	if err := o.Validate(); err != nil {
		return o, usageError{err}
	}
	lists, err := read.FromPaths(f.StopWords...)
	for _, list := range lists {
		words, err := read.StopWords(ctx, list, o)
		if err != nil {
			return o, err
		}
		o.Text.StopWords = append(o.Text.StopWords, words...)
	}
	return o, err
}

func baseName(path string) string {
	if path == "" {
		return ""
	}
	return filepath.Base(path)
}

// files returns the paths' files with those that only a flag names, and the options to read them by.
func (f *readingFlags) files(ctx context.Context, paths []string) ([]read.File, read.Options, error) {
	options, err := f.options(ctx)
	if err != nil {
		return nil, options, err
	}
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return slices.Contains(f.Metadata, path) || slices.Contains(f.StopWords, path) })
	for _, named := range []string{f.Corpus, f.Vocabulary} {
		if _, err := os.Stat(named); err == nil && !slices.Contains(paths, named) {
			paths = append(paths, named)
		}
	}
	files, err := read.FromPaths(paths...)
	if err != nil {
		return nil, options, err
	}
	metadata, err := read.FromPaths(f.Metadata...)
	for _, file := range metadata {
		file.Metadata = true
		files = append(files, file)
	}
	return files, options, err
}
