//go:build !js

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda/corpus"
	"github.com/topoi-lda/topoi/lda/format"
)

// problem is a corpus, under the corpora folder, and a number of topics.
type problem struct {
	name   string
	files  []string
	topics int
}

var (
	apFiles    = []string{"ap/ap.dat.gz", "ap/vocab.txt"}
	ap50       = problem{"AP", apFiles, 50}
	nips       = problem{"NIPS", []string{"nips/docword.nips.txt.gz", "nips/vocab.nips.txt"}, 20}
	federalist = problem{"Federalist", []string{"federalist/tokenized_fed.csv"}, 10}
	problems   = []problem{
		{"AP", apFiles, 20}, ap50,
		{"KOS", []string{"kos/docword.kos.txt.gz", "kos/vocab.kos.txt"}, 20}, nips,
		{"State of the Union", []string{"sotu/documents.txt.gz"}, 20}, federalist,
	}
)

func (p problem) String() string { return fmt.Sprintf("%s, K=%d", p.name, p.topics) }

// trial is a problem split into training and test documents, with the former written out for every tool to read.
type trial struct {
	problem
	folder string
	train  *corpus.Corpus
	held   *diagnose.HeldOut
}

// fitter fits a trial, and returns its seconds and its topics' word probabilities.
type fitter func(t *trial, seed int) (float64, [][]float64)

func (t *trial) file(name string) string { return filepath.Join(t.folder, name) }
func (t *trial) counts() string          { return t.file("train.ldac") }
func (t *trial) vocabulary() string      { return t.file("vocabulary.txt") }

func (b *bench) corpus(name string) string { return filepath.Join(b.corpora, name) }

func (b *bench) load(p problem) *corpus.Corpus {
	var paths []string
	for _, file := range p.files {
		paths = append(paths, b.corpus(file))
	}
	c, _, err := format.ReadFiles(context.Background(), paths...)
	check(err)
	return c
}

func (b *bench) prepare(p problem) *trial {
	train, held := diagnose.Split(b.load(p), 0.1, 1)
	return b.newTrial(p, train, held)
}

func (b *bench) newTrial(p problem, train *corpus.Corpus, held *diagnose.HeldOut) *trial {
	t := &trial{p, filepath.Join(b.work, fmt.Sprintf("%.4s-%d-%d", p.name, p.topics, len(train.Documents))), train, held}
	check(os.MkdirAll(t.folder, 0o755))
	check(write.File(t.counts(), func(w io.Writer) error { return write.LDAC(w, write.StreamOf(train)) }))
	check(write.File(t.vocabulary(), func(w io.Writer) error { return write.Lines(w, train.Words) }))
	return t
}
