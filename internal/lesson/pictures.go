package lesson

import (
	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
)

// comparison is bars of sampled frequencies, each with its exact value as a tick.
type comparison struct {
	figure.Figure
	bars chart.Bars
}

func newComparison(title, caption string) *comparison {
	return &comparison{
		figure.Figure{Title: title, Caption: caption, Header: []string{"Outcome", "Sampled", "Exact"}},
		chart.Bars{Title: title, Axis: chart.Axis{Title: "share of the samples", Unit: chart.Percent}},
	}
}

// add takes nil for an exact value that is not known.
func (c *comparison) add(label, colour string, sampled float64, exact *float64) {
	known := "not worked out"
	if exact != nil {
		known = exactly(*exact)
	}
	tip := label + ": sampled " + decimal(sampled, 3) + "; exact " + known
	c.bars.Bars = append(c.bars.Bars, chart.Bar{Mark: chart.Mark{Tip: tip}, Label: label, Colour: colour, Value: sampled, Target: exact})
	c.AddRow("", label, decimal(sampled, 3), known)
}

func (c *comparison) figure() figure.Figure {
	c.SVG = c.bars.SVG
	return c.Figure
}

// tiles draws each distribution as a small picture: a grid with so many cells a side or, for 0, columns.
func tiles(title, caption, noun, part string, side int, distributions [][]float64, colour func(i int) string) figure.Figure {
	f, picture := figure.Figure{Title: title, Caption: caption, Header: headings(noun, part, len(distributions[0]))}, chart.Tiles{Title: title, Side: side}
	for i, values := range distributions {
		best := floats.MaxIdx(values)
		tip := nth(noun, i) + ": most of all " + nth(part, best) + ", at " + figure.Percent(values[best])
		picture.Tiles = append(picture.Tiles, chart.Tile{Mark: chart.Mark{Tip: tip}, Label: nth(noun, i), Colour: colour(i), Values: values})
		f.AddRow("", append([]string{nth(noun, i)}, fixedAll(values, 3)...)...)
	}
	f.SVG = picture.SVG
	return f
}

func topicColour(k int) string { return chart.Colour(k + 1) }

func accent(int) string { return chart.Accent }

// distribution draws one as bars, with the one that was drawn from it, if any, marked.
func distribution(title, noun string, values []float64, colour func(i int) string, drawn int) figure.Figure {
	f := figure.Figure{Title: title, Header: []string{noun, "Probability"}}
	bars := chart.Bars{Title: title, Axis: chart.Axis{Title: "probability", Unit: chart.Percent}}
	for i, value := range values {
		bar := chart.Bar{Mark: chart.Mark{Tip: nth(noun, i) + ": " + figure.Percent(value)}, Label: nth(noun, i), Colour: colour(i), Value: value}
		if i == drawn {
			bar.Label = "drawn → " + bar.Label
		}
		bars.Bars = append(bars.Bars, bar)
		f.AddRow("", nth(noun, i), decimal(value, 3))
	}
	f.SVG = bars.SVG
	return f
}
