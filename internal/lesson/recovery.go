package lesson

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/chart"
	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/lda/generate"
)

// firstSeed is one under which every method finds all the bars, while some of the next seeds get stuck.
const firstSeed = 5

func (c *Course) recovery(ctx context.Context, p *page) (err error) {
	p.section("", "The fairest test is a corpus whose topics we know. Lay 25 words out as a 5 by 5 grid, and let each row and each column be a topic (Griffiths and Steyvers, 2004). A document of 100 words is then a small picture of a few overlapping bars. Can the bars be found again from the documents alone?")
	documents, _ := strconv.Atoi(p.choice(protocol.Slider, "documents", "Documents", "200", "5", "10", "20", "50", "100", "200", "400"))
	settings := raceSettings{documents, p.whole(protocol.Slider, "topics", "Topics to fit", 10, 2, 15), p.seed(firstSeed)}
	if c.race == nil || c.race.raceSettings != settings {
		if c.race, err = newRace(ctx, settings); err != nil {
			return err
		}
	}
	r := c.race
	p.wide(tiles("The true topics", "", "bar", "word", barsSide, generate.Bars(barsSide), func(int) string { return chart.Neutral }))
	p.wide(tiles("Some of the documents", "Stronger cells are words that are used more.", "doc", "word", barsSide, r.firstDocuments(), func(int) string { return chart.Neutral }))
	r.watch(p)

	p.section("A race", "A fit is judged on documents that it has never seen. <strong>Perplexity</strong> is how many equally likely words it is, in effect, guessing among: 25 knows nothing, and lower is better. CAVI updates the topics once a pass. <strong>SVI</strong> updates them after every few documents, though each of its passes costs more. <strong>Gibbs sampling</strong> redraws every word's topic in turn.")
	p.wide(r.chart())

	p.section("Other seeds, other hills", "The same data and method, from four random starts. The order of the topics means nothing. A run that is stuck has two bars in one topic, or one bar in two, and a lower ELBO.")
	for _, run := range r.restarts {
		title := fmt.Sprintf("Seed %d: %d of 10 bars, ELBO %s per token", run.seed, recovered(run.topics), decimal(run.elbo, 3))
		p.wide(tiles(title, "", "topic", "word", barsSide, run.topics, accent))
	}
	p.question("Fit 5 topics to the 10 bars. What do the topics look like?", []string{"Five clean bars", "Blends of bars", "Noise"}, 1,
		"Every word must be explained, so topics take on several bars. One kind of blend is the five rows alone, or the five columns; the perplexity shows what is lost.")
	p.question("With only 10 documents, will more passes find all the bars?", []string{"Yes", "No"}, 1,
		"Bars that only ever occur together cannot be told apart. The fit learns the documents instead, and does badly on new ones.")
	return nil
}

func (r *race) firstDocuments() (pictures [][]float64) {
	for _, document := range r.train.Documents[:min(r.documents, 10)] {
		picture := make([]float64, len(r.train.Words))
		for _, e := range document {
			picture[e.Word] = float64(e.Count) / barsTokens
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

func (r *race) watch(p *page) {
	var names, stops []string
	for _, racer := range racers {
		names = append(names, racer.name)
	}
	for _, pass := range passes {
		stops = append(stops, strconv.Itoa(pass))
	}
	p.section("Watch them come back")
	run := r.runs[slices.Index(names, p.choice(protocol.Choices, "method", "Method", names[0], names...))]
	at := min(slices.Index(stops, p.choice(protocol.Stepper, "pass", "Passes over the corpus", stops[len(stops)-1], stops...)), len(run)-1)
	p.outcome(fmt.Sprintf("After %s passes, <strong>%d of the 10 bars</strong> are recovered: each has a topic of its own with a cosine similarity of 0.95 or more.", stops[at], recovered(run[at])))
	p.wide(tiles("The fitted topics", "", "topic", "word", barsSide, run[at], accent))
}

func (r *race) chart() figure.Figure {
	f := figure.Figure{Title: "Held-out perplexity", Header: []string{"Method", "Passes", "Perplexity"}, Caption: "Scored on 30 new documents. SVI stops after 30 passes."}
	series := []chart.Series{{Name: "the true bars", Colour: chart.Neutral, Style: chart.Dashed, Points: []chart.Point{{Y: r.truth}, {X: float64(slices.Max(passes)), Y: r.truth}}}}
	f.AddRow("", "the true bars", "", decimal(r.truth, 2))
	for i, racer := range racers {
		line := chart.Series{Name: racer.name, Colour: topicColour(i)}
		for at, perplexity := range r.perplexities[i] {
			tip := fmt.Sprintf("%s after %d passes: %.2f", racer.name, passes[at], perplexity)
			line.Points = append(line.Points, chart.Point{Mark: chart.Mark{Tip: tip}, X: float64(passes[at]), Y: perplexity})
			f.AddRow("", racer.name, strconv.Itoa(passes[at]), decimal(perplexity, 2))
		}
		series = append(series, line)
	}
	f.SVG = chart.Plot{Title: f.Title, X: chart.Axis{Title: "passes over the corpus", Unit: chart.Whole}, Y: chart.Axis{Title: "perplexity"}, Height: 200, Series: series}.SVG
	return f
}
