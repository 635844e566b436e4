package read

import (
	"path"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// readCompanions uses the files that the corpus's reader has left: lists of names, metadata and stop lists.
func (r *reading) readCompanions(parts *parts) error {
	var tables []*table
	for _, in := range parts.companions {
		var err error
		switch {
		case in.Metadata && in.kind == kindEmpty:
			err = refuse(in.Name, 0, 0, "the file is empty")
		case in.namedAsStopList() && !in.Metadata:
			err = r.addStopList(in)
		case in.table != nil && (in.Metadata || r.options.Corpus == "" || in.table.claim() < surely):
			tables = append(tables, in.table)
		case in.Metadata && in.archive != nil:
			err = refuse(in.Name, 0, 0, "this is a Word document, not a table of metadata")
		case in.Metadata:
			in.table, err = r.openWith(in, ',')
			tables = append(tables, in.table)
		case in.kind == kindList || in.items != nil:
			err = r.useList(in, &tables)
		default:
			r.notice("%s was not used: it is not a vocabulary, names, metadata or a stop list for this corpus.", say.Quote(path.Base(in.Name)))
		}
		if err != nil {
			return err
		}
	}
	for _, t := range tables {
		if err := r.join(t); err != nil {
			return err
		}
	}
	return nil
}

// useList takes a list for the documents' names, for one column of metadata, or else for a stop list.
func (r *reading) useList(in *input, tables *[]*table) error {
	items, err := r.readList(in)
	if err != nil {
		return err
	}
	vocabulary := map[string]bool{}
	for _, word := range r.Corpus.Words {
		vocabulary[strings.ToLower(word)] = true
	}
	known := share(items, func(item string) bool { return vocabulary[strings.ToLower(item)] })
	switch {
	case r.Corpus.Texts == nil && known*float64(len(items)) > float64(len(vocabulary))-0.5:
		r.notice("%s was not used: the table already has these words.", say.Quote(path.Base(in.Name)))
	case len(items) == r.Documents && r.Corpus.Names == nil && r.Corpus.Texts == nil && known < 0.5 && distinct(items) == len(items):
		r.Corpus.Names = items
		r.notice("The documents' names were taken from %s.", say.Quote(path.Base(in.Name)))
	case len(items) == r.Documents+1 && known < 0.5 && in.kind == kindList && (distinct(items) < len(items) || in.namedAsTable()):
		t, err := r.openWith(in, ',')
		*tables = append(*tables, t)
		return err
	default:
		return r.addStopList(in)
	}
	return nil
}

func (r *reading) addStopList(in *input) error {
	words, err := r.stopWords(in)
	r.options.Text.StopWords = slices.Concat(r.options.Text.StopWords, words)
	r.notice("%s was used as a stop list.", say.Quote(path.Base(in.Name)))
	if err == nil && r.Stream != nil {
		return refuse(in.Name, 0, 0, "a corpus that is streamed cannot take a stop list as a companion; give it with --stop-words")
	}
	return err
}
