package chart

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// drawing is an SVG as a parser sees it.
type drawing struct {
	texts  []string
	shapes []map[string]string
}

func parse(t *testing.T, svg string) (d drawing) {
	t.Helper()
	if strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") || strings.Contains(svg, "92233720") {
		t.Errorf("a number is not finite in %s", svg)
	}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return d
		} else if err != nil {
			t.Fatal(err, svg)
		}
		switch token := token.(type) {
		case xml.CharData:
			d.texts = append(d.texts, string(token))
		case xml.StartElement:
			shape := map[string]string{"": token.Name.Local}
			for _, attribute := range token.Attr {
				shape[attribute.Name.Local] = attribute.Value
			}
			d.shapes = append(d.shapes, shape)
		}
	}
}

func TestEveryChartKeepsTextAsTextWithOneValue(t *testing.T) {
	const text = `<img src="x">&`
	mark := Mark{Tip: text + "\x00", Link: "#" + text}
	for _, value := range []float64{0, 1e-12, 1} {
		for name, draw := range map[string]func(float64) string{
			"bars":    Bars{Title: text, Axis: Axis{Title: text}, Legend: []Key{{Name: text}}, Bars: []Bar{{Mark: mark, Label: text, Value: value}}}.SVG,
			"plot":    Plot{Title: text, X: Axis{Title: text}, Series: []Series{{Name: text, Points: []Point{{Mark: mark, X: value, Y: value}}}}}.SVG,
			"heat":    Heat{Title: text, Columns: []Heading{{mark, text}}, Rows: []HeatRow{{Heading{mark, text}, []float64{value}}}}.SVG,
			"bubbles": Bubbles{Title: text, Bubbles: []Bubble{{Mark: mark, X: value, Share: 1, Label: text, Name: text}}}.SVG,
			"tiles":   Tiles{Title: text, Tiles: []Tile{{Mark: mark, Label: text, Values: []float64{value, 1 - value}}}}.SVG,
		} {
			d := parse(t, Standalone(draw(600)))
			if !slices.Contains(d.texts, text) || slices.ContainsFunc(d.shapes, func(shape map[string]string) bool { return shape[""] == "img" }) {
				t.Errorf("%s of %v has the texts %q", name, value, d.texts)
			}
		}
	}
}

func TestBarsAreInProportion(t *testing.T) {
	var widths []float64
	for _, shape := range parse(t, Bars{Bars: []Bar{{Colour: "red", Value: 3}, {Colour: "red", Value: -1}}}.SVG(500)).shapes {
		if width, _ := strconv.ParseFloat(shape["width"], 64); shape["fill"] == "red" {
			widths = append(widths, width)
		}
	}
	if len(widths) != 2 || widths[0]/widths[1] < 2.99 || widths[0]/widths[1] > 3.01 {
		t.Errorf("the widths are %v", widths)
	}
}

func TestAxesWriteRoundTicks(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0% 10% 20% 30%":    {Unit: Percent, Most: 0.3},
		"1900 1950 2000":    {Unit: Year, Least: 1890, Most: 2030},
		"0 1,000 2,000":     {Unit: Whole, Most: 2900},
		"-8.20 -8.15 -8.10": {Least: -8.22, Most: -8.09},
		"0.1× 1× 10×":       {Unit: Tenfold, Least: -1, Most: 1},
	} {
		var labels []string
		axis.over(extent{}, 0, 300, 100).ticks(func(_ float64, label string) { labels = append(labels, label) })
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
