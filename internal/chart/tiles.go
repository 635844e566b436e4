package chart

import (
	"math"
	"slices"
	"strconv"
)

// Tiles is a row of small pictures that wraps. Each shows a distribution as a square grid or, if Side is 0, as columns.
type Tiles struct {
	Title string
	Side  int
	Tiles []Tile
}

// Tile is one distribution.
type Tile struct {
	Mark
	Label, Colour string
	Values        []float64
}

// SVG draws the tiles so many pixels wide.
func (t Tiles) SVG(width float64) string {
	across := 10
	if width < 560 || t.Side == 0 {
		across = 5
	}
	pitch := min(width/float64(across), 120)
	tall, highest := pitch-8, 0.0
	if t.Side == 0 {
		across = max(min(across, len(t.Tiles)), 2)
		pitch = width / float64(across)
		tall = pitch * 0.7
		for _, tile := range t.Tiles {
			highest = max(highest, slices.Max(tile.Values))
		}
		highest = math.Ceil(highest*4) / 4
	}
	size := pitch - 8
	c := newCanvas(t.Title, width, (tall+24)*float64((len(t.Tiles)+across-1)/across))
	for i, tile := range t.Tiles {
		x, y := pitch*float64(i%across), (tall+24)*float64(i/across)
		c.marked(tile.Mark, func() {
			c.rect(x, y, size, tall, Neutral, "0.12")
			c.note(x+size/2, y+tall+10, "middle", fitted(tile.Label, pitch))
			for v, value := range tile.Values {
				if cell := size / float64(max(t.Side, 1)); t.Side > 0 {
					shade := value / max(slices.Max(tile.Values), 1/float64(t.Side))
					c.rect(x+cell*float64(v%t.Side), y+cell*float64(v/t.Side), cell, cell, tile.Colour, strconv.FormatFloat(shade, 'f', 2, 64))
					continue
				}
				column := size / float64(len(tile.Values))
				c.rect(x+column*float64(v), y+tall*(1-value/highest), column*0.85, tall*value/highest, tile.Colour, "")
			}
		})
	}
	return c.finish()
}
