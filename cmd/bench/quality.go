//go:build !js

package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/lda"
)

type tool struct {
	name string
	fit  fitter
}

// score is a mean over the seeds.
type score struct{ seconds, perplexity, coherence float64 }

// The tools' places in a row of scores.
const (
	mallet = iota
	standardNative
	standardChromium
	sklearn
	gensim
	quickNative
	quickChromium
)

func (b *bench) quality() {
	b.peers.install()
	tools := []tool{
		mallet: {"MALLET", b.peers.mallet}, sklearn: {"scikit-learn", b.peers.pythonFitter("scikit-learn")}, gensim: {"gensim", b.peers.pythonFitter("gensim")},
		standardNative: {"standard", native(lda.Standard, 1)}, standardChromium: {"standard, Chromium", b.inChromium(lda.Standard, 1)},
		quickNative: {"quick", native(lda.Quick, 1)}, quickChromium: {"quick, Chromium", b.inChromium(lda.Quick, 1)},
	}
	var scores [][]score
	for _, p := range problems {
		scores = append(scores, b.score(b.prepare(p), tools))
	}

	heading("`standard` against MALLET", "Corpus", "Perplexity", "MALLET's", "NPMI", "MALLET's", "MALLET, s", "Native, s", "Chromium, s")
	for i, s := range scores {
		ours, theirs := s[standardNative], s[mallet]
		row("%s | %.0f | %.0f | %.3f | %.3f | %.1f | %s | %s", problems[i], ours.perplexity, theirs.perplexity, ours.coherence, theirs.coherence,
			theirs.seconds, against(ours, theirs.seconds), against(s[standardChromium], theirs.seconds))
	}
	heading("`quick` against the faster of scikit-learn and gensim", "Corpus", "Perplexity", "scikit-learn's", "gensim's", "scikit-learn, s", "gensim, s", "Native, s", "Chromium, s")
	for i, s := range scores {
		faster := min(s[sklearn].seconds, s[gensim].seconds)
		row("%s | %.0f | %.0f | %.0f | %.1f | %.1f | %s | %s", problems[i], s[quickNative].perplexity, s[sklearn].perplexity, s[gensim].perplexity,
			s[sklearn].seconds, s[gensim].seconds, against(s[quickNative], faster), against(s[quickChromium], faster))
	}
	path := filepath.Join(b.work, "time-and-quality.svg")
	check(os.WriteFile(path, []byte(plot(tools, scores)), 0o644))
	fmt.Printf("\nPeers: %s. The plot is %s.\n", b.peers.python("versions"), path)
}

func against(s score, peerSeconds float64) string {
	return fmt.Sprintf("%.2f (%.0f×)", s.seconds, peerSeconds/s.seconds)
}

// score takes the tools in turn for each seed, so that all meet the same noise.
func (b *bench) score(t *trial, tools []tool) []score {
	scores, n := make([]score, len(tools)), float64(b.seeds)
	for seed := 1; seed <= b.seeds; seed++ {
		for i, tool := range tools {
			seconds, topicWord := tool.fit(t, seed)
			perplexity, coherence := t.held.Perplexity(context.Background(), topicWord), stat.Mean(diagnose.Coherence(t.train.Documents, topicWord), nil)
			log.Printf("%s, seed %d, %s: %.2f s, perplexity %.0f, NPMI %.3f", t, seed, tool.name, seconds, perplexity, coherence)
			scores[i] = score{scores[i].seconds + seconds/n, scores[i].perplexity + perplexity/n, scores[i].coherence + coherence/n}
		}
	}
	return scores
}

// plot has a point for each tool and corpus, relative to MALLET on that corpus.
func plot(tools []tool, scores [][]score) string {
	p := chart.Plot{
		Title: "Time against quality", Height: 300,
		X: chart.Axis{Title: "speed, relative to MALLET's", Unit: chart.Tenfold}, Y: chart.Axis{Title: "held-out perplexity, relative to MALLET's (lower is better)"},
	}
	for i, tool := range tools {
		series := chart.Series{Name: tool.name, Colour: chart.Colour(i + 1), Style: chart.Dots}
		for j, s := range scores {
			series.Points = append(series.Points, chart.Point{
				Mark: chart.Mark{Tip: tool.name + ": " + problems[j].String()}, X: math.Log10(s[mallet].seconds / s[i].seconds), Y: s[i].perplexity / s[mallet].perplexity,
			})
		}
		p.Series = append(p.Series, series)
	}
	return chart.Standalone(p.SVG(780))
}
