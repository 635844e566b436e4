package chart

import (
	"strconv"
)

// Accent and Neutral colour the marks that belong to no topic.
const Accent, Neutral = "#3b74d4", "#8b93a1"

// palette follows Okabe and Ito's colours, then Paul Tol's, leaving out those that vanish on white or black.
var palette = []string{"#2f80c9", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8a6fd6", "#999933", "#c4506a", "#44aa99"}

// Colour returns the colour of a topic, numbered from 1. Colours repeat, so they never stand without the number.
func Colour(topic int) string { return palette[Hue(topic)] }

// Hue returns the place of a topic's colour in the palette.
func Hue(topic int) int { return (max(topic, 1) - 1) % len(palette) }

// HueStyles returns the CSS classes by which the page tints text as the charts colour a topic.
func HueStyles() (css string) {
	for hue, colour := range palette {
		css += ".hue" + strconv.Itoa(hue) + " { --hue: " + colour + "; }\n"
	}
	return css
}
