// Package reference gives tests the answers that were computed apart from Topoi: CAVI step by step and the
// Federalist fits by dense NumPy, special functions by mpmath, and small posteriors in rational arithmetic.
package reference

import (
	"embed"
	"encoding/json"
	"math"
	"testing"
)

//go:embed *.json
var files embed.FS

// Load decodes one of the files beside this one.
func Load[T any](t testing.TB, name string) (answers T) {
	t.Helper()
	data, err := files.ReadFile(name + ".json")
	if err == nil {
		err = json.Unmarshal(data, &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

// Point has the special functions at X.
type Point struct{ X, Digamma, Lgamma float64 }

// Special returns points from 1e-100 to 1e10.
func Special(t testing.TB) []Point {
	t.Helper()
	return Load[struct{ Points []Point }](t, "special").Points
}

// Tester is the part of testing.T that rapid.T has too.
type Tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Near fails the test at the first value that is off by more than the tolerance, which is relative above 1.
func Near(t Tester, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s: %d values, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= tolerance*max(1, math.Abs(want[i]))) {
			t.Fatalf("%s[%d] = %v, want %v within %g", what, i, got[i], want[i], tolerance)
		}
	}
}

// Equal is Near for one value.
func Equal(t Tester, what string, got, want, tolerance float64) {
	t.Helper()
	Near(t, what, []float64{got}, []float64{want}, tolerance)
}

// Widen returns float32 values as float64.
func Widen(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, value := range values {
		wide[i] = float64(value)
	}
	return wide
}
