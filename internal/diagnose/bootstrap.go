package diagnose

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Resamples is the number of bootstrap resamples behind an interval.
const Resamples = 400

// Bootstrap is the mean of some rows, and how it varies when they are drawn again with replacement.
type Bootstrap struct {
	Mean []float64
	// means has a row for each column of the data, and in it the mean of each resample.
	means [][]float64
}

// Resample bootstraps the mean of rows. If there are more than maxDraws it draws only that many each time, and
// shrinks the spread by the square root of the ratio: the m-out-of-n bootstrap.
func Resample(rows [][]float32, maxDraws int, random *rand.Rand) Bootstrap {
	b := Bootstrap{Mean: make([]float64, len(rows[0])), means: make([][]float64, len(rows[0]))}
	add := func(sums []float64, row []float32) {
		for k, value := range row {
			sums[k] += float64(value)
		}
	}
	for _, row := range rows {
		add(b.Mean, row)
	}
	floats.Scale(1/float64(len(rows)), b.Mean)
	draws, sums := min(len(rows), maxDraws), make([]float64, len(b.Mean))
	shrink := math.Sqrt(float64(draws) / float64(len(rows)))
	for range Resamples {
		clear(sums)
		for range draws {
			add(sums, rows[random.IntN(len(rows))])
		}
		for k, sum := range sums {
			b.means[k] = append(b.means[k], b.Mean[k]+shrink*(sum/float64(draws)-b.Mean[k]))
		}
	}
	return b
}

// Minus returns the bootstrap of the difference between two independent means.
func (b Bootstrap) Minus(other Bootstrap) Bootstrap {
	difference := Bootstrap{Mean: floats.SubTo(make([]float64, len(b.Mean)), b.Mean, other.Mean)}
	for k := range b.means {
		difference.means = append(difference.means, floats.SubTo(make([]float64, Resamples), b.means[k], other.means[k]))
	}
	return difference
}

// Interval returns the middle 95% of column k's resampled means.
func (b Bootstrap) Interval(k int) (low, high float64) {
	const tail = Resamples / 40
	sorted := slices.Clone(b.means[k])
	slices.Sort(sorted)
	return sorted[tail-1], sorted[Resamples-tail]
}
