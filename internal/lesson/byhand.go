package lesson

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/plain"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const (
	tinyCounts = "4 3 2 1 0 0 0 1 0 0 0 0\n2 5 1 3 0 1 0 0 0 0 1 0\n0 0 1 0 4 2 3 2 0 0 0 0\n" +
		"0 1 0 0 2 4 1 5 1 0 0 0\n0 0 0 0 0 1 0 0 3 4 2 3\n1 0 2 0 0 0 1 0 2 1 5 1"
	tinyStart                = "1 2 2 3 3 1"
	tinyRounds, maxDocuments = 20, 8
)

var tinyWords = []string{"cat", "dog", "pet", "fur", "goal", "team", "ball", "win", "bread", "oven", "bake", "salt"}

// update is one of the three in a round of CAVI. Step s of the lesson is update (s-1) mod 3.
type update int

const (
	responsibilities update = iota
	documentShares
	topicWords
	updates
)

// worked is a tiny fit, with its state after every step up to the one on show.
type worked struct {
	counts [][]int
	states []plain.State
	focus  focus
}

func (w *worked) step() int { return len(w.states) - 1 }

func (w *worked) now() *plain.State { return &w.states[w.step()] }

func byHand(p *page) {
	p.section("", "Real corpora are far too large to list assignments. <strong>Variational inference</strong> keeps three tables of soft beliefs instead: $r$, how each word of each document is shared among the topics; $γ$, a Dirichlet for each document's shares; and $λ$, a Dirichlet for each topic's words.",
		"<strong>CAVI</strong>, coordinate ascent, sets each table in turn to the best that the other two allow. Every update raises one score, the <strong>ELBO</strong>, which is a lower bound on the log probability of the words.")
	w := setUp(p)
	p.section("One update at a time")
	for step := range p.whole(protocol.Stepper, "step", "Update", 1, 0, tinyRounds*int(updates)) {
		next := *w.now()
		[]func(){next.UpdateResponsibilities, next.UpdateDocTopic, next.UpdateTopicWord}[step%int(updates)]()
		w.states = append(w.states, next)
	}
	w.focus = w.readFocus(p)
	if w.step() == 0 {
		p.outcome("<strong>The start.</strong> Each topic holds the words of its starting documents, and nothing else is known yet.")
	} else {
		current := update(w.step()-1) % updates
		p.outcome(fmt.Sprintf("<strong>Round %d: %s.</strong> %s", (w.step()+2)/int(updates), rules[current].name, rules[current].meaning), "$$"+rules[current].formula)
		p.outcome(w.arithmetic(current)...)
	}
	p.block().Grids = w.grids()
	p.section("The ELBO, term by term", "The first three terms reward beliefs that explain the words without being surer than they need be. The last two charge for moving away from the priors. A single term may fall; their sum never does.")
	p.block().Grids = []protocol.Grid{w.terms()}
	p.wide(w.climb())

	p.question("Can one update lower the ELBO?", []string{"Yes, early on", "Never"}, 1,
		"Each update is the exact best for its table, and leaving the table alone was one of the choices. Topoi treats a fall as an error.")
	p.question("After any update of γ, what does a document's row of it sum to?", []string{"1", "Its number of words", "Its number of words, plus alpha for each topic"}, 2,
		"Each word's responsibilities sum to 1, so the words are only shared out, never lost. At the defaults, document 1 has 11 words, and its row sums to 12.5.")
	p.question("Type just 1 for the starting topics, so that all documents start in topic 1. Will CAVI find the three themes?", []string{"Yes", "No"}, 1,
		"Topics 2 and 3 start equal, get equal updates, and stay equal for ever. CAVI only climbs the hill that it starts on, which is why the start matters.")
}

func setUp(p *page) *worked {
	w := &worked{counts: p.table(protocol.Lines, "counts", "Counts: a row for each document", tinyCounts,
		"1 to 8 equally long rows of 2 to 12 counts, each from 0 to 99 and not all 0", func(rows [][]int) bool {
			ragged := slices.ContainsFunc(rows, func(row []int) bool { return len(row) != len(rows[0]) })
			return !ragged && len(rows) <= maxDocuments && len(rows[0]) >= 2 && len(rows[0]) <= len(tinyWords) && within(rows, 0, 99) && !within(rows, 0, 0)
		})}
	topics := p.whole(protocol.Slider, "topics", "Topics", 3, 2, 4)
	alpha, eta := p.prior("alpha", "Alpha (α)", 0.5), p.prior("eta", "Eta (η)", 0.3)
	start := slices.Concat(p.table(protocol.Line, "start", "Each document's starting topic", tinyStart, "topic numbers from 1 to 4",
		func(rows [][]int) bool { return within(rows, 1, 4) })...)
	clusters := make([]int, len(w.counts))
	for d := range clusters {
		clusters[d] = (start[d%len(start)] - 1) % topics
	}
	c, _ := corpus.FromCounts(tinyWords[:len(w.counts[0])], w.counts) // the control has checked them
	w.states = []plain.State{*plain.FromClusters(c.Documents, len(c.Words), topics, alpha, eta, clusters)}
	return w
}

func (w *worked) terms() protocol.Grid {
	signed := func(s *plain.State) []float64 {
		t := s.Terms()
		return []float64{t.ExpectedLogWord, t.ExpectedLogTopic, t.Entropy, 0 - t.KLDocTopic, 0 - t.KLTopicWord, t.ELBO()}
	}
	grid := protocol.Grid{Title: "Terms of the ELBO, in nats", Header: []string{"Term", "Now", "Last change"}}
	now, before := signed(w.now()), signed(&w.states[max(w.step()-1, 0)])
	for i, name := range []string{"E log p(word | topic)", "E log p(topic | shares)", "Entropy of r", "− KL of γ from its prior", "− KL of λ from its prior", "ELBO"} {
		change := decimal(now[i]-before[i], 4)
		if now[i] >= before[i] {
			change = "+" + change
		}
		grid.Rows = append(grid.Rows, []protocol.Cell{{Text: name}, {Text: decimal(now[i], 4)}, {Text: change}})
	}
	return grid
}

func (w *worked) climb() figure.Figure {
	f, line := figure.Figure{Title: "The ELBO so far", Header: []string{"Update", "ELBO"}}, chart.Series{Colour: chart.Accent}
	for step := range w.states {
		elbo := w.states[step].Terms().ELBO()
		line.Points = append(line.Points, chart.Point{Mark: chart.Mark{Tip: "Update " + strconv.Itoa(step) + ": " + decimal(elbo, 4)}, X: float64(step), Y: elbo})
		f.AddRow("", strconv.Itoa(step), decimal(elbo, 4))
	}
	f.SVG = chart.Plot{Title: f.Title, X: chart.Axis{Title: "update", Unit: chart.Whole, Most: 6}, Y: chart.Axis{Title: "ELBO (nats)"}, Height: 140, Series: []chart.Series{line}}.SVG
	return f
}
