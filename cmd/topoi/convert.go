package main

import (
	"errors"
	"io"

	"github.com/topoi-lda/topoi/internal/write"
)

const vocabularyFile, documentsFile = "vocabulary.txt", "documents.csv"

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
