package chart

import (
	"math"
	"strconv"
	"time"

	"github.com/topoi-lda/topoi/internal/say"
)

// Unit says how an axis writes its values.
type Unit int

// The units.
const (
	Plain Unit = iota
	Percent
	// Whole has ticks only at whole numbers.
	Whole
	// Year is Whole without a thousands separator.
	Year
	// Date is in years with a fraction, and is written as a day.
	Date
	// Tenfold is a ratio's logarithm, and is written as the ratio.
	Tenfold
)

// Axis is a titled scale. It covers its data, and also Least and Most if they differ.
type Axis struct {
	Title       string
	Unit        Unit
	Least, Most float64
}

type scale struct {
	unit                      Unit
	least, most, step, lo, hi float64
}

// extent grows to hold values.
type extent struct {
	least, most float64
	used        bool
}

func (e *extent) add(values ...float64) {
	for _, v := range values {
		if !e.used {
			*e = extent{v, v, true}
		}
		e.least, e.most = min(e.least, v), max(e.most, v)
	}
}

// over maps the data onto the pixels from lo to hi, with a tick about every gap pixels.
func (a Axis) over(data extent, lo, hi, gap float64) scale {
	if a.Least != a.Most {
		data.add(a.Least, a.Most)
	}
	if data.most-data.least <= 1e-9*math.Abs(data.most) {
		pad := map[Unit]float64{Plain: max(math.Abs(data.most)/100, 1e-3), Percent: 0.01, Whole: 1, Year: 1, Date: 0.01, Tenfold: 1}[a.Unit]
		if data.most += pad; data.least != 0 {
			data.least -= pad
		}
	}
	rough := (data.most - data.least) / max(1.5, math.Abs(hi-lo)/gap)
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if step*factor >= rough*0.8 {
			step *= factor
			break
		}
	}
	if a.Unit == Whole || a.Unit == Year || a.Unit == Tenfold {
		step = max(step, 1)
	}
	return scale{a.Unit, data.least, data.most, step, lo, hi}
}

// rounded widens the scale to whole ticks.
func (s scale) rounded() scale {
	s.least, s.most = math.Floor(s.least/s.step+1e-9)*s.step, math.Ceil(s.most/s.step-1e-9)*s.step
	return s
}

func (s scale) at(v float64) float64 { return s.lo + (v-s.least)/(s.most-s.least)*(s.hi-s.lo) }

func (s scale) ticks(visit func(at float64, label string)) {
	first := math.Ceil(s.least/s.step - 1e-9)
	for i := 0.0; i < 50 && (first+i)*s.step <= s.most+s.step*1e-9; i++ {
		visit(s.at((first+i)*s.step), s.label((first+i)*s.step+0))
	}
}

func (s scale) label(v float64) string {
	decimals := func(step float64) int { return max(0, int(math.Ceil(-math.Log10(step)-1e-9))) }
	switch {
	case s.unit == Percent:
		return strconv.FormatFloat(100*v, 'f', decimals(100*s.step), 64) + "%"
	case s.unit == Tenfold:
		return strconv.FormatFloat(math.Pow(10, v), 'g', -1, 64) + "×"
	case s.unit == Date:
		return time.Date(int(v), 1, 1+int(math.Mod(v, 1)*365.25), 0, 0, 0, 0, time.UTC).Format("2 Jan 06")
	case s.step >= 1 && s.unit != Year && math.Abs(v) < 1e12:
		return say.Number(int(math.Round(v)))
	}
	return strconv.FormatFloat(v, 'f', decimals(s.step), 64)
}
