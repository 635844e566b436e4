//go:build spark

// Package spark tests the round trip through fit.py. "make test-spark" runs it.
package spark

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestTopoiInfersTheSharesThatSparkDoes(t *testing.T) {
	folder, ap := t.TempDir(), []string{shared.Corpus(t, "ap/ap.dat.gz"), shared.Corpus(t, "ap/vocab.txt")}
	run := func(program string, arguments ...string) {
		t.Helper()
		command, start := exec.Command(program, arguments...), time.Now()
		command.Dir, command.Env = folder, append(os.Environ(), "SPARK_LOCAL_IP=127.0.0.1")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s %q: %v\n%s", program, arguments, err, output)
		}
		t.Logf("%s %s: %.1f s", filepath.Base(program), arguments[0], time.Since(start).Seconds())
	}
	topoi := filepath.Join(folder, "topoi")
	run("go", "build", "-C", shared.Root(), "-o", topoi, "./cmd/topoi")

	run(topoi, append([]string{"convert", "--to", "libsvm", "--out", "spark"}, ap...)...)
	run("spark-submit", "--master", "local[2]", "--conf", "spark.driver.bindAddress=127.0.0.1", "--conf", "spark.driver.host=127.0.0.1",
		"--conf", "spark.ui.enabled=false", filepath.Join(shared.Root(), "cmd", "spark", "fit.py"),
		"spark/counts.libsvm", "spark/vocabulary.txt", "matrix.csv", "--topics", "20", "--shares", "shares")
	run(topoi, append([]string{"import", "matrix.csv", "--out", "imported"}, ap...)...)

	ours := expect.Must(project.Read(expect.Must(os.ReadFile(filepath.Join(folder, "imported", "model.topoi"))))).Fits[0].Model
	var moved []float64
	for _, part := range expect.Must(filepath.Glob(filepath.Join(folder, "shares", "part-*"))) {
		for line := range strings.Lines(string(expect.Must(os.ReadFile(part)))) {
			var theirs struct {
				Label  float64
				Shares []float64
			}
			if err := json.Unmarshal([]byte(line), &theirs); err != nil {
				t.Fatal(err)
			}
			moved = append(moved, floats.Distance(ours.DocTopic(int(theirs.Label)), theirs.Shares, 1)/2)
		}
	}
	if len(moved) != ours.Documents() {
		t.Fatalf("Spark gave %d documents, and Topoi %d", len(moved), ours.Documents())
	}
	// Spark starts each document at random, so a few settle elsewhere.
	slices.Sort(moved)
	median, mean := moved[len(moved)/2], stat.Mean(moved, nil)
	t.Logf("total variation between the two tools' shares: median %.5f, mean %.5f", median, mean)
	if median > 0.002 || mean > 0.02 {
		t.Error("the shares differ")
	}
}
