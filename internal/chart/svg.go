// Package chart draws data as SVG text, for the page, the report and files alike.
//
// Text and rules use currentColor, so one drawing suits light and dark pages. Every string is escaped.
package chart

import (
	"html"
	"strconv"
	"strings"
)

const fontSize = 12

// Mark is what a shape says when pointed at, and the view that a click on it opens.
type Mark struct{ Tip, Link string }

type canvas struct{ strings.Builder }

func number(v float64) string { return strconv.FormatFloat(float64(int(v*10+0.5))/10, 'f', -1, 64) }

// escape also drops what XML cannot hold.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

func newCanvas(title string, width, height float64) *canvas {
	c := &canvas{}
	c.open("svg", "xmlns", "http://www.w3.org/2000/svg", "role", "img", "aria-label", title, "width", number(width), "height", number(height),
		"viewBox", "0 0 "+number(width)+" "+number(height), "font-family", "system-ui, sans-serif", "font-size", number(fontSize), "fill", "currentColor")
	return c
}

func (c *canvas) finish() string { return c.String() + "</svg>" }

// open starts an element. Attributes come as names and values; those with no value are left out.
func (c *canvas) open(tag string, attributes ...string) {
	c.WriteString("<" + tag)
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			c.WriteString(" " + attributes[i] + `="` + escape(attributes[i+1]) + `"`)
		}
	}
	c.WriteByte('>')
}

func (c *canvas) shape(tag string, attributes ...string) {
	c.open(tag, attributes...)
	c.WriteString("</" + tag + ">")
}

// marked draws shapes that share a tooltip and a link.
func (c *canvas) marked(m Mark, draw func()) {
	c.open("g", "data-go", m.Link)
	if m.Tip != "" {
		c.WriteString("<title>" + escape(m.Tip) + "</title>")
	}
	draw()
	c.WriteString("</g>")
}

func (c *canvas) rect(x, y, width, height float64, fill, opacity string) {
	c.shape("rect", "x", number(x), "y", number(y), "width", number(max(width, 0)), "height", number(max(height, 0)), "fill", fill, "opacity", opacity)
}

func (c *canvas) circle(x, y, radius float64, fill, opacity string) {
	c.shape("circle", "cx", number(x), "cy", number(y), "r", number(radius), "fill", fill, "opacity", opacity)
}

func (c *canvas) rule(x1, y1, x2, y2 float64, opacity string) {
	c.shape("path", "d", "M"+number(x1)+" "+number(y1)+"L"+number(x2)+" "+number(y2), "stroke", "currentColor", "opacity", opacity)
}

// text is centred on y. The anchor is "", "middle" or "end".
func (c *canvas) text(x, y float64, anchor, text string, attributes ...string) {
	c.open("text", append([]string{"x", number(x), "y", number(y + fontSize*0.35), "text-anchor", anchor}, attributes...)...)
	c.WriteString(escape(text) + "</text>")
}

func (c *canvas) note(x, y float64, anchor, text string) {
	c.text(x, y, anchor, text, "opacity", "0.72", "font-size", "11")
}

// Standalone makes a drawing a file of its own, dark on white.
func Standalone(svg string) string {
	return strings.Replace(svg, ">", ` color="#1c2230"><rect width="100%" height="100%" fill="#fff"></rect>`, 1)
}
