package chart

import (
	"math"
	"strconv"
)

// Triangle shows mixes of three things as points: the nearer a corner, the more of it.
type Triangle struct {
	Title   string
	Corners [3]string
	Colour  string
	Points  [][]float64
}

// SVG draws the triangle so many pixels wide.
func (t Triangle) SVG(width float64) string {
	side := min(width-24, 340)
	left, top := (width-side)/2, 24.0
	bottom := top + side*math.Sqrt(3)/2
	c := newCanvas(t.Title, width, bottom+26)
	c.rule(left, bottom, left+side, bottom, "0.4")
	c.rule(left, bottom, left+side/2, top, "0.4")
	c.rule(left+side, bottom, left+side/2, top, "0.4")
	c.text(left+side/2, top-13, "middle", t.Corners[0])
	c.text(left-8, bottom+15, "", t.Corners[1])
	c.text(left+side+8, bottom+15, "end", t.Corners[2])
	for _, p := range t.Points {
		tip := ""
		for i, share := range p {
			tip += t.Corners[i] + ": " + strconv.FormatFloat(share, 'f', 2, 64) + "  "
		}
		c.marked(Mark{Tip: tip}, func() { c.circle(left+side*(p[0]/2+p[2]), bottom-(bottom-top)*p[0], 3, t.Colour, "0.55") })
	}
	return c.finish()
}
