//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package kernel

import (
	"math"
	"slices"
)

// constant is a number repeated in every lane: loading one is cheaper than broadcasting it.
type constant [width]float32

func (c *constant) vec() vec { return load(base(c[:]), 0) }

func repeated(x float32) constant { return constant(slices.Repeat([]float32{x}, width)) }

func series(terms ...float32) (constants [6]constant) {
	for i, term := range terms {
		constants[i] = repeated(term)
	}
	return constants
}

var (
	half, one, two, three = repeated(0.5), repeated(1), repeated(2), repeated(3)
	ln2, log2e, rootHalf  = repeated(math.Ln2), repeated(math.Log2E), repeated(math.Sqrt2 / 2)
	floor, lowest         = repeated(weightFloor), repeated(-1e30)
	// Adding this to a small number rounds it to an integer, which is left in the low bits.
	integerRounder = repeated(0x1.8p23)

	logSeries      = series(2.0/3, 2.0/5, 2.0/7, 2.0/9)
	expSeries      = series(1.0/6, 1.0/24, 1.0/120, 1.0/720)
	digammaSeries  = series(1.0/24, -7.0/960, 0.0033) // the last term is trimmed to stand in for the rest
	stirlingSeries = series(1.0/12, -1.0/360, 0.00074)
)

// logVec splits x into 2^e m with m near 1, and sums the series of 2 atanh((m-1)/(m+1)). It is finite at 0.
func logVec(x vec) vec {
	exponent := x.ToBits().Sub(rootHalf.vec().ToBits()).BitsToInt32().ShiftAllRight(23)
	m := x.ToBits().Sub(exponent.ShiftAllLeft(23).ToBits()).BitsToFloat32()
	s := m.Sub(one.vec()).Div(m.Add(one.vec()))
	z, c := s.Mul(s), &logSeries
	sum := z.MulAdd(c[3].vec(), c[2].vec()).MulAdd(z, c[1].vec()).MulAdd(z, c[0].vec()).MulAdd(z, two.vec())
	return exponent.ConvertToFloat32().MulAdd(ln2.vec(), s.Mul(sum))
}

// log1pVec is log(1 + x), accurate for tiny x too.
func log1pVec(x vec) vec {
	u := x.Add(one.vec())
	return logVec(u).Add(x.Sub(u.Sub(one.vec())).Div(u))
}

// expVec is exp(x) for x between weightFloor and 0.
func expVec(x vec) vec {
	rounded := x.MulAdd(log2e.vec(), integerRounder.vec())
	f, c := x.Sub(rounded.Sub(integerRounder.vec()).Mul(ln2.vec())), &expSeries
	sum := f.MulAdd(c[3].vec(), c[2].vec()).MulAdd(f, c[1].vec()).MulAdd(f, c[0].vec()).
		MulAdd(f, half.vec()).MulAdd(f, one.vec()).MulAdd(f, one.vec())
	return sum.ToBits().Add(rounded.ToBits().ShiftAllLeft(23)).BitsToFloat32()
}

// digammaVec steps x up by three with the recurrence, then expands around y = x + 2.5.
func digammaVec(x vec) vec {
	x1, x2 := x.Add(one.vec()), x.Add(two.vec())
	y, x12 := x2.Add(half.vec()), x1.Mul(x2)
	steps := x.MulAdd(x1.Add(x2), x12).Div(x.Mul(x12))
	z, c := one.vec().Div(y.Mul(y)), &digammaSeries
	rest := z.MulAdd(c[2].vec(), c[1].vec()).MulAdd(z, c[0].vec()).Mul(z).Sub(steps)
	return logVec(y).Add(rest)
}

// logRisingVec is lgamma(a + n) - lgamma(a), from Stirling's series at a + 3. It is arranged so that its
// error shrinks with n: a plain difference would drown the ELBO in rounding when the prior is large.
func logRisingVec(a, n vec) vec {
	y := a.Add(three.vec())
	top := y.Add(n)
	overY, overTop, c := one.vec().Div(y), one.vec().Div(top), &stirlingSeries
	zy, zt := overY.Mul(overY), overTop.Mul(overTop)
	tail := zt.MulAdd(c[2].vec(), c[1].vec()).MulAdd(zt, c[0].vec()).Mul(overTop).
		Sub(zy.MulAdd(c[2].vec(), c[1].vec()).MulAdd(zy, c[0].vec()).Mul(overY))

	// steps + 1 is the product of 1 + n/(a+i) for the three steps of the recurrence.
	steps, next := n.Div(a), n.Div(a.Add(one.vec()))
	steps = steps.MulAdd(next, steps.Add(next))
	next = n.Div(a.Add(two.vec()))
	steps = steps.MulAdd(next, steps.Add(next))

	sum := n.MulAdd(logVec(top).Sub(one.vec()), tail)
	return y.Sub(half.vec()).MulAdd(log1pVec(n.Mul(overY)), sum).Sub(log1pVec(steps))
}
