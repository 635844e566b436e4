package main

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/write"
)

const vocabularyFile, documentsFile = "vocabulary.txt", "documents.csv"

type inspectCommand struct {
	JSON bool `help:"Print JSON."`
	corpusArguments
}

func (f *inspectCommand) Run(c *console) error {
	s, err := f.open(c, true)
	if err != nil {
		return err
	}
	found, err := s.Inspect()
	if err != nil {
		return err
	}
	if f.JSON {
		encoder := json.NewEncoder(c.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(found)
	}
	rows := [][]string{
		{"layout", found.Layout}, {"documents", say.Number(found.Documents)}, {"words", say.Number(found.Words)},
		{"tokens", say.Number(found.Tokens)}, {"nonzeros", say.Number(found.Nonzeros)},
	}
	for _, name := range slices.Sorted(maps.Keys(found.Metadata)) {
		rows = append(rows, []string{"metadata", name + " (" + string(found.Metadata[name]) + ")"})
	}
	for _, fit := range s.Overview().Fits {
		rows = append(rows, []string{"model", fit.Description})
	}
	return c.table(rows...)
}

type convertCommand struct {
	To  string `required:"" enum:"jsonl,wide,long,mm,ldac,libsvm" placeholder:"FORMAT" help:"jsonl, wide or long (CSV), mm (Matrix Market), ldac or libsvm."`
	Out folder `short:"o" placeholder:"DIR" help:"Write DIR/counts.* instead of standard output, with vocabulary.txt and documents.csv if the format holds only numbers."`
	corpusArguments
}

func (f *convertCommand) Run(c *console) error {
	format := write.Formats[f.To]
	s, err := f.open(c, format.Stream != nil)
	if err != nil {
		return err
	}
	outline, documents, err := s.Counts()
	if err != nil {
		return err
	}
	counts := func(w io.Writer) error {
		if format.Stream != nil {
			return format.Stream(w, documents, len(outline.Words))
		}
		return format.Write(w, outline)
	}
	if f.Out == "" {
		if format.Numbered {
			c.notify("This format holds only numbers. Use --out DIR to get the words and the documents' names too.")
		}
		return counts(c.out)
	}
	if err := f.Out.write("counts"+format.Extension, counts); err != nil || !format.Numbered {
		return err
	}
	err = f.Out.write(vocabularyFile, func(w io.Writer) error { return write.Lines(w, outline.Words) })
	if outline.Names == nil && outline.Metadata == nil {
		return err
	}
	return errors.Join(err, f.Out.write(documentsFile, func(w io.Writer) error { return write.Documents(w, outline) }))
}
