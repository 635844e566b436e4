// Package chart draws data as SVG text, for the page, the report and files alike.
//
// Text and rules use currentColor, so one drawing suits light and dark pages. Every string is escaped.
package chart

import (
	"html"
	"strconv"
	"strings"
	"unicode"
)

const fontSize = 12

// Accent and Neutral colour the marks that belong to no topic.
const Accent, Neutral = "#3b74d4", "#8b93a1"

// palette follows Okabe and Ito's colours, then Paul Tol's, leaving out those that vanish on white or black.
var palette = []string{"#2f80c9", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8a6fd6", "#999933", "#c4506a", "#44aa99"}

// Colour returns the colour of a topic, numbered from 1. Colours repeat, so they never stand without the number.
func Colour(topic int) string { return palette[Hue(topic)] }

// Hue returns the place of a topic's colour in the palette.
func Hue(topic int) int { return (max(topic, 1) - 1) % len(palette) }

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

// Key is one entry of a legend.
type Key struct{ Name, Colour string }

// legendHeight returns the room that drawLegend takes.
func legendHeight(keys []Key, width float64) float64 { return (&canvas{}).legend(keys, width) }

// legend draws keys along the top, and returns their height.
func (c *canvas) legend(keys []Key, width float64) float64 {
	if len(keys) == 0 {
		return 0
	}
	x, y := 0.0, 8.0
	for _, key := range keys {
		name := fitted(key.Name, width-20)
		if x > 0 && x+16+textWidth(name) > width {
			x, y = 0, y+18
		}
		c.rect(x, y-5, 10, 10, key.Colour, "")
		c.text(x+15, y, "", name)
		x += 30 + textWidth(name)
	}
	return y + 14
}

// textWidth estimates it, a little generously, since the font is the reader's.
func textWidth(text string) float64 {
	width := 0.0
	for _, r := range text {
		switch {
		case r >= 0x2e80:
			width += fontSize
		case unicode.IsUpper(r) || r == 'm' || r == 'w':
			width += 0.78 * fontSize
		case strings.ContainsRune(" ,.'iljtfr", r):
			width += 0.37 * fontSize
		default:
			width += 0.63 * fontSize
		}
	}
	return width
}

// fitted shortens a text to a width.
func fitted(text string, width float64) string {
	if textWidth(text) <= width {
		return text
	}
	used := float64(fontSize)
	for at, r := range text {
		if used += textWidth(string(r)); used > width {
			return text[:at] + "…"
		}
	}
	return text
}

// Standalone makes a drawing a file of its own, dark on white.
func Standalone(svg string) string {
	return strings.Replace(svg, ">", ` color="#1c2230"><rect width="100%" height="100%" fill="#fff"></rect>`, 1)
}
