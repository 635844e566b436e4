//go:build goexperiment.simd && (wasm || arm64)

package kernel

import (
	"runtime"
	"simd/archsimd"
	"unsafe"
)

const (
	simdName = runtime.GOARCH + "-simd128"
	width    = 4
)

type (
	vec  = archsimd.Float32x4
	uvec = archsimd.Uint32x4
)

// simdAvailable is always true: NEON is part of arm64, and a browser without SIMD cannot load this build.
func simdAvailable() bool { return true }

func leave() {}

func load(p unsafe.Pointer, i int) vec {
	return archsimd.LoadFloat32x4Array((*[width]float32)(unsafe.Add(p, i*vectorBytes)))
}

func splat(x float32) vec { return archsimd.BroadcastFloat32x4(x) }

func splatBits(x uint32) uvec { return archsimd.BroadcastUint32x4(x) }

func splatAt(p unsafe.Pointer) vec { return splat(*(*float32)(p)) }

func splatCount(count int32) vec { return archsimd.BroadcastInt32x4(count).ConvertToFloat32() }

// spread returns the sum of v's lanes in every lane.
// Go's wasm has no shuffle, but a 64-bit shift moves lanes 1 and 3 under 0 and 2.
func spread(v vec) vec {
	pairs := v.Add(v.ToBits().ReshapeToUint64s().ShiftAllRight(32).ReshapeToUint32s().BitsToFloat32())
	return splat(pairs.GetElem(0) + pairs.GetElem(2))
}

func storeFirst(p unsafe.Pointer, i int, v vec) { *(*float32)(unsafe.Add(p, i*4)) = v.GetElem(0) }

// spreadMax returns the largest of v's lanes in every lane.
func spreadMax(v vec) vec {
	return splat(v.GetElem(0)).Max(splat(v.GetElem(1))).Max(splat(v.GetElem(2)).Max(splat(v.GetElem(3))))
}
