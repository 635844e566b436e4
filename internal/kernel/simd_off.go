//go:build !goexperiment.simd || !(amd64 || arm64 || wasm)

package kernel

func simdSet(int) *Set { return nil }
