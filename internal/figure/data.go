package figure

import (
	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// Lengths shows how long the documents are.
func Lengths(view *protocol.DataView) Figure {
	f := Figure{
		Title: "Document lengths", Header: []string{"Tokens", "Documents"},
		Caption: "A token is one counted use of a word. The shortest document has " + say.Number(view.Shortest) + ", the median " + say.Number(view.Median) + " and the longest " + say.Number(view.Longest) + ".",
	}
	columns := chart.Series{Colour: chart.Accent, Style: chart.Columns}
	for _, bin := range view.Lengths {
		span := say.Number(int(bin.From)) + " to " + say.Number(int(bin.To)-1)
		columns.Points = append(columns.Points, chart.Point{Mark: chart.Mark{Tip: span + " tokens: " + say.Count(int(bin.Value), "document")}, X: bin.From, Y: bin.Value, Low: bin.From, High: bin.To})
		f.AddRow("", span, say.Number(int(bin.Value)))
	}
	f.SVG = chart.Plot{Title: f.Title, X: chart.Axis{Title: "tokens", Unit: chart.Whole}, Y: chart.Axis{Title: "documents", Unit: chart.Whole}, Height: 120, Series: []chart.Series{columns}}.SVG
	return f
}
