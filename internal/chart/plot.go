package chart

import (
	"cmp"
	"strings"
)

// Plot draws series against two axes.
type Plot struct {
	Title  string
	X, Y   Axis
	Height float64
	Series []Series
	Zones  []Zone
}

// Style is how a series is drawn.
type Style int

// The styles. A column reaches from a point's Low to its High along the x axis.
const (
	Line Style = iota
	Dashed
	Dots
	Columns
)

// Series is points in one colour. It is in the legend if it has a name.
type Series struct {
	Name, Colour string
	Style        Style
	Points       []Point
}

// Point is a value. On a line, Low and High bound a band around it.
type Point struct {
	Mark
	X, Y, Low, High float64
}

// Zone shades a stretch of the x axis.
type Zone struct {
	From, To float64
	Label    string
}

func (p Plot) extents() (xs, ys extent, legend []Key) {
	for _, s := range p.Series {
		if s.Name != "" {
			legend = append(legend, Key{s.Name, s.Colour})
		}
		for _, point := range s.Points {
			xs.add(point.X)
			ys.add(point.Y)
			if s.Style == Columns {
				xs.add(point.Low, point.High)
				ys.add(0)
			} else if point.Low < point.High {
				ys.add(point.Low, point.High)
			}
		}
	}
	for _, zone := range p.Zones {
		xs.add(zone.From, zone.To)
	}
	return xs, ys, legend
}

// SVG draws the plot so many pixels wide.
func (p Plot) SVG(width float64) string {
	xs, ys, legend := p.extents()
	top := legendHeight(legend, width) + 24
	bottom := top + cmp.Or(p.Height, 180)
	y, left := p.Y.over(ys, bottom, top, 44).rounded(), 0.0
	y.ticks(func(_ float64, label string) { left = max(left, textWidth(label)+6) })
	x := p.X.over(xs, left+6, width-18, 70)

	c := newCanvas(p.Title, width, bottom+40)
	c.legend(legend, width)
	c.note(0, top-17, "", fitted(p.Y.Title, width))
	c.note(width-2, bottom+31, "end", fitted(p.X.Title, width))
	for _, zone := range p.Zones {
		c.rect(x.at(zone.From)-4, top, x.at(zone.To)-x.at(zone.From)+8, bottom-top, Neutral, "0.16")
		middle := min(max(x.at((zone.From+zone.To)/2), left+textWidth(zone.Label)/2), width-textWidth(zone.Label)/2)
		c.note(middle, top+10, "middle", zone.Label)
	}
	y.ticks(func(at float64, label string) {
		c.rule(left, at, width-14, at, "0.12")
		c.note(left-4, at, "end", label)
	})
	x.ticks(func(at float64, label string) {
		c.rule(at, bottom, at, bottom+4, "0.45")
		c.note(at, bottom+14, "middle", label)
	})
	c.rule(left, bottom, width-14, bottom, "0.45")
	for _, s := range p.Series {
		c.series(s, x, y)
	}
	return c.finish()
}

func (c *canvas) series(s Series, x, y scale) {
	if s.Style == Line || s.Style == Dashed {
		c.curve(s, x, y)
	}
	for _, p := range s.Points {
		if p.Tip == "" && len(s.Points) > 1 && s.Style <= Dashed {
			continue
		}
		c.marked(p.Mark, func() {
			if s.Style == Columns {
				c.rect(x.at(p.Low)+0.5, y.at(p.Y), max(x.at(p.High)-x.at(p.Low)-1, 0.5), y.at(0)-y.at(p.Y), s.Colour, "0.75")
				return
			}
			c.circle(x.at(p.X), y.at(p.Y), 8, s.Colour, "0")
			if s.Style == Dots || len(s.Points) <= 30 {
				c.circle(x.at(p.X), y.at(p.Y), 3.5, s.Colour, "")
			}
		})
	}
}

func (c *canvas) curve(s Series, x, y scale) {
	var line, highs, lows []string
	pair := func(a, b float64) string { return number(x.at(a)) + "," + number(y.at(b)) }
	banded := false
	for _, p := range s.Points {
		low, high := p.Y, p.Y
		if p.Low < p.High {
			low, high, banded = p.Low, p.High, true
		}
		line, highs, lows = append(line, pair(p.X, p.Y)), append(highs, pair(p.X, high)), append([]string{pair(p.X, low)}, lows...)
	}
	if banded {
		c.shape("polygon", "points", strings.Join(append(highs, lows...), " "), "fill", s.Colour, "opacity", "0.22")
	}
	c.shape("polyline", "points", strings.Join(line, " "), "fill", "none", "stroke", s.Colour, "stroke-width", "2",
		"stroke-linejoin", "round", "stroke-dasharray", map[Style]string{Dashed: "5 4"}[s.Style])
}
