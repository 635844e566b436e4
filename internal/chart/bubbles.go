package chart

import (
	"math"
	"slices"
)

// Bubbles is a map: circles at places in a plane, to one scale both ways.
type Bubbles struct {
	Title, XTitle, YTitle string
	Bubbles               []Bubble
}

// Bubble has an area in proportion to Share. Its Name is written where there is room.
type Bubble struct {
	Mark
	X, Y, Share         float64
	Label, Name, Colour string
}

type box struct{ x, y, width, height float64 }

func (b box) meets(o box) bool {
	return math.Abs(b.x-o.x) < (b.width+o.width)/2 && math.Abs(b.y-o.y) < (b.height+o.height)/2
}

// SVG draws the map so many pixels wide.
func (b Bubbles) SVG(width float64) string {
	height := min(max(width*0.62, 340), 560)
	radius := func(bubble Bubble) float64 { return max(math.Sqrt(bubble.Share)*min(width, height)*0.15, 3) }
	var xs, ys extent
	margin := 40.0
	for _, bubble := range b.Bubbles {
		xs.add(bubble.X, 0)
		ys.add(bubble.Y, 0)
		margin = max(margin, radius(bubble)+22)
	}
	unit := min((width-2*margin)/max(xs.most-xs.least, 1e-3), (height-2*margin)/max(ys.most-ys.least, 1e-3))
	x0, y0 := width/2-unit*(xs.least+xs.most)/2, height/2+unit*(ys.least+ys.most)/2

	c := newCanvas(b.Title, width, height)
	c.rule(0, y0, width, y0, "0.15")
	c.rule(x0, 16, x0, height, "0.15")
	c.note(width-2, y0+10, "end", b.XTitle)
	c.note(x0, 7, "middle", b.YTitle)
	var taken []box
	for _, bubble := range b.Bubbles {
		taken = append(taken, box{x0 + unit*bubble.X, y0 - unit*bubble.Y, max(1.6*radius(bubble), 16), max(1.6*radius(bubble), 14)})
	}
	for i, bubble := range b.Bubbles {
		x, y := taken[i].x, taken[i].y
		c.marked(bubble.Mark, func() {
			c.circle(x, y, radius(bubble), bubble.Colour, "0.5")
			c.text(x, y, "middle", bubble.Label, "font-weight", "600")
			name := fitted(bubble.Name, min(width/4, 190))
			for _, side := range []float64{1, -1} {
				place := box{min(max(x, textWidth(name)/2), width-textWidth(name)/2), y + side*(max(radius(bubble), 7)+8), textWidth(name), 13}
				if !slices.ContainsFunc(taken, place.meets) {
					taken = append(taken, place)
					c.note(place.x, place.y, "middle", name)
					return
				}
			}
		})
	}
	return c.finish()
}
