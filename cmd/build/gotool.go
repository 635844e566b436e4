package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// target is what the go command builds for.
type target struct{ system, processor, experiment string }

// The first JSON implementation is 300 kB smaller than the second, gzipped.
var (
	wasmSIMD   = target{"js", "wasm", "simd,nojsonv2"}
	wasmScalar = target{"js", "wasm", "nojsonv2"}
)

// run returns what the go command prints.
func (t target) run(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor, "GOEXPERIMENT="+t.experiment, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(arguments, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// hotPackages are those that the worker spends its time in.
var hotPackages = []string{
	"runtime", "internal/...", "math/...", "simd/...", "unicode/...", "bytes", "strings", "bufio", "slices", "cmp", "sync/...", "encoding/binary", "compress/flate",
	"gonum.org/v1/gonum/floats/...", "gonum.org/v1/gonum/mat", "gonum.org/v1/gonum/internal/...",
	module + "/lda/...", module + "/internal/kernel", module + "/internal/engine", module + "/internal/text", module + "/internal/diagnose", module + "/internal/rank",
}

const module = "github.com/topoi-lda/topoi"

// inliningOnly returns flags that turn inlining off in all other packages, which makes wasm a tenth smaller.
func inliningOnly(packages ...string) []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range packages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// compile returns a program, the same bytes for the same source wherever it is built.
func (t target) compile(folder string, flags ...string) (program []byte, err error) {
	scratch, err := os.MkdirTemp("", "topoi")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	out := filepath.Join(scratch, "program")
	if _, err := t.run(slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags, []string{folder})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
