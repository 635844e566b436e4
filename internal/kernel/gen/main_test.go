package main

import (
	"bytes"
	"os"
	"testing"
)

func TestCommittedKernelsAreCurrent(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../simd_gen.go")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Fatal("simd_gen.go is stale: run go generate ./internal/kernel")
	}
}
