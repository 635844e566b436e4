//go:build !js

package main

import (
	"bufio"
	_ "embed"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/write"
)

//go:embed peers/peers.py
var peersScript string

// peers runs the other tools from a conda environment.
type peers struct{ prefix string }

func (p peers) install() {
	if _, err := os.Stat(filepath.Join(p.prefix, "bin", "mallet")); err != nil {
		log.Print("installing the peers from conda-forge, with micromamba")
		output(exec.Command("micromamba", "create", "-y", "-q", "-p", p.prefix, "-c", "conda-forge", "scikit-learn=1.9", "gensim=4.4", "mallet=2.0.8", "pandas=3"))
	}
}

// command runs a peer's program on one thread, with whichever BLAS kernel suits the processor.
func (p peers) command(program string, args ...string) *exec.Cmd {
	bin := filepath.Join(p.prefix, "bin")
	command := exec.Command(filepath.Join(bin, program), args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "OPENBLAS_") })
	command.Env = append(command.Env, "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	return command
}

func (p peers) python(args ...string) string {
	return output(p.command("python", append([]string{"-c", peersScript}, args...)...))
}

func (p peers) timed(args ...string) float64 { return must(strconv.ParseFloat(p.python(args...), 64)) }

func (p peers) pythonFitter(tool string) fitter {
	return func(t *trial, seed int) (float64, [][]float64) {
		weights := t.file(fmt.Sprintf("%s-%d.tsv", tool, seed))
		seconds := p.timed("fit", tool, t.counts(), strconv.Itoa(len(t.train.Words)), strconv.Itoa(t.topics), strconv.Itoa(seed), weights)
		return seconds, readWeights(weights, t)
	}
}

// mallet runs 1000 sweeps, learning its priors. Only the sampling is timed: not Java's start, nor reading or writing.
func (p peers) mallet(t *trial, seed int) (float64, [][]float64) {
	tokens, instances, weights := t.file("tokens.txt"), t.file("train.mallet"), t.file(fmt.Sprintf("mallet-%d.tsv", seed))
	check(write.File(tokens, t.writeTokens))
	output(p.command("mallet", "import-file", "--input", tokens, "--output", instances, "--keep-sequence", "--token-regex", `\d+`))
	train := p.command("mallet", "train-topics", "--input", instances, "--num-topics", strconv.Itoa(t.topics), "--num-iterations", "1000",
		"--optimize-interval", "10", "--alpha", fmt.Sprint(0.1*float64(t.topics)), "--beta", "0.01", "--num-threads", "1",
		"--random-seed", strconv.Itoa(seed), "--show-topics-interval", "0", "--topic-word-weights-file", weights)
	progress := must(train.StderrPipe())
	check(train.Start())
	var start, end time.Time
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "total tokens") {
			start = time.Now()
		} else if strings.HasPrefix(lines.Text(), "Total time") {
			end = time.Now()
		}
	}
	if err := train.Wait(); err != nil || start.IsZero() || end.IsZero() {
		log.Panic("MALLET did not finish: ", err)
	}
	return end.Sub(start).Seconds(), readWeights(weights, t)
}

// writeTokens writes the training documents as MALLET's lines, with ids for words.
func (t *trial) writeTokens(w io.Writer) error {
	out := bufio.NewWriter(w)
	for d, document := range t.train.Documents {
		fmt.Fprintf(out, "d%d x", d)
		for _, e := range document {
			fmt.Fprint(out, strings.Repeat(" "+strconv.Itoa(int(e.Word)), int(e.Count)))
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}

// readWeights reads lines of topic, word id and weight. A word that the tool never saw gets the prior, its least weight.
func readWeights(path string, t *trial) [][]float64 {
	topicWord, least := make([][]float64, t.topics), 1e300
	for k := range topicWord {
		topicWord[k] = make([]float64, len(t.train.Words))
	}
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		var k, w int
		var weight float64
		must(fmt.Sscan(line, &k, &w, &weight))
		topicWord[k][w], least = weight, min(least, weight)
	}
	for _, topic := range topicWord {
		for w := range topic {
			topic[w] = max(topic[w], least)
		}
		floats.Scale(1/floats.Sum(topic), topic)
	}
	return topicWord
}
