package kernel

import "math"

// Word counts are summed as integers, because integer sums do not depend on their order: that is what makes a
// fit the same on any number of threads. Adding a power of two, the word's rounder, to a smaller float32
// leaves that number in the mantissa, rounded to a multiple of Resolution(rounder). The kernels add up those
// bit patterns, and Settle takes the rounder's own bits out again.

// Rounder returns the rounder for a word with the given largest count and total count.
func Rounder(largest, total int) float32 {
	_, exponent := math.Frexp(max(float64(largest), float64(total)/128, 1)) // 128 keeps the sum below 2^31
	return float32(math.Ldexp(1, exponent))
}

// Resolution returns the smallest count that survives the rounder.
func Resolution(rounder float32) float32 { return rounder * 0x1p-23 }
