package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
	"github.com/topoi-lda/topoi/lda/generate"
)

type generateCommand struct {
	Out       folder  `required:"" short:"o" placeholder:"DIR" help:"The folder for counts.ldac, vocabulary.txt, true_topic_word.csv and true_doc_topic.csv."`
	Documents int     `default:"1000" help:"The number of documents."`
	Tokens    int     `default:"100" help:"The length of each."`
	Topics    int     `short:"k" default:"10" help:"The number of topics."`
	Words     int     `default:"1000" help:"The size of the vocabulary."`
	Alpha     float64 `default:"0.1" help:"The prior on documents' shares, per topic."`
	Eta       float64 `default:"0.01" help:"The prior on topics' words, per word."`
	Seed      uint64  `default:"1" help:"The seed."`
	Bars      bool    `help:"Use the ten bar-shaped topics of a 5 by 5 grid, in place of random ones."`
	NoShares  bool    `help:"Leave out true_doc_topic.csv, which is large for many documents."`
}

func (f *generateCommand) Run(c *console) error {
	const barsSide, maxWords, maxCells = 5, 1_000_000, 100_000_000
	const sharesFile = "true_doc_topic.csv"
	if f.Bars {
		f.Topics, f.Words = 2*barsSide, barsSide*barsSide
	}
	if f.Documents < 1 || f.Tokens < 1 || f.Tokens > corpus.MaxCount || f.Topics < 1 || f.Topics > lda.MaxTopics || f.Words > maxWords || f.Words*f.Topics > maxCells {
		return usageError{errors.New("give at least 1 document of 1 to 10,000,000 tokens, 1 to 500 topics, at most 1,000,000 words, and at most 100,000,000 topics times words")}
	}
	prior := generate.Prior{Alpha: slices.Repeat([]float64{f.Alpha}, f.Topics), Eta: f.Eta, Words: f.Words}
	if err := prior.Validate(); err != nil {
		return usageError{err}
	}
	random := rand.New(rand.NewPCG(f.Seed, 0))
	topics, words := prior.DrawTopics(random), make([]string, f.Words)
	for w := range words {
		if words[w] = fmt.Sprintf("w%d", w+1); f.Bars {
			words[w] = fmt.Sprintf("r%dc%d", w/barsSide+1, w%barsSide+1)
		}
	}
	if f.Bars {
		topics = generate.Bars(barsSide)
	}
	draw := func(shares io.Writer) error {
		return f.writeDocuments(c, shares, prior.Documents(random, topics, f.Documents, f.Tokens))
	}
	var err error
	if f.NoShares {
		f.Out.warnOfStale(c, sharesFile)
		err = draw(nil)
	} else {
		err = f.Out.write(sharesFile, draw)
	}
	if err != nil {
		return err
	}
	if err := f.Out.write(vocabularyFile, func(w io.Writer) error { return write.Lines(w, words) }); err != nil {
		return err
	}
	if err := f.Out.write("true_topic_word.csv", func(w io.Writer) error { return write.TopicWord(w, words, topics) }); err != nil {
		return err
	}
	in := func(name string) string { return say.Shell(filepath.Join(string(f.Out), name)) }
	c.notify(fmt.Sprintf("Wrote %s. To fit them: topoi fit %s %s --topics %d --out results", say.Count(f.Documents, "document"), in("counts.ldac"), in(vocabularyFile), f.Topics))
	return nil
}

// writeDocuments streams the counts to their file and, unless that is nil, the true shares to another.
func (f *generateCommand) writeDocuments(c *console, sharesFile io.Writer, documents func(func([]corpus.Entry, []float64) bool)) error {
	table := write.NewShares(cmp.Or(sharesFile, io.Discard), &corpus.Corpus{}, f.Topics)
	err := f.Out.write("counts.ldac", func(w io.Writer) error {
		return write.LDAC(w, func(yield func([]corpus.Entry, error) bool) {
			for document, shares := range documents {
				if sharesFile != nil {
					table.Add(shares)
				}
				if !yield(document, c.ctx.Err()) {
					return
				}
			}
		})
	})
	return errors.Join(err, table.Flush())
}
