package kernel

import "math"

// Digamma returns the derivative of lgamma at x > 0, to about 1e-11.
// It is for the few float64 values that a tuned step needs.
func Digamma(x float64) float64 {
	shift := 0.0
	for ; x < 6; x++ {
		shift += 1 / x
	}
	f := 1 / (x * x)
	return math.Log(x) - 0.5/x - shift - f*(1.0/12-f*(1.0/120-f*(1.0/252-f*(1.0/240-f/132))))
}

// Lgamma returns the log of the gamma function at x > 0.
func Lgamma(x float64) float64 {
	value, _ := math.Lgamma(x)
	return value
}
