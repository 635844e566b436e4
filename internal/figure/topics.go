package figure

import (
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// Words shows a topic's words against their use in the whole corpus.
func (t Topics) Words(view *protocol.TopicView) Figure {
	topic := t[view.Topic-1]
	f := Figure{
		Title: "Words of topic " + strconv.Itoa(topic.Number), Header: []string{"Word", "Probability", "Tokens in topic", "Tokens in corpus"},
		Caption: "A bar that fills its grey one is a word that belongs to this topic alone. The percentage is the word's probability in the topic.",
	}
	bars := chart.Bars{Title: f.Title, Axis: chart.Axis{Title: "tokens (uses of the word)"},
		Legend: []chart.Key{{Name: "in this topic", Colour: Colour(topic)}, {Name: "in the corpus", Colour: chart.Neutral + "66"}}}
	for _, w := range view.Words {
		probability, own, all := Fixed(100*w.Probability, 2)+"%", say.Number(int(w.InTopic+0.5)), say.Number(int(w.InCorpus+0.5))
		bars.Bars = append(bars.Bars, chart.Bar{
			Mark:  chart.Mark{Tip: w.Word + ": " + own + " of its " + all + " tokens; probability " + probability, Link: WordLink(w.Word)},
			Label: say.Clip(w.Word, 24) + "  " + probability, Colour: Colour(topic), Value: w.InTopic, Behind: w.InCorpus,
		})
		f.AddRow(WordLink(w.Word), w.Word, probability, own, all)
	}
	f.SVG = bars.SVG
	return f
}

// Shares shows how something is divided among topics.
func (t Topics) Shares(title, axis string, shares []protocol.Scored) Figure {
	f := Figure{Title: title, Header: []string{"Topic", axis}}
	bars := chart.Bars{Title: title, Axis: chart.Axis{Title: axis, Unit: chart.Percent}}
	for _, share := range shares {
		topic := t[share.Topic-1]
		bars.Bars = append(bars.Bars, topicBar(topic, share.Score, Percent(share.Score)))
		f.AddRow(TopicLink(topic.Number), topic.Title(), Percent(share.Score))
	}
	f.SVG = bars.SVG
	return f
}

// Usage shows every topic's share of the corpus.
func (t Topics) Usage() Figure {
	shares := make([]protocol.Scored, len(t))
	for k, topic := range t {
		shares[k] = protocol.Scored{Topic: topic.Number, Score: topic.Usage}
	}
	return t.Shares("Usage of the topics", "share of all tokens", shares)
}

// Map places topics with similar words near each other.
func (t Topics) Map(view *protocol.MapView) Figure {
	f := Figure{
		Title: "Map of the topics", Header: []string{"Topic", "Usage", "First coordinate", "Second coordinate"},
		Caption: "Topics with similar words lie close together, and area shows usage. Distances are Jensen-Shannon divergences, flattened to two principal coordinates; the directions mean nothing.",
	}
	bubbles := chart.Bubbles{Title: f.Title, XTitle: "coordinate 1", YTitle: "coordinate 2"}
	for k, topic := range t {
		f.AddRow(TopicLink(topic.Number), topic.Title(), Percent(topic.Usage), Fixed(view.X[k], 3), Fixed(view.Y[k], 3))
		if topic.Unused { // they are all alike, so their numbers would be printed over each other
			continue
		}
		bubbles.Bubbles = append(bubbles.Bubbles, chart.Bubble{
			Mark: topicBar(topic, 0, Percent(topic.Usage)+" of tokens").Mark, X: view.X[k], Y: view.Y[k], Share: topic.Usage,
			Label: strconv.Itoa(topic.Number), Name: topic.Name(), Colour: Colour(topic),
		})
	}
	if unused := len(t) - len(bubbles.Bubbles); unused > 0 {
		f.Caption += " Not shown: " + say.Count(unused, "unused topic") + "."
	}
	f.SVG = bubbles.SVG
	return f
}

// Heat shows documents by topics. A row of several documents links to a closer look, in the same order.
func (t Topics) Heat(view *protocol.HeatView, order string) Figure {
	f := Figure{Title: "Documents by topics", Header: []string{"Documents"}, Caption: "Each row is a document, and sums to 100%."}
	heat := chart.Heat{Title: f.Title, ColumnTitle: "topic", ScaleTitle: "share of the document"}
	for _, topic := range t {
		label := strconv.Itoa(topic.Number)
		if f.Header = append(f.Header, label); len(t) <= 12 {
			label = topic.Title()
		}
		heat.Columns = append(heat.Columns, chart.Heading{Mark: chart.Mark{Tip: say.Clip(topic.Title(), 36), Link: TopicLink(topic.Number)}, Label: label})
	}
	for _, row := range view.Rows {
		link := DocumentLink(row.Document)
		if row.Document == 0 {
			link = Link("documents", "order", order, "first", strconv.Itoa(row.First), "end", strconv.Itoa(row.End))
			f.Caption = "Each row is the mean of about " + say.Count(row.End-row.First, "document") + ", and sums to 100%."
		}
		heat.Rows = append(heat.Rows, chart.HeatRow{Heading: chart.Heading{Mark: chart.Mark{Tip: say.Clip(row.Label, 48), Link: link}, Label: row.Label}, Shares: row.Shares})
		cells := []string{row.Label}
		for _, share := range row.Shares {
			cells = append(cells, Percent(share))
		}
		f.AddRow(link, cells...)
	}
	f.SVG = heat.SVG
	return f
}
