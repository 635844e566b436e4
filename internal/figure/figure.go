// Package figure turns a study's summaries into captioned charts, each with its numbers as a table.
// The page and the report show the same figures.
package figure

import (
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/protocol"
)

// Figure is a chart with what a reader needs beside it.
type Figure struct {
	Title, Caption string
	// SVG draws it so many pixels wide.
	SVG    func(width float64) string
	Header []string
	Rows   []Row
}

// Row is a line of a figure's table. Link, if set, belongs to its first cell.
type Row struct {
	Link  string
	Cells []string
}

// AddRow adds a line to the table. The link may be "".
func (f *Figure) AddRow(link string, cells ...string) { f.Rows = append(f.Rows, Row{link, cells}) }

// Fixed writes a number with so many decimals.
func Fixed(value float64, decimals int) string { return strconv.FormatFloat(value, 'f', decimals, 64) }

// Percent writes a share with one decimal.
func Percent(share float64) string { return Fixed(100*share, 1) + "%" }

// Topics is a fit's topics, in the order of their numbers.
type Topics []protocol.TopicSummary

// Colour returns a topic's colour, which is grey if it is unused.
func Colour(topic protocol.TopicSummary) string {
	if topic.Unused {
		return chart.Neutral
	}
	return chart.Colour(topic.Number)
}

func topicBar(topic protocol.TopicSummary, value float64, detail string) chart.Bar {
	return chart.Bar{
		Mark:  chart.Mark{Tip: topic.Title() + ": " + detail, Link: TopicLink(topic.Number)},
		Label: topic.Title(), Colour: Colour(topic), Value: value,
	}
}
