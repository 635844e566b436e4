//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package kernel

import (
	"slices"
	"unsafe"

	"github.com/topoi-lda/topoi/lda/corpus"
)

const vectorBytes = 4 * width

// passKernels are the generated per-document kernels for one row length.
type passKernels struct{ local, cavi, collapsed, lean func(*Pass) }

// kernelsOver returns the shortest row of at least so many vectors that has kernels, and those.
func kernelsOver(vectors int) (int, passKernels) {
	for _, s := range straight {
		if s.vectors >= vectors {
			return s.vectors, s.passKernels
		}
	}
	return (vectors + blockVectors - 1) / blockVectors * blockVectors, blocked
}

func simdSet(topics int) *Set {
	if !simdAvailable() {
		return nil
	}
	vectors, pass := kernelsOver((topics + width - 1) / width)
	set := &Set{
		Name: simdName, Topics: topics, Stride: vectors * width,
		Local: pass.local, CAVI: pass.cavi, Collapsed: pass.collapsed, Lean: pass.lean,
		LogRising: simdLogRising, WeightedLog: simdWeightedLog,
		Blend: simdBlend, AddSums: simdAddSums, Settle: simdSettle,
	}
	live := set.Row(slices.Repeat([]float64{1}, topics), 0)
	set.ExpDigamma = func(dst, counts, prior, offset []float32) { simdExpDigamma(dst, counts, prior, offset, live) }
	return set
}

func base[T float32 | uint32](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }

func entryAt(entries unsafe.Pointer, i int) corpus.Entry {
	return *(*corpus.Entry)(unsafe.Add(entries, i*int(unsafe.Sizeof(corpus.Entry{}))))
}

func store(p unsafe.Pointer, i int, v vec) {
	v.StoreArray((*[width]float32)(unsafe.Add(p, i*vectorBytes)))
}

// addBits adds v's bit patterns, as integers, to vector i of p.
func addBits(p unsafe.Pointer, i int, v vec) {
	store(p, i, load(p, i).ToBits().Add(v.ToBits()).BitsToFloat32())
}

// atLeast is the maximum of v and a positive floor. Comparing them as integers gives the same answer,
// and takes one instruction where wasm's float maximum takes eight.
func atLeast(v, floor vec) vec {
	return v.ToBits().BitsToInt32().Max(floor.ToBits().BitsToInt32()).ToBits().BitsToFloat32()
}

func laneSum(v vec) float64 {
	var sum float32
	storeFirst(unsafe.Pointer(&sum), 0, spread(v))
	leave()
	return float64(sum)
}
