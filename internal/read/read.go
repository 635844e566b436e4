// Package read turns the files that people have into a corpus. It reads a file rightly, or asks, or says what
// is wrong: see Problem. docs/inputs.md lists the layouts and the rules.
package read

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path"
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Result is what was read.
type Result struct {
	Corpus *corpus.Corpus
	// Layout names the kind of input, such as "wide count table".
	Layout  string
	Notices []string
	// Table describes the corpus's file, if that is a table.
	Table *Preview
	// Text is the text options as they were settled.
	Text text.Options
	// Stream is set when Options.StreamAbove left the counts in their file. Corpus.Documents is then nil.
	Stream iter.Seq2[[]corpus.Entry, error]
	// Documents is their number, streamed or not.
	Documents int
}

// Preview is the top of a table, with the role that each column was given.
type Preview struct {
	Header []string
	Roles  []Role
	Rows   [][]string
	// Key returns how an option names a column.
	Key func(column int) string
}

// reading is one call of Read.
type reading struct {
	Result
	ctx     context.Context
	options Options
	inputs  []*input

	hidden    []string
	skipped   []*Problem
	unzipped  uint64
	heldBytes int64
	// lineOf gives each document's line in its file, where it has one.
	lineOf []int
	// decimalOf gives the decimal mark of the file that each metadata column came from, where that is known.
	decimalOf map[string]byte
}

func (r *reading) notice(format string, args ...any) {
	if notice := fmt.Sprintf(format, args...); !slices.Contains(r.Notices, notice) {
		r.Notices = append(r.Notices, notice)
	}
}

// Read reads a corpus with its companions (vocabulary, names, metadata, stop list), given in any order.
func Read(ctx context.Context, files []File, options Options) (*Result, error) {
	return run(ctx, files, options, (*reading).read)
}

// run unpacks the files, and has them read until no file asks for a fresh start.
func run(ctx context.Context, files []File, options Options, read func(*reading) error) (*Result, error) {
	if err := options.Validate(); err != nil {
		return nil, &Problem{Cause: err.Error(), Asks: true}
	}
	r := &reading{ctx: ctx, options: options}
	inputs, err := r.unpack(files, 0)
	if err != nil {
		return nil, err
	}
	for _, in := range inputs {
		if !r.isBinary(in) {
			r.inputs = append(r.inputs, in)
		} else if err := r.setAside(in.File, binaryCause); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(r.inputs, func(a, b *input) int { return say.Compare(a.Name, b.Name) })
	for {
		attempt := *r
		attempt.decimalOf = map[string]byte{}
		err := read(&attempt)
		if errors.Is(err, errOtherQuoting) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return new(attempt.Result), nil // a copy, which lets go of the files
	}
}

func (r *reading) read() error {
	if err := r.reportSkipped(); err != nil {
		return err
	}
	for _, in := range r.inputs {
		if err := r.classify(in, len(r.inputs) >= manyFiles); err != nil {
			return err
		}
	}
	parts, err := r.cast()
	if err != nil {
		return err
	}
	if r.options.Text.FiltersCounts() {
		r.options.StreamAbove = 0
	}
	if err := r.readCorpus(parts); err != nil {
		return err
	}
	if r.Documents = max(r.Documents, len(r.Corpus.Documents), len(r.Corpus.Texts)); r.Documents == 0 {
		return refuse(parts.name(), 0, 0, "there are no documents")
	}
	if err := r.readCompanions(parts); err != nil {
		return err
	}
	r.distinguishNames()
	r.noteSpellings()
	if err := r.typeMetadata(r.Corpus.Metadata); err != nil {
		return err
	}
	return r.count(parts.name())
}

func (r *reading) reportSkipped() error {
	if len(r.inputs) == 0 && len(r.skipped) > 0 {
		return r.skipped[0]
	}
	if len(r.inputs) == 0 {
		return &Problem{Cause: "there is nothing to read: no files, or only hidden ones"}
	}
	if len(r.hidden) > 0 {
		r.notice("Skipped %s: %s.", say.Count(len(r.hidden), "hidden system file"), say.Some(r.hidden))
	}
	names := map[string][]string{}
	for _, problem := range r.skipped {
		names[problem.Cause] = append(names[problem.Cause], path.Base(problem.File))
	}
	for _, problem := range r.skipped {
		if files := names[problem.Cause]; files != nil {
			r.notice("Skipped %s: %s.", say.Some(files), problem.Cause)
			delete(names, problem.Cause)
		}
	}
	return nil
}

func (r *reading) readCorpus(parts *parts) error {
	switch in := parts.corpus; {
	case in == nil:
		return r.readProse(parts.texts)
	case in.kind == kindPairs:
		return r.readPairs(in, parts)
	case in.kind == kindTriplets:
		return r.readTriplets(in, parts)
	case in.kind == kindJSON:
		return r.readJSON(in, parts)
	default:
		return r.readTable(in.table, parts)
	}
}

// count makes counts of texts, or filters counts if that was asked for.
func (r *reading) count(name string) error {
	counted, hadCounts := text.Filter(r.Corpus, r.options.Text), r.Corpus.Nonzeros() > 0
	if r.Corpus.Texts != nil {
		var err error
		if counted, err = text.Count(r.ctx, r.Corpus, r.options.Text); err != nil {
			return err
		}
	}
	r.Corpus, r.Text, r.Notices = counted.Corpus, counted.Options, append(r.Notices, counted.Notices...)
	if r.Stream != nil {
		return nil
	}
	r.Documents = len(r.Corpus.Documents)
	var empty []string
	for d, document := range r.Corpus.Documents {
		if len(document) == 0 {
			empty = append(empty, r.Corpus.Name(d)+r.place(d))
		}
	}
	switch {
	case len(empty) == r.Documents && r.Corpus.Texts != nil:
		return refuse(name, 0, 0, "no words are left to count: the texts are empty, or hold only stop words, numbers and words outside the frequency limits")
	case len(empty) == r.Documents && hadCounts:
		return refuse(name, 0, 0, "no words are left to count: all are stop words, or outside the frequency limits")
	case len(empty) == r.Documents:
		return refuse(name, 0, 0, "every count is zero")
	case len(empty) > 0:
		r.notice("%s with no words: %s. An empty document keeps its place and name, is left out of the fit and of averages, and has blank shares.",
			say.Count(len(empty), "document"), say.Some(empty))
	}
	return nil
}

// noteSpellings points out the words of a count table that texts would have counted as one.
func (r *reading) noteSpellings() {
	first := make(map[string]string, len(r.Corpus.Words))
	for _, word := range r.Corpus.Words {
		folded := text.Fold(word)
		if other, seen := first[folded]; seen {
			r.notice("Words that differ only in case or form, such as %s and %s, are kept apart.", say.Quote(other), say.Quote(word))
			return
		}
		first[folded] = word
	}
}

// place says on which line a document stands, where that is known.
func (r *reading) place(d int) string {
	if len(r.lineOf) != r.Documents {
		return ""
	}
	return fmt.Sprintf(" (line %d)", r.lineOf[d])
}
