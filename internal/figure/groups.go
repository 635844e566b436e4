package figure

import (
	"math"
	"slices"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/say"
)

const (
	meanShare = "mean share of a document"
	// maxTopicBars keeps a group's chart readable when there are many topics.
	maxTopicBars = 20
)

var intervalHeader = []string{"Mean", "95% from", "95% to"}

func intervalCells(i protocol.Interval) []string {
	return []string{Percent(i.Mean), Percent(i.Low), Percent(i.High)}
}

func intervalText(i protocol.Interval) string {
	return Percent(i.Mean) + " (" + Percent(i.Low) + " to " + Percent(i.High) + ")"
}

func groupTitle(g protocol.Group) string { return g.Name + " (" + say.Count(g.Size, "document") + ")" }

// intervals draws a bar for each of the topics, in the order given.
func (t Topics) intervals(title string, axis chart.Axis, intervals []protocol.Interval, order []int) Figure {
	f := Figure{Title: title, Header: append([]string{"Topic"}, intervalHeader...)}
	bars := chart.Bars{Title: title, Axis: axis}
	for _, k := range order {
		bar := topicBar(t[k], intervals[k].Mean, intervalText(intervals[k]))
		bar.Low, bar.High = intervals[k].Low, intervals[k].High
		bars.Bars = append(bars.Bars, bar)
		f.AddRow(bar.Link, append([]string{bar.Label}, intervalCells(intervals[k])...)...)
	}
	f.SVG = bars.SVG
	return f
}

// Largest returns the indices of the n means farthest from zero.
func Largest(intervals []protocol.Interval, n int) []int {
	sizes := make([]float64, len(intervals))
	for k, interval := range intervals {
		sizes[k] = math.Abs(interval.Mean)
	}
	return rank.Top(sizes, n)
}

// Panels shows each group's use of the topics or, for a number or date, each topic's use along it.
func (t Topics) Panels(view *protocol.GroupsView) []Figure {
	var panels []Figure
	if view.Column.Kind != "category" {
		for _, topic := range t {
			panel := t.Across(view, topic.Number)
			panel.Title, panel.Caption = topic.Title(), ""
			panels = append(panels, panel)
		}
		return panels
	}
	axis := chart.Axis{Title: meanShare, Unit: chart.Percent}
	for _, group := range view.Groups {
		for _, usage := range group.Usage {
			axis.Most = max(axis.Most, usage.High)
		}
	}
	for _, group := range view.Groups {
		order := Largest(group.Usage, maxTopicBars)
		slices.Sort(order)
		panels = append(panels, t.intervals(groupTitle(group), axis, group.Usage, order))
	}
	return panels
}

// PanelsNote says how to read the panels, and what they leave out.
func PanelsNote(view *protocol.GroupsView) string {
	note := "A topic's mean share of each group's documents. Whiskers and bands are 95% bootstrap intervals: how far the mean would move with other such documents."
	if view.Omitted > 0 {
		note += " Not shown: the " + say.Count(view.Omitted, "smallest group") + "."
	}
	if view.Missing > 0 {
		note += " Left out: " + say.Count(view.Missing, "document") + " with no value."
	}
	return note
}

// Across shows one topic's usage in every group.
func (t Topics) Across(view *protocol.GroupsView, number int) Figure {
	topic := t[number-1]
	f := Figure{
		Title: "Usage by " + view.Column.Name, Header: append([]string{view.Column.Name, "Documents"}, intervalHeader...),
		Caption: "The topic's mean share of each group's documents, with a 95% bootstrap interval.",
	}
	title, usage := topic.Title()+" by "+view.Column.Name, chart.Axis{Title: meanShare, Unit: chart.Percent, Most: 0.01}
	bars, line := chart.Bars{Title: title, Axis: usage}, chart.Series{Colour: Colour(topic)}
	for _, group := range view.Groups {
		u := group.Usage[number-1]
		mark := chart.Mark{Tip: groupTitle(group) + ": " + intervalText(u), Link: Link("groups", "column", view.Column.Name, "group", group.Name)}
		bars.Bars = append(bars.Bars, chart.Bar{Mark: mark, Label: group.Name, Colour: line.Colour, Value: u.Mean, Low: u.Low, High: u.High})
		line.Points = append(line.Points, chart.Point{Mark: mark, X: group.Position, Y: u.Mean, Low: u.Low, High: u.High})
		f.AddRow(mark.Link, append([]string{group.Name, say.Number(group.Size)}, intervalCells(u)...)...)
	}
	if f.SVG = bars.SVG; view.Column.Kind != "category" {
		along := chart.Axis{Title: view.Column.Name}
		if n := len(view.Groups); n > 0 && view.Groups[0].Position >= 1000 && view.Groups[n-1].Position <= 2200 {
			along.Unit = chart.Year
			if view.Groups[n-1].Position-view.Groups[0].Position < 3 && view.Column.Kind == "date" {
				along.Unit = chart.Date
			}
		}
		f.SVG = chart.Plot{Title: title, X: along, Y: usage, Height: 130, Series: []chart.Series{line}}.SVG
	}
	return f
}

// Difference shows the topics that most separate two groups.
func (t Topics) Difference(view *protocol.GroupsView) Figure {
	f := t.intervals("What separates "+view.First+" from "+view.Second,
		chart.Axis{Title: "difference in mean share", Unit: chart.Percent}, view.Difference, Largest(view.Difference, 12))
	f.Caption = "Bars to the right are topics that " + view.First + " uses more. A whisker that crosses zero could be chance."
	return f
}

// Nearest shows which groups use the topics most as one group does.
func Nearest(view *protocol.GroupsView) Figure {
	f := Figure{
		Title: "Whose topics " + view.First + " resembles", Header: []string{view.Column.Name, "Overlap"},
		Caption: "Overlap is the part of two groups' mean shares that they have in common. It compares subjects, not styles.",
	}
	bars := chart.Bars{Title: f.Title, Axis: chart.Axis{Title: "overlap in mean shares", Unit: chart.Percent, Most: 1}}
	for _, other := range view.Nearest {
		link := Link("groups", "column", view.Column.Name, "group", view.First, "versus", other.Word)
		bars.Bars = append(bars.Bars, chart.Bar{Mark: chart.Mark{Tip: other.Word + ": " + Percent(other.Weight), Link: link}, Label: other.Word, Colour: chart.Accent, Value: other.Weight})
		f.AddRow(link, other.Word, Percent(other.Weight))
	}
	f.SVG = bars.SVG
	return f
}
