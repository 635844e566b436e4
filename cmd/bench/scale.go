//go:build !js

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
)

const plantedTopics = 50

func (b *bench) topoi(arguments ...string) *exec.Cmd {
	return exec.Command(filepath.Join(b.work, "topoi"), arguments...)
}

func (b *bench) generate(documents int) (folder string) {
	folder = filepath.Join(b.work, "generated-"+strconv.Itoa(documents))
	output(b.topoi("generate", "--out", folder, "--documents", strconv.Itoa(documents), "--tokens", "100",
		"--topics", strconv.Itoa(plantedTopics), "--words", "10000", "--no-shares"))
	return folder
}

// footprint is what a whole run of "topoi fit" took.
type footprint struct{ fitSeconds, seconds, megabytes float64 }

func (b *bench) fitCommand(folder, counts string, options ...string) (f footprint) {
	command := b.topoi(append([]string{"fit", filepath.Join(folder, counts), filepath.Join(folder, "vocabulary.txt"), "--topics", strconv.Itoa(plantedTopics), "--out", filepath.Join(folder, "fit")}, options...)...)
	start := time.Now()
	check(command.Start())
	finished := make(chan error)
	go func() { finished <- command.Wait() }()
	// The peak that wait reports would count this process's own memory, which the child shared until it began.
	for ticks := time.Tick(10 * time.Millisecond); ; {
		select {
		case <-ticks:
			f.megabytes = max(f.megabytes, peakMegabytes(command.Process.Pid))
		case err := <-finished:
			check(err)
			f.seconds, f.fitSeconds = time.Since(start).Seconds(), fitSeconds(must(os.ReadFile(filepath.Join(folder, "fit", "summary.json"))))
			return f
		}
	}
}

func (b *bench) scale() {
	heading("The command line at K=50", "Corpus", "Threads", "Fit, s", "Whole run, s", "Peak memory, MB", "Note")
	ap := b.load(ap50)
	var once footprint
	for _, times := range []int{1, 10} {
		repeated := *ap
		repeated.Documents, repeated.Names = slices.Repeat(ap.Documents, times), nil
		f := b.fitCommand(b.newTrial(ap50, &repeated, nil).folder, "train.ldac", "--threads", "1")
		if times == 1 {
			once = f
		}
		row("AP × %d | 1 | %.1f | %.1f | %.0f | %.1f times AP's fit", times, f.fitSeconds, f.seconds, f.megabytes, f.fitSeconds/once.fitSeconds)
	}
	for _, run := range []struct {
		documents int
		method    string
	}{{100_000, "cavi"}, {1_000_000, "svi"}} {
		folder := b.generate(run.documents)
		f := b.fitCommand(folder, "counts.ldac", "--method", run.method)
		_, similarities := diagnose.Match(topicsIn(folder, "true_topic_word.csv"), topicsIn(folder, "fit/topic_word.csv"))
		found := slices.DeleteFunc(slices.Clone(similarities), func(similarity float64) bool { return similarity < 0.95 })
		row("%s generated, `%s` | all | %.1f | %.1f | %.0f | %d of %d planted topics found; worst cosine %.3f", say.Number(run.documents), run.method,
			f.fitSeconds, f.seconds, f.megabytes, len(found), plantedTopics, slices.Min(similarities))
	}
}

func topicsIn(folder, name string) [][]float64 {
	return must(read.ReadTopics(context.Background(), must(read.FromPaths(filepath.Join(folder, name))), nil, read.Options{})).Weights
}

// peakMegabytes is 0 once the process has gone, and on systems other than Linux.
func peakMegabytes(process int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}
