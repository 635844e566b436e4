package chart

import (
	"strings"
	"unicode"
)

// Key is one entry of a legend.
type Key struct{ Name, Colour string }

// legendHeight returns the room that a legend takes.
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
