package lesson

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/lda/generate"
)

const triangleDraws, tileDraws = 250, 10

func priors(p *page) {
	p.section("", "Shares and topics are both lists of probabilities that sum to 1. The <strong>Dirichlet</strong> distribution draws such lists, and one number sets its mood. Below 1 it favours lists with a few large entries. At 1 all lists are equally likely. Above 1 it favours even ones.",
		"$$p ( x_1 , x_2 , x_3 ) ∝ <msup><mrow> ( x_1 x_2 x_3 ) </mrow><mrow> α − 1 </mrow></msup>")
	s := p.seed(1)

	p.section("Alpha: how many topics a document mixes")
	three := generate.Prior{Alpha: slices.Repeat([]float64{p.prior("alpha", "Alpha (α)", 1)}, 3)}
	shares, random := make([][]float64, triangleDraws), s.stream(1)
	for d := range shares {
		shares[d] = three.DrawShares(random)
	}
	p.outcome("A document's largest topic takes <strong>" + figure.Percent(meanLargest(shares)) + "</strong> of it, on average. An even split would be 33.3%.")
	p.halves(triangle("document", "topic", shares), tiles("The first ten documents", "Each column is the share of one of the three topics.", "document", "topic", 0, shares[:tileDraws], accent))

	p.section("Eta: how many words a topic uses")
	eta := p.prior("eta", "Eta (η)", 0.1)
	draw := func(words int) [][]float64 {
		return generate.Prior{Alpha: make([]float64, triangleDraws), Eta: eta, Words: words}.DrawTopics(s.stream(2))
	}
	topics := draw(10)
	p.outcome("Of ten words, a topic's likeliest takes <strong>" + figure.Percent(meanLargest(topics)) + "</strong>, on average. An even split would be 10%.")
	p.halves(triangle("topic", "word", draw(3)), tiles("Ten topics over ten words", "Each column is the probability of one word.", "topic", "word", 0, topics[:tileDraws], topicColour))

	p.question("Where do the documents go as alpha falls towards 0.01?", []string{"To the centre", "To the corners", "They spread evenly"}, 1,
		"A corner is a document about one topic. With a tiny alpha, LDA is close to a clustering of the documents.")
	p.question("What happens to the average share of topic 1 as alpha grows?", []string{"It rises", "It falls", "It stays at 1/3"}, 2,
		"The cloud shrinks, but its centre never moves. An alpha that is the same for all topics sets the spread, not the mean.")
	p.question("You want topics that can be told apart by a few words. Which eta suits?", []string{"0.05", "1", "50"}, 0,
		"At 50 every topic is nearly flat, and so nearly the same. Real vocabularies have thousands of words, and fitted etas are mostly well below 1.")
}

func meanLargest(draws [][]float64) (mean float64) {
	for _, draw := range draws {
		mean += slices.Max(draw) / float64(len(draws))
	}
	return mean
}

func triangle(noun, part string, draws [][]float64) figure.Figure {
	f := figure.Figure{
		Title: "250 " + noun + "s over three " + part + "s", Header: headings(noun, part, 3),
		Caption: "Each dot is a " + noun + ". The nearer it lies to a corner, the more it has of that " + part + ".",
	}
	for i, draw := range draws {
		f.AddRow("", append([]string{nth(noun, i)}, fixedAll(draw, 3)...)...)
	}
	f.SVG = chart.Triangle{Title: f.Title, Corners: [3]string(f.Header[1:]), Colour: chart.Accent, Points: draws}.SVG
	return f
}
