package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/generate"
)

const maxObserved, maxTraced = 40, 200

// inquiry is a small model and the words that have been seen.
type inquiry struct {
	prior  generate.Prior
	tokens []generate.Token
	chain  generate.Chain
	seed   seed
	// before is the prior over the same positions. It and exact are nil if there are too many assignments.
	before, exact *generate.Posterior
}

func evidence(p *page) error {
	p.section("", "Now run the story backwards. We see some words, and ask which topics wrote them. For a few words we can list every assignment of topics and weigh each by Bayes' rule. For more, the list explodes, and we must sample.",
		"$$p ( topics | words ) = "+over("p ( words | topics ) p ( topics )", "p ( words )"))
	q, err := observe(p)
	if err != nil {
		return err
	}
	if err := errors.Join(q.sampleTopics(p), q.sampleShares(p)); err != nil {
		return err
	}
	p.question("At the defaults, word 1 is seen twice. Is topic 1 now likelier than topic 2 for the first word?", []string{"Yes", "No, less likely", "Exactly as likely"}, 2,
		"Swap the two topics' names and nothing changes, so each has exactly 1/2. A short chain can lean either way: try other seeds, then 5,000 samples.")
	p.question("What, then, do the two equal words make likelier?", []string{"Nothing", "That they share a topic", "That their topics differ"}, 1,
		"A topic that gave word 1 once probably likes word 1. The chance of one topic for both rises from 3/5 to 15/22. Words that occur together are pulled together, and that is all that LDA has to go on.")
	p.question("Raise topic 1's own alpha to 10. Is the first word's chance of topic 1 still 1/2?", []string{"Yes", "No, it is higher", "No, it is lower"}, 1,
		"The topics are no longer interchangeable, so the tie is broken. It is the prior that breaks it, not the words.")
	return nil
}

func observe(p *page) (*inquiry, error) {
	q := &inquiry{prior: p.smallModel(2)}
	q.prior.Alpha[0] = p.prior("alpha1", "Topic 1's own alpha", q.prior.Alpha[0])
	wanted := fmt.Sprintf("up to %d numbers from 1 to %d, with a / between documents", maxObserved, q.prior.Words)
	documents := p.table(protocol.Line, "observed", "Observed words (a / starts the next document)", "1 1", wanted, func(rows [][]int) bool {
		return within(rows, 1, q.prior.Words) && len(slices.Concat(rows...)) <= maxObserved
	})
	var unseen []generate.Token
	for d, words := range documents {
		for _, word := range words {
			q.tokens, unseen = append(q.tokens, generate.Token{Document: d, Word: word - 1}), append(unseen, generate.Token{Document: d, Word: generate.Unseen})
		}
	}
	q.seed = p.seed(1)
	var err error
	if q.exact, _, err = q.prior.Exact(q.tokens); errors.Is(err, generate.ErrTooMany) {
		p.outcome(fmt.Sprintf("These words have $<msup> %d %d </msup>$ assignments of topics. Past 20,000 the exact answer is declined, and sampling goes on alone.", len(q.prior.Alpha), len(q.tokens)))
		return q, nil
	} else if err != nil {
		return nil, err
	}
	if q.before, _, err = q.prior.Exact(unseen); err == nil && len(q.tokens) > 1 {
		p.outcome(fmt.Sprintf("Listing all %d assignments: the chance that the first two words share a topic was <strong>%s</strong> before they were seen, and is now <strong>%s</strong>.",
			len(q.exact.Assignments), exactly(q.before.SameTopic(0, 1)), exactly(q.exact.SameTopic(0, 1))))
	}
	return q, err
}

// known returns an exact value, or nil if enumeration was declined.
func (q *inquiry) known(value func(*generate.Posterior) float64) *float64 {
	if q.exact == nil {
		return nil
	}
	return new(value(q.exact))
}

func (q *inquiry) sampleTopics(p *page) error {
	p.section("Sample the topics", "<strong>Metropolis-Hastings</strong> walks among the assignments. It picks a word, proposes a topic as the story would, and accepts if that explains the word better; if worse, it accepts only sometimes. It throws away the first <em>burn-in</em> steps, then keeps one sample every <em>lag</em> steps.")
	q.chain = generate.Chain{
		Samples: p.whole(protocol.Number, "samples", "Samples", 100, 1, 5000), Lag: p.whole(protocol.Number, "lag", "Lag", 2, 1, 20),
		BurnIn: p.whole(protocol.Number, "burn", "Burn-in", 0, 0, 10_000),
	}
	i := p.whole(protocol.Number, "position", "Ask about observed word", 1, 1, len(q.tokens)) - 1
	sampled, acceptance, err := q.prior.Metropolis(q.seed.stream(1), q.tokens, q.chain)
	if err != nil {
		return err
	}
	p.outcome("The chain accepted <strong>" + figure.Percent(acceptance) + "</strong> of its proposals.")
	topics := newComparison(nth("The topic of observed word", i), "Bars are the chain's samples, and ticks the exact posterior.")
	for k, chance := range sampled.Topic(i) {
		topics.add(nth("topic", k), topicColour(k), chance, q.known(func(exact *generate.Posterior) float64 { return exact.Topic(i)[k] }))
	}
	if len(q.tokens) > 1 {
		topics.add("first two share a topic", chart.Neutral, sampled.SameTopic(0, 1), q.known(func(exact *generate.Posterior) float64 { return exact.SameTopic(0, 1) }))
	}
	topics.bars.Axis.Most = 1
	p.halves(topics.figure(), chainTrace(sampled, i, len(q.prior.Alpha)))
	p.section("", "With one alpha for all topics, their numbers are only labels: swap two, and the words are exactly as likely. The chain keeps swapping them, which is called <strong>label switching</strong>. So ask what goes together, never what “topic 1” is; and never average topics across runs by their numbers.")
	return nil
}

func chainTrace(sampled *generate.Posterior, i, topics int) figure.Figure {
	f := figure.Figure{Title: "The chain's trace", Header: []string{"Sample", "Topic"}, Caption: "That word's topic in each sample, up to the first 200. Long flat runs mean that the samples are worth less than their number."}
	line := chart.Series{Colour: chart.Accent}
	for n, assignment := range sampled.Assignments[:min(len(sampled.Assignments), maxTraced)] {
		topic := assignment.Topics[i]
		line.Points = append(line.Points, chart.Point{X: float64(n) + 0.5, Y: float64(topic + 1)},
			chart.Point{X: float64(n) + 1.5, Y: float64(topic + 1), Mark: chart.Mark{Tip: nth("sample", n) + ": " + nth("topic", topic)}})
		f.AddRow("", strconv.Itoa(n+1), strconv.Itoa(topic+1))
	}
	f.SVG = chart.Plot{Title: f.Title, X: chart.Axis{Title: "sample", Unit: chart.Whole}, Y: chart.Axis{Title: "topic", Unit: chart.Whole, Least: 1, Most: float64(topics)},
		Height: 90, Series: []chart.Series{line}}.SVG
	return f
}

func (q *inquiry) sampleShares(p *page) error {
	p.section("What the words say about the shares", "The first document's share of topic 1 is a number between 0 and 1, so it has a density. The columns are samples, and the curves are exact. At the defaults the mean stays at 1/2, and the evidence only widens the curve a little: a document that repeats itself is likelier to be lopsided.")
	chain := q.chain
	chain.Samples = p.whole(protocol.Number, "draws", "Samples of the share", 400, 1, 5000)
	bins, random := p.whole(protocol.Number, "bins", "Bins", 30, 2, 100), q.seed.stream(2)
	sampled, _, err := q.prior.Metropolis(random, q.tokens, chain)
	nothingSeen, _, priorErr := q.prior.Exact(nil)
	if err := errors.Join(err, priorErr); err != nil {
		return err
	}
	forward := make([][]float64, chain.Samples)
	for i := range forward {
		forward[i] = q.prior.DrawShares(random)
	}
	var exact generate.BetaMixture
	if q.exact != nil {
		exact = q.exact.Share(0, 0)
	}
	p.halves(density("Before the words: the prior", forward, bins, nothingSeen.Share(0, 0)), density("After the words: the posterior", sampled.DrawShares(random, 0), bins, exact))
	return nil
}

// density lays a histogram of the draws' first component under its exact curve, if there is one.
func density(title string, draws [][]float64, bins int, exact generate.BetaMixture) figure.Figure {
	f := figure.Figure{Title: title, Header: []string{"Share", "Sampled density", "Exact density"}}
	heights, width := make([]float64, bins), 1/float64(bins)
	for _, draw := range draws {
		heights[min(int(draw[0]*float64(bins)), bins-1)] += float64(bins) / float64(len(draws))
	}
	columns, curve := chart.Series{Name: "sampled", Colour: chart.Accent, Style: chart.Columns}, chart.Series{Name: "exact", Colour: chart.Colour(5)}
	for b, height := range heights {
		from, to, mean := float64(b)*width, min(float64(b+1)*width, 1), ""
		if exact != nil {
			mean = decimal((exact.CDF(to)-exact.CDF(from))/width, 3)
		}
		span := decimal(from, 3) + " to " + decimal(to, 3)
		columns.Points = append(columns.Points, chart.Point{Mark: chart.Mark{Tip: span + ": " + decimal(height, 2)}, X: from, Y: height, Low: from, High: to})
		f.AddRow("", span, decimal(height, 3), mean)
	}
	series := []chart.Series{columns}
	if exact != nil {
		for i := range 100 {
			x := (float64(i) + 0.5) / 100
			curve.Points = append(curve.Points, chart.Point{X: x, Y: exact.Density(x)})
		}
		series, f.Caption = append(series, curve), "The exact mean is "+exactly(exact.Mean())+", and the variance "+exactly(exact.Variance())+"."
	}
	f.SVG = chart.Plot{Title: title, X: chart.Axis{Title: "share of topic 1"}, Y: chart.Axis{Title: "density", Most: 2.5}, Height: 150, Series: series}.SVG
	return f
}
