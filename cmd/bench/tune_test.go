package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/lda"
	"gonum.org/v1/gonum/stat"
)

var bb = &bench{"/work/shared/corpora", "/tmp/bw"}

func TestPeers(t *testing.T) {
	p := peers{"/tmp/peers"}
	for seed := 1; seed <= 3; seed++ {
		for _, pr := range problems {
			tr, err := bb.prepare(pr)
			if err != nil {
				t.Fatal(err)
			}
			fs := map[string]fitter{"mallet": p.mallet}
			if seed == 1 {
				fs["sk"] = p.pythonFitter("scikit-learn")
				fs["gensim"] = p.pythonFitter("gensim")
			}
			for n, f := range fs {
				s, tw, err := f(tr, seed)
				if err != nil {
					t.Fatal(err)
				}
				fmt.Printf("%s %s %d: %.0f %.3f %.1fs\n", pr, n, seed, tr.held.Perplexity(context.Background(), tw), stat.Mean(diagnose.Coherence(tr.train.Documents, tw), nil), s)
			}
		}
	}
}

func TestTune(t *testing.T) {
	var trials []*trial
	for i, pr := range problems {
		if s := os.Getenv("P"); s != "" && !strings.Contains(s, strconv.Itoa(i)) {
			continue
		}
		c, err := bb.load(pr)
		if err != nil {
			t.Fatal(err)
		}
		tr := &trial{problem: pr}
		tr.train, tr.held = diagnose.Split(c, 0.1, 1)
		trials = append(trials, tr)
	}
	for _, cfg := range strings.Fields(os.Getenv("C")) {
		engine.Knobs = map[string]float64{}
		for _, kv := range strings.Split(cfg, ",") {
			k, v, _ := strings.Cut(kv, "=")
			engine.Knobs[k], _ = strconv.ParseFloat(v, 64)
		}
		fmt.Printf("%-44s", cfg)
		n := engine.Knob("N", 2)
		for _, tr := range trials {
			var pp, np, sec float64
			var m *lda.Model
			for seed := range int(n) {
				start := time.Now()
				o := lda.Options{Topics: tr.topics, Seed: uint64(seed + 1), Threads: int(engine.Knob("T", 1)), Eta: engine.Knob("ETA", 0), Alpha: engine.Knob("ALPHA", 0)}
				if engine.Knob("Q", 0) > 0 {
					o.Preset = lda.Quick
				}
				var err error
				m, err = lda.Fit(context.Background(), tr.train, o)
				if err != nil {
					t.Fatal(err)
				}
				sec += time.Since(start).Seconds()
				tw := m.TopicWord()
				pp += tr.held.Perplexity(context.Background(), tw)
				np += stat.Mean(diagnose.Coherence(tr.train.Documents, tw), nil)
			}
			fmt.Printf("| %.0f %.3f %.2fs e%.3f ", pp/n, np/n, sec/n, m.Eta)
			if os.Getenv("V") != "" {
				fmt.Println()
				for k, ws := range m.TopWords(10) {
					fmt.Printf("%.3f a%.3f ", m.Usage()[k], m.Alpha[k])
					for _, w := range ws {
						fmt.Print(w.Word, " ")
					}
					fmt.Println()
				}
			}
		}
		fmt.Println()
	}
}
