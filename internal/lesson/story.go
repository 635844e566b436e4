package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/generate"
)

const storyLength = 12

// The nodes of the plate diagram.
const (
	nodeAlpha = iota
	nodeShares
	nodeTopic
	nodeWord
	nodeTopics
	nodeEta
)

var nodes = []struct {
	chart.Node
	explanation string
}{
	{chart.Node{X: 14, Y: 62, Label: "α", Fixed: true}, "Alpha is the prior on shares. A small one gives each document few topics; a large one gives it all of them."},
	{chart.Node{X: 92, Y: 62, Label: "shares"}, "Each document has its own shares: a probability for every topic. They are hidden."},
	{chart.Node{X: 184, Y: 62, Label: "topic"}, "Each position in a document gets one topic, drawn from the document's shares. It is hidden."},
	{chart.Node{X: 272, Y: 62, Label: "word", Observed: true}, "The word is drawn from its position's topic. It is shaded because words are all that we ever see."},
	{chart.Node{X: 272, Y: 195, Label: "topics"}, "A topic is a probability for every word. All documents use the same topics. They are hidden."},
	{chart.Node{X: 184, Y: 195, Label: "η", Fixed: true}, "Eta is the prior on topics. A small one gives each topic few words; a large one makes all topics alike."},
}

func (p *page) smallModel(leastTopics int) generate.Prior {
	topics := p.whole(protocol.Slider, "topics", "Topics", 2, leastTopics, 5)
	words := p.whole(protocol.Slider, "words", "Words", 10, 2, 16)
	return generate.Prior{Words: words, Alpha: slices.Repeat([]float64{p.prior("alpha", "Alpha (α)", 2)}, topics), Eta: p.prior("eta", "Eta (η)", 2)}
}

func story(p *page) error {
	p.section("", "LDA is a story about how documents get written. Nobody writes this way. But if we pretend so, we can run the story backwards, from words to topics.",
		`First make some <strong>topics</strong>. Then, for each document, pick its <strong>shares</strong> of them. For each position in it, draw a topic from the shares and a word from that topic.`,
		"$$topics_k ∼ Dirichlet ( η ) , ; shares_d ∼ Dirichlet ( α ) , ; topic ∼ shares_d , ; word ∼ topics_topic")
	prior, s := p.smallModel(1), p.seed(3) // a document that uses both topics
	writeDocument(p, prior, s)
	if err := forwardSamples(p, prior, s); err != nil {
		return err
	}
	p.question("Shuffle a document's words. Does the story now find it more or less likely?", []string{"More", "Less", "The same"}, 2,
		"Every position is drawn alike, so order carries nothing. That is why a table of counts is all that LDA needs.")
	p.question("With 10 words, set eta to 0.05. What is the exact chance that the first word is word 1?", []string{"Below 1/10", "1/10", "Above 1/10"}, 1,
		"Each drawn topic is now lopsided, but no word is favoured before the topics are drawn. Move the slider: the ticks stay put.")
	p.question("Can one word come from two different topics in the same document?", []string{"Yes", "No"}, 0,
		"Topics belong to positions, not to words. Write the document to its end under a few seeds, and look for one word with two topics.")
	return nil
}

// writeDocument tells the story up to a step: the topics, the shares, then a topic and a word for each position.
func writeDocument(p *page, prior generate.Prior, s seed) {
	p.section("Write a document")
	step := p.whole(protocol.Stepper, "step", "Step", 1, 1, 2+2*storyLength)
	topics, shares, random := prior.DrawTopics(s.stream(1)), prior.DrawShares(s.stream(2)), s.stream(3)
	lit, narration := nodeTopics, "Draw the topics. Each gives every word a probability."
	picture := tiles("The topics", "Each column is a word's probability, from word 1 on the left.", "topic", "word", 0, topics, topicColour)
	if step == 2 {
		lit, narration = nodeShares, "Draw this document's shares of the topics."
		picture = distribution("The document's shares", "topic", shares, topicColour, -1)
	}
	var written strings.Builder
	for position := range storyLength {
		topic, word := generate.DrawWord(random, topics, shares)
		switch topicStep := 3 + 2*position; {
		case step < topicStep:
			written.WriteString(`<span class="slot"></span> `)
		case step == topicStep:
			lit, narration = nodeTopic, fmt.Sprintf("Position %d: draw a topic from the shares. It is topic %d.", position+1, topic+1)
			picture = distribution("The document's shares", "topic", shares, topicColour, topic)
			fmt.Fprintf(&written, `<span class="slot tint hue%d">?<sub>%d</sub></span> `, chart.Hue(topic+1), topic+1)
		default:
			lit, narration = nodeWord, fmt.Sprintf("Position %d: draw a word from topic %d. It is word %d.", position+1, topic+1, word+1)
			picture = distribution(nth("Topic", topic), "word", topics[topic], func(int) string { return topicColour(topic) }, word)
			fmt.Fprintf(&written, `<span class="slot tint hue%d">w%d<sub>%d</sub></span> `, chart.Hue(topic+1), word+1, topic+1)
		}
	}
	p.outcome("<strong>"+narration+"</strong>", written.String())
	plates(p, lit, picture)
}

func plates(p *page, lit int, beside figure.Figure) {
	diagram := chart.Plates{
		Title: "Plate diagram of LDA", Arrows: [][2]int{{nodeAlpha, nodeShares}, {nodeShares, nodeTopic}, {nodeTopic, nodeWord}, {nodeTopics, nodeWord}, {nodeEta, nodeTopics}},
		Plates: []chart.Plate{
			{X: 52, Y: 8, Width: 274, Height: 132, Label: "each document"}, {X: 146, Y: 22, Width: 168, Height: 92, Label: "each position"},
			{X: 222, Y: 158, Width: 104, Height: 88, Label: "each topic"},
		},
	}
	var names []string
	for _, node := range nodes {
		names = append(names, node.Label)
	}
	chosen := p.oneOf("node", names[lit], names)
	for i, node := range nodes {
		node.Lit, node.Chosen, node.Mark = i == lit, node.Label == p.values.Get("node"), chart.Mark{Tip: node.explanation, Link: p.link("node", node.Label)}
		diagram.Nodes = append(diagram.Nodes, node.Node)
	}
	p.halves(figure.Figure{Title: "The story as a diagram", SVG: diagram.SVG, Caption: "An arrow means “is drawn from”. A box repeats. The lit node is the one just drawn."}, beside)
	p.section("")
	p.add(protocol.Control{Kind: protocol.Choices, Name: "node", Label: "Explain a node", Value: chosen, Options: names})
	p.outcome(nodes[slices.Index(names, chosen)].explanation)
}

func forwardSamples(p *page, prior generate.Prior, s seed) error {
	p.section("Tell it many times", "Run the whole story again and again, with new topics and shares each time, and note only the first position. The bars count what came up. The ticks are the exact probabilities, which the bars approach as the samples grow.")
	samples := p.whole(protocol.Number, "samples", "Samples", 100, 1, 5000)
	before, _, err := prior.Exact(nil)
	if err != nil {
		return err
	}
	exact, counts, random := before.Next(0), map[[2]int]float64{}, s.stream(4)
	for range samples {
		topic, word := generate.DrawWord(random, prior.DrawTopics(random), prior.DrawShares(random))
		counts[[2]int{topic, word}] += 1 / float64(samples)
	}
	words, topics, pairs := newComparison("The word", ""), newComparison("The topic", ""), newComparison("The word and its topic", "")
	topicSampled, topicExact := make([]float64, len(exact)), make([]float64, len(exact))
	for w := range prior.Words {
		var sampled, chance float64
		for k := range exact {
			count := counts[[2]int{k, w}]
			pairs.add(nth("word", w)+", "+nth("topic", k), topicColour(k), count, &exact[k][w])
			sampled, chance, topicSampled[k], topicExact[k] = sampled+count, chance+exact[k][w], topicSampled[k]+count, topicExact[k]+exact[k][w]
		}
		words.add(nth("word", w), chart.Neutral, sampled, &chance)
	}
	for k := range exact {
		topics.add(nth("topic", k), topicColour(k), topicSampled[k], &topicExact[k])
	}
	p.halves(words.figure(), topics.figure())
	p.wide(pairs.figure())
	return nil
}
