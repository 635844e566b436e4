package study

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// maxInferredRows is how many new documents are listed; the export has them all.
const maxInferredRows = 200

// inferred is the latest new documents and their shares.
type inferred struct {
	corpus *corpus.Corpus
	shares [][]float64
	topics int
}

// Infer reads new documents as the model's own were read, and fits their shares.
func (s *Study) Infer(ctx context.Context, files []read.File, options read.Options) (protocol.Inferred, error) {
	fit := s.current()
	if fit == nil {
		return protocol.Inferred{}, errNoFit
	}
	asked, source := options.Text, fit.Recipe().Source
	if options.Text = source.Text; !source.FromTexts {
		options.Text.NoFilter = true // whatever the counts were made with, their vocabulary is the filter
	}
	options.Text.Known, options.Text.MinDocuments, options.Text.MaxShare, options.Text.Chunk = fit.Model.Words, 0, 0, asked.Chunk
	options.Text.StopWords = slices.Concat(options.Text.StopWords, asked.StopWords)
	result, err := read.Read(ctx, files, options)
	if err != nil {
		return protocol.Inferred{}, err
	}
	s.run = nil
	inference, err := fit.Model.Infer(ctx, result.Corpus)
	if err != nil {
		return protocol.Inferred{}, err
	}
	c := result.Corpus
	if inference.UnknownTokens == c.Tokens() {
		return protocol.Inferred{}, fmt.Errorf("the model knows none of these documents' words, such as %s", say.Some(inference.UnknownWords))
	}
	s.inferred = &inferred{c, inference.DocTopic, fit.Model.Topics()}
	view := protocol.Inferred{Total: len(c.Documents), Notices: append(result.Notices, reportUnknown(inference, c)...)}
	for d, shares := range inference.DocTopic[:min(len(c.Documents), maxInferredRows)] {
		view.Documents = append(view.Documents, rowOf(c, d, narrow(shares)))
	}
	return view, nil
}

func reportUnknown(inference *lda.Inference, c *corpus.Corpus) []string {
	if inference.UnknownTokens == 0 {
		return []string{"The model knows every word."}
	}
	notices := []string{fmt.Sprintf("Left out %s (%s of %s) that the model does not know: %s.", say.Count(len(inference.UnknownWords), "unknown word"),
		say.Number(inference.UnknownTokens), say.Count(c.Tokens(), "token"), say.Some(inference.UnknownWords))}
	var blank []string
	for d, shares := range inference.DocTopic {
		if shares == nil && len(c.Documents[d]) > 0 {
			blank = append(blank, c.Name(d))
		}
	}
	if len(blank) > 0 {
		notices = append(notices, "No word is known in "+say.Some(blank)+", so the shares there are blank.")
	}
	return notices
}

func (s *Study) writeInferred(_ *analysis, w io.Writer) error {
	if s.inferred == nil {
		return errNothingToExport
	}
	table := write.NewShares(w, s.inferred.corpus, s.inferred.topics)
	for _, shares := range s.inferred.shares {
		table.Add(shares)
	}
	return table.Flush()
}
