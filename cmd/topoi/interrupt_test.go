//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestCtrlCSavesTheFitSoFar(t *testing.T) {
	const marker = "TOPOI_TEST_RUNS_MAIN"
	if os.Getenv(marker) != "" {
		os.Args = strings.Fields("topoi fit notes.csv --topics 100 --method gibbs --steps 1000000 --out stopped")
		main()
	}
	workspace(t)
	child := exec.CommandContext(t.Context(), expect.Must(os.Executable()), "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), marker+"=1")
	log := bufio.NewReader(expect.Must(child.StderrPipe()))
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	expect.Must(log.ReadString('\n')) // the first notice comes once the corpus is read
	if err := child.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	expect.Contains(t, string(expect.Must(io.ReadAll(log))), "Stopped after", "interrupted")
	if err := child.Wait(); child.ProcessState.ExitCode() != exitInterrupted {
		t.Fatalf("it ended with %v", err)
	}
	holds(t, "stopped", fitFiles)
	if stop := summaryIn(t, "stopped").Stop; stop != "stopped" {
		t.Errorf("the stop reason is %s", stop)
	}
	expect.Contains(t, topoi(t, 0, "fit stopped/model.topoi --from stopped --out finished"), "dough")
}
