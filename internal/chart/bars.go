package chart

// Bars is a chart of horizontal bars, one under another.
type Bars struct {
	Title  string
	Axis   Axis
	Legend []Key
	Bars   []Bar
}

// Bar is a value. Behind draws a paler bar under it, Low and High a whisker, and Target a tick.
type Bar struct {
	Mark
	Label, Colour            string
	Value, Behind, Low, High float64
	Target                   *float64
}

// SVG draws the chart so many pixels wide.
func (b Bars) SVG(width float64) string {
	const row = 20
	var data extent
	labels := 0.0
	for _, bar := range b.Bars {
		if data.add(0, bar.Value, bar.Behind, bar.Low, bar.High); bar.Target != nil {
			data.add(*bar.Target)
		}
		labels = max(labels, textWidth(bar.Label))
	}
	labels = min(labels, width*0.46)
	top := legendHeight(b.Legend, width)
	bottom := top + row*float64(len(b.Bars))
	x := b.Axis.over(data, labels+8, width-18, 64)
	c := newCanvas(b.Title, width, bottom+38)
	c.legend(b.Legend, width)
	x.ticks(func(at float64, label string) {
		c.rule(at, top, at, bottom+3, "0.12")
		c.note(at, bottom+12, "middle", label)
	})
	c.note(width-2, bottom+29, "end", fitted(b.Axis.Title, width*1.08))
	zero := x.at(0)
	for i, bar := range b.Bars {
		y := top + row*(float64(i)+0.5)
		c.marked(bar.Mark, func() {
			c.rect(0, y-row/2, width, row, Neutral, "0")
			c.text(labels, y, "end", fitted(bar.Label, labels))
			if bar.Behind > 0 {
				c.rect(zero, y-7, x.at(bar.Behind)-zero, 14, Neutral, "0.35")
			}
			c.rect(min(zero, x.at(bar.Value)), y-7, max(zero, x.at(bar.Value))-min(zero, x.at(bar.Value)), 14, bar.Colour, "")
			if bar.Low < bar.High {
				c.rule(x.at(bar.Low), y, x.at(bar.High), y, "0.9")
				c.rule(x.at(bar.Low), y-3, x.at(bar.Low), y+3, "0.9")
				c.rule(x.at(bar.High), y-3, x.at(bar.High), y+3, "0.9")
			}
			if bar.Target != nil {
				c.rect(x.at(*bar.Target)-1, y-9, 2, 18, "currentColor", "")
			}
		})
	}
	c.rule(zero, top, zero, bottom, "0.45")
	return c.finish()
}
