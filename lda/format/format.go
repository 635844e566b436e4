// Package format reads corpora from files, as the page and the command line do with their default options.
package format

import (
	"context"

	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// ReadFiles reads a corpus with its companions (vocabulary, names, metadata, stop list) from files or folders,
// given in any order. The notices say what was skipped, joined or assumed: show them to the user.
// A file that is bad or ambiguous gives an error that names its line and the cause.
func ReadFiles(ctx context.Context, paths ...string) (c *corpus.Corpus, notices []string, err error) {
	files, err := read.FromPaths(paths...)
	if err != nil {
		return nil, nil, err
	}
	result, err := read.Read(ctx, files, read.Options{})
	if err != nil {
		return nil, nil, err
	}
	return result.Corpus, result.Notices, nil
}
