//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package kernel

import (
	"math"
	"unsafe"
)

// flushVectors is how many vectors are summed in float32 before the sum moves to float64.
const flushVectors = 32

func simdExpDigamma(dst, counts, prior, offset, live []float32) {
	vectors, out, in := len(prior)/width, base(dst[:len(counts)]), base(counts)
	for start := 0; start < len(counts)/width; start += vectors {
		top := lowest.vec()
		for j := range vectors {
			weight := digammaVec(load(in, start+j).Add(load(base(prior), j))).Sub(load(base(offset), j))
			weight = one.vec().Sub(load(base(live), j)).MulAdd(lowest.vec(), weight) // padding must not be the top
			store(out, start+j, weight)
			top = top.Max(weight)
		}
		top = spreadMax(top)
		for j := range vectors {
			store(out, start+j, expVec(load(out, start+j).Sub(top).Max(floor.vec())).Mul(load(base(live), j)))
		}
	}
	leave()
}

func simdLogRising(counts, prior []float32) float64 {
	total, vectors, j := 0.0, len(counts)/width, 0
	for start := 0; start < vectors; start += flushVectors {
		var sum vec
		for i := start; i < min(start+flushVectors, vectors); i++ {
			sum = sum.Add(logRisingVec(load(base(prior), j), load(base(counts), i)))
			if j++; j*width == len(prior) {
				j = 0
			}
		}
		total += laneSum(sum)
	}
	return total
}

func simdWeightedLog(weights, x []float32) float64 {
	total, vectors, in := 0.0, len(weights)/width, base(x[:len(weights)])
	for start := 0; start < vectors; start += flushVectors {
		var sum vec
		for i := start; i < min(start+flushVectors, vectors); i++ {
			sum = load(base(weights), i).MulAdd(logVec(load(in, i)), sum)
		}
		total += laneSum(sum)
	}
	return total
}

func simdBlend(dst []float32, a float32, x []float32, b float32, y []float32, c float32) {
	out, xs, ys := base(dst), base(x[:len(dst)]), base(y[:len(dst)])
	av, bv, cv := splat(a), splat(b), splat(c)
	for i := range len(dst) / width {
		store(out, i, load(xs, i).MulAdd(av, load(ys, i).MulAdd(bv, cv)))
	}
	leave()
}

func simdAddSums(dst, src []uint32) {
	out, in := base(dst), base(src[:len(dst)])
	for i := range len(dst) / width {
		addBits(out, i, load(in, i))
	}
	leave()
}

func simdSettle(counts, totals []float32, sums []uint32, rounders []float32, additions []uint32) {
	vectors, size := len(totals)/width, len(rounders)*len(totals)
	out, in, lanes := base(counts[:size]), base(sums[:size]), base(totals)
	unit := splatBits(math.Float32bits(Resolution(1))).BitsToFloat32()
	for w := range rounders {
		rounder := splatAt(unsafe.Pointer(&rounders[w]))
		bias, resolution := rounder.ToBits().Mul(splatBits(additions[w])), rounder.Mul(unit)
		for j := range vectors {
			settled := load(in, w*vectors+j).ToBits().Sub(bias).BitsToInt32().ConvertToFloat32().Mul(resolution)
			store(out, w*vectors+j, settled)
			store(lanes, j, load(lanes, j).Add(settled))
		}
	}
	leave()
}
