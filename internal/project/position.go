package project

import (
	"math"
	"strconv"
	"time"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// Position places a stored metadata value on an axis: a number as itself, a date in years.
func Position(kind corpus.Kind, value string) (position float64, ok bool) {
	switch kind {
	case corpus.Number:
		number, err := strconv.ParseFloat(value, 64)
		return number, err == nil && math.Abs(number) <= math.MaxFloat64
	case corpus.Date:
		date, err := time.Parse(time.DateOnly, value)
		return float64(date.Year()) + float64(date.YearDay()-1)/366, err == nil
	}
	return 0, false
}
