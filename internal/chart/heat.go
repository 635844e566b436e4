package chart

import (
	"math"
	"strconv"
	"strings"
)

// Heat is a grid of shares, darker where they are larger.
type Heat struct {
	Title, ColumnTitle, ScaleTitle string
	Columns                        []Heading
	Rows                           []HeatRow
}

// Heading labels a column.
type Heading struct {
	Mark
	Label string
}

// HeatRow is one row. A cell's tooltip joins its row's and its column's, and its link is the row's.
type HeatRow struct {
	Heading
	Shares []float64
}

func opacity(share float64) string { return strconv.FormatFloat(0.04+0.96*share, 'f', 2, 64) }

// SVG draws the grid so many pixels wide.
func (h Heat) SVG(width float64) string {
	const top = 74
	labels, largest := 0.0, 0.01
	for _, row := range h.Rows {
		labels = max(labels, textWidth(row.Label))
		for _, share := range row.Shares {
			largest = max(largest, share)
		}
	}
	labels = math.Ceil(min(max(labels, textWidth(h.ColumnTitle)), width*0.28)) + 8
	cellWidth, cellHeight := min((width-labels-8)/float64(len(h.Columns)), 110), min(max(640/float64(len(h.Rows)), 7), 22)
	c := newCanvas(h.Title, width, top+cellHeight*float64(len(h.Rows))+8)

	x := Axis{Unit: Percent, Most: largest}.over(extent{}, labels, min(labels+220, width-16), 60).rounded()
	c.note(labels, 6, "", h.ScaleTitle)
	for i := range 20 {
		c.rect(x.lo+(x.hi-x.lo)*float64(i)/20, 15, (x.hi-x.lo)/20, 9, Accent, opacity((float64(i)+0.5)/20))
	}
	x.ticks(func(at float64, label string) { c.note(at, 34, "middle", label) })

	c.note(labels-8, top-10, "end", h.ColumnTitle)
	for k, column := range h.Columns {
		if k%int(math.Ceil(22/cellWidth)) == 0 {
			label := fitted(column.Label, cellWidth-4)
			if cellWidth < 60 {
				label, _, _ = strings.Cut(column.Label, " ")
			}
			c.marked(column.Mark, func() { c.text(labels+cellWidth*(float64(k)+0.5), top-10, "middle", label) })
		}
	}
	lastLabel, lastY := "", 0.0
	for r, row := range h.Rows {
		y := top + cellHeight*float64(r)
		c.marked(row.Mark, func() {
			if row.Label != lastLabel && y-lastY >= 13 {
				lastLabel, lastY = row.Label, y
				c.note(labels-8, y+cellHeight/2, "end", fitted(row.Label, labels-8))
			}
			for k, share := range row.Shares {
				c.open("rect", "x", number(labels+cellWidth*float64(k)), "y", number(y), "width", number(cellWidth-min(1, cellWidth/8)),
					"height", number(cellHeight-0.6), "fill", Accent, "opacity", opacity(share/x.most))
				c.WriteString("<title>" + escape(row.Tip+" · "+h.Columns[k].Tip+": "+strconv.FormatFloat(100*share, 'f', 1, 64)) + "%</title></rect>")
			}
		})
	}
	return c.finish()
}
