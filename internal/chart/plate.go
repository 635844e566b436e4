package chart

import "math"

// Plates is a graphical model: nodes, arrows between them, and plates around the nodes that repeat.
// Places are on a sheet of plateWidth by plateHeight, which is stretched to fit.
type Plates struct {
	Title  string
	Nodes  []Node
	Arrows [][2]int
	Plates []Plate
}

// Node is a variable. A Fixed one has no circle.
type Node struct {
	Mark
	X, Y                         float64
	Label                        string
	Fixed, Observed, Lit, Chosen bool
}

// Plate is a box with a label in its corner.
type Plate struct {
	X, Y, Width, Height float64
	Label               string
}

const plateWidth, plateHeight, nodeRadius = 330, 250, 25

// SVG draws the diagram so many pixels wide.
func (p Plates) SVG(width float64) string {
	stretch := min(width/plateWidth, 1.35)
	c := newCanvas(p.Title, width, plateHeight)
	for _, plate := range p.Plates {
		c.shape("rect", "x", number(plate.X*stretch), "y", number(plate.Y), "width", number(plate.Width*stretch), "height", number(plate.Height),
			"rx", "8", "fill", "none", "stroke", "currentColor", "opacity", "0.35")
		c.note(plate.X*stretch+7, plate.Y+plate.Height-11, "", plate.Label)
	}
	for _, arrow := range p.Arrows {
		from, to := p.Nodes[arrow[0]], p.Nodes[arrow[1]]
		dx, dy := (to.X-from.X)*stretch, to.Y-from.Y
		dx, dy = dx/math.Hypot(dx, dy), dy/math.Hypot(dx, dy)
		x, y := to.X*stretch-dx*(nodeRadius+2), to.Y-dy*(nodeRadius+2)
		c.rule(from.X*stretch+dx*from.radius(), from.Y+dy*from.radius(), x, y, "0.8")
		c.rule(x-7*dx+4*dy, y-7*dy-4*dx, x, y, "0.8")
		c.rule(x-7*dx-4*dy, y-7*dy+4*dx, x, y, "0.8")
	}
	for _, node := range p.Nodes {
		c.marked(node.Mark, func() { c.node(node, node.X*stretch) })
	}
	return c.finish()
}

func (n Node) radius() float64 {
	if n.Fixed {
		return 13
	}
	return nodeRadius
}

func (c *canvas) node(n Node, x float64) {
	fill, shade, stroke, weight := Neutral, "0", "currentColor", "1"
	if n.Observed {
		shade = "0.3"
	}
	if n.Lit {
		fill, shade = Colour(2), "0.6"
	}
	if n.Chosen {
		stroke, weight = Accent, "3"
	} else if n.Fixed {
		stroke = ""
	}
	c.shape("circle", "cx", number(x), "cy", number(n.Y), "r", number(n.radius()), "fill", fill, "fill-opacity", shade, "stroke", stroke, "stroke-width", weight)
	c.text(x, n.Y, "middle", n.Label)
}
