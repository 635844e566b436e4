//go:build goexperiment.simd

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

const (
	simdName = "avx2"
	width    = 8
)

type (
	vec  = archsimd.Float32x8
	uvec = archsimd.Uint32x8
)

func simdAvailable() bool { return archsimd.X86.AVX2() && archsimd.X86.FMA() }

// leave spares the scalar code that follows a kernel the penalty for mixing SSE with AVX.
func leave() { archsimd.ClearAVXUpperBits() }

func load(p unsafe.Pointer, i int) vec {
	return archsimd.LoadFloat32x8Array((*[width]float32)(unsafe.Add(p, i*vectorBytes)))
}

func splat(x float32) vec { return archsimd.BroadcastFloat32x8(x) }

func splatBits(x uint32) uvec { return archsimd.BroadcastUint32x8(x) }

// splatAt and splatCount keep scalar float instructions, which Go encodes as SSE, out of the loops.
func splatAt(p unsafe.Pointer) vec { return splatBits(*(*uint32)(p)).BitsToFloat32() }

func splatCount(count int32) vec { return archsimd.BroadcastInt32x8(count).ConvertToFloat32() }

// spread returns the sum of v's lanes in every lane.
func spread(v vec) vec {
	v = v.Add(v.ConcatPermute128Scalars(1, 0, v))
	v = v.Add(v.ConcatPermuteScalarsGrouped(2, 3, 4, 5, v))
	return v.Add(v.ConcatPermuteScalarsGrouped(1, 0, 7, 6, v))
}

func storeFirst(p unsafe.Pointer, i int, v vec) {
	*(*uint32)(unsafe.Add(p, i*4)) = v.ToBits().GetLo().GetElem(0)
}

// spreadMax returns the largest of v's lanes in every lane.
func spreadMax(v vec) vec {
	v = v.Max(v.ConcatPermute128Scalars(1, 0, v))
	v = v.Max(v.ConcatPermuteScalarsGrouped(2, 3, 4, 5, v))
	return v.Max(v.ConcatPermuteScalarsGrouped(1, 0, 7, 6, v))
}
