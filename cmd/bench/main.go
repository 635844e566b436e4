//go:build !js

// Command bench measures Topoi against its peers in one run, and prints Markdown. docs/performance.md gives the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bench ends the run at the first failure, since a table with gaps would mislead.
type bench struct {
	corpora, work string
	seeds         int
	peers         peers
	site          string
}

type part struct {
	name string
	run  func(*bench)
}

var parts = []part{
	{"kernels", (*bench).kernels}, {"page", (*bench).page}, {"threads", (*bench).threads},
	{"reading", (*bench).reading}, {"scale", (*bench).scale}, {"quality", (*bench).quality},
}

func main() {
	b := &bench{work: must(filepath.Abs("dist/bench")), peers: peers{must(filepath.Abs(".tools/peers"))}}
	flag.StringVar(&b.corpora, "corpora", "../shared/corpora", "the `folder` that has ap, kos, nips, sotu and federalist")
	flag.IntVar(&b.seeds, "seeds", 3, "how many seeds to average")
	only := flag.String("only", "", "run only these `parts`, of: kernels,page,threads,reading,scale,quality")
	flag.Parse()
	chosen := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return *only != "" && !slices.Contains(strings.Split(*only, ","), p.name) })
	if *only != "" && len(chosen) != strings.Count(*only, ",")+1 {
		log.Fatalf("-only %s names a part that there is not; see -help", *only)
	}
	b.corpora = must(filepath.Abs(b.corpora))
	if _, err := os.Stat(b.corpora); err != nil {
		log.Fatalf("%v; docs/performance.md says where the corpora come from", err)
	}
	log.SetFlags(log.Ltime)

	check(os.MkdirAll(b.work, 0o755))
	output(exec.Command("go", "run", "./cmd/build", "-out", b.work))
	output(exec.Command("go", "build", "-o", b.work, "./cmd/topoi"))
	b.site = b.serve()
	for _, part := range chosen {
		part.run(b)
	}
}

// Helper implements drive.Failer.
func (*bench) Helper() {}

// Fatalf panics, so that the browser is closed on the way out.
func (*bench) Fatalf(format string, arguments ...any) { log.Panicf(format, arguments...) }

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func output(command *exec.Cmd) string {
	var complaints strings.Builder
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		log.Panicf("%.200s: %v\n%s", command, err, &complaints)
	}
	return strings.TrimSpace(string(printed))
}

func heading(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row("%s", strings.Join(columns, " | "))
	fmt.Println(strings.Repeat("| --- ", len(columns)) + "|")
}

func row(format string, values ...any) { fmt.Printf("| "+format+" |\n", values...) }

// medians interleaves some rounds of each measurement, so that all meet the same noise.
func medians(rounds int, measurements ...func() float64) []float64 {
	all := make([][]float64, len(measurements))
	for range rounds {
		for i, measure := range measurements {
			all[i] = append(all[i], measure())
		}
	}
	middle := make([]float64, len(all))
	for i, values := range all {
		slices.Sort(values)
		middle[i] = values[rounds/2]
	}
	return middle
}
