package read

import (
	"context"
	"slices"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// Join adds the files as metadata to a corpus whose own files are gone. It changes neither c nor any count.
func Join(ctx context.Context, c *corpus.Corpus, metadata []File, options Options) (*Result, error) {
	return run(ctx, metadata, options, func(r *reading) error { return r.joinTo(c) })
}

// Extend is Join, and then counts the corpus's texts again or filters its counts.
func Extend(ctx context.Context, c *corpus.Corpus, metadata []File, options Options) (*Result, error) {
	return run(ctx, metadata, options, func(r *reading) error {
		if err := r.joinTo(c); err != nil {
			return err
		}
		return r.count("")
	})
}

func (r *reading) joinTo(c *corpus.Corpus) error {
	r.Corpus, r.Documents = new(*c), len(c.Documents)
	r.Corpus.Metadata = slices.Clone(c.Metadata)
	for _, in := range r.inputs {
		in.Metadata = true
		if err := r.classify(in, false); err != nil {
			return err
		}
	}
	if err := r.readCompanions(&parts{companions: r.inputs}); err != nil {
		return err
	}
	return r.typeMetadata(r.Corpus.Metadata[len(c.Metadata):])
}
