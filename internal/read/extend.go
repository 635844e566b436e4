package read

import (
	"context"
	"slices"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// Extend is Read for a corpus whose own files are gone: it joins the files to it as metadata and, if it has
// its texts, counts them again.
func Extend(ctx context.Context, c *corpus.Corpus, metadata []File, options Options) (*Result, error) {
	return run(ctx, metadata, options, func(r *reading) error {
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
		if err := r.typeMetadata(r.Corpus.Metadata[len(c.Metadata):]); err != nil {
			return err
		}
		return r.count("")
	})
}
