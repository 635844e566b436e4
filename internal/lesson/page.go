package lesson

import (
	"maps"
	"net/url"
	"strconv"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// page is a lesson being written, a block at a time.
type page struct {
	protocol.LessonView
	values    url.Values
	width     float64
	questions int
}

// section starts a block with some paragraphs.
func (p *page) section(heading string, paragraphs ...string) {
	p.Blocks = append(p.Blocks, protocol.Block{Heading: heading, Markup: prose(paragraphs...)})
}

func (p *page) block() *protocol.Block { return &p.Blocks[len(p.Blocks)-1] }

func (p *page) outcome(paragraphs ...string) { p.block().Outcome += prose(paragraphs...) }

// link returns the address with one parameter changed.
func (p *page) link(name, value string) string {
	values := maps.Clone(p.values)
	values.Set(name, value)
	return "#" + values.Encode()
}

func (p *page) wide(f figure.Figure) { p.draw(f, false, p.width) }

func (p *page) halves(figures ...figure.Figure) {
	width := p.width
	if width >= protocol.TwoColumns {
		width = (width - protocol.ColumnGap) / 2
	}
	for _, f := range figures {
		p.draw(f, true, width)
	}
}

func (p *page) draw(f figure.Figure, half bool, width float64) {
	drawing := protocol.Drawing{Title: f.Title, Caption: f.Caption, SVG: f.SVG(width), Half: half, Header: f.Header}
	for _, row := range f.Rows {
		drawing.Rows = append(drawing.Rows, row.Cells)
	}
	p.block().Drawings = append(p.block().Drawings, drawing)
}

// question asks for a prediction, and explains the right option once any has been chosen.
func (p *page) question(prompt string, options []string, right int, explanation string) {
	if p.questions++; p.questions == 1 {
		p.section("Predict, then check")
	}
	q := &protocol.Question{Control: protocol.Control{Kind: protocol.Choices, Name: "q" + strconv.Itoa(p.questions), Label: prompt, Options: options}}
	if q.Value = p.oneOf(q.Name, "", options); q.Value != "" {
		q.Right, q.Verdict = q.Value == options[right], explanation
	}
	p.Blocks = append(p.Blocks, protocol.Block{Question: q})
}

// nth numbers something from 1, as the lessons do.
func nth(noun string, index int) string { return noun + " " + strconv.Itoa(index+1) }

func headings(first, noun string, n int) []string {
	all := []string{first}
	for i := range n {
		all = append(all, nth(noun, i))
	}
	return all
}

func fixedAll(values []float64, decimals int) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = figure.Fixed(value, decimals)
	}
	return cells
}
