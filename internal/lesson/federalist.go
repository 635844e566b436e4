package lesson

import (
	"context"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

// federalist is the last lesson's own study, apart from the user's.
type federalist struct {
	files  []read.File
	study  *study.Study
	fitted protocol.Settings
}

// projectLinks would open the user's project, not the lesson's.
var projectLinks = regexp.MustCompile(` data-go="[^"]*"`)

func (f *federalist) fit(ctx context.Context, settings protocol.Settings) error {
	if f.study == nil {
		opened, err := study.Open(ctx, f.files, read.Options{})
		if err != nil {
			return err
		}
		f.study = opened
	}
	if settings == f.fitted {
		return nil
	}
	f.fitted, f.study.Project.Fits = protocol.Settings{}, nil
	err := f.study.Fit(ctx, protocol.FitQuery{Settings: settings}, study.Unwatched)
	if err == nil {
		f.fitted = settings
	}
	return err
}

func (f *federalist) show(ctx context.Context, p *page) error {
	p.section("", "In 1787 and 1788 Alexander Hamilton, James Madison and John Jay published 85 essays for the new American constitution, all signed “Publius”. Later both Hamilton and Madison claimed some of them; 11 are marked as disputed here. This lesson follows a study in Scott Linderman's STATS 305C course at Stanford.",
		"The <strong>textbook</strong> preset is lesson 4's CAVI exactly, with ten topics, $α = 20$ and $η = 1$. Read to the end, then come back and choose <strong>standard</strong>, which starts more carefully and learns both priors from the essays.")
	settings := protocol.Settings{Topics: 10, Preset: p.choice(protocol.Choices, "preset", "Preset", "textbook", "textbook", "standard"), Seed: uint64(p.seed(1))}
	if err := f.fit(ctx, settings); err != nil {
		return err
	}
	quality, qualityErr := f.study.Quality(protocol.None{})
	heat, heatErr := f.study.Heat(protocol.HeatQuery{Order: protocol.SortName})
	groups, groupsErr := f.study.Groups(protocol.GroupsQuery{First: "DISPUTED", Second: "HAMILTON"})
	if err := errors.Join(qualityErr, heatErr, groupsErr); err != nil {
		return err
	}
	fit := f.study.Overview().Fit
	topics := figure.Topics(fit.Topics)
	p.outcome(fit.Outcome + ".")
	p.halves(figure.Trace(&quality, "cavi"), topics.Usage())
	topicTable(p, topics, &quality)

	p.section("The essays", "The essays stand in their order of publication. The strong runs are series on one subject: the model has found the book's chapters without being told of them.")
	p.wide(topics.Heat(&heat, protocol.SortName))
	p.section("The authors", "The model never saw the authors. Here each one's essays are averaged afterwards, with 95% bootstrap intervals.")
	p.halves(topics.Panels(&groups)...)
	p.section("The disputed essays", "Their topics overlap most with those of <strong>"+html.EscapeString(groups.Nearest[0].Word)+"</strong>. Mosteller and Wallace gave the disputed essays to Madison in 1964, by his use of small words such as “by” and “upon”. Topics are weaker evidence: they show what an essay is about, and two men can write on one subject.")
	p.halves(figure.Nearest(&groups), topics.Difference(&groups))
	for _, block := range p.Blocks {
		for i := range block.Drawings {
			block.Drawings[i].SVG = projectLinks.ReplaceAllString(block.Drawings[i].SVG, "")
		}
	}
	p.question("Under the textbook preset, will another seed leave the same number of topics unused?", []string{"Always", "Not always"}, 1,
		"Each seed climbs another hill. The large topics keep coming back, and the small ones come and go. In your own work, Quality has a check for this.")
	p.question("A one-topic model has a higher ELBO here than the textbook fit. Is one topic therefore best?", []string{"Yes", "No"}, 1,
		"The ELBO is only a bound, and it is looser for more topics and for ill-suited priors. Choose the number of topics by held-out documents, and by reading.")
	p.section("On to your own", `<a href="#sample=federalist">Explore the Federalist in full</a>, see <a href="#sample=everyday&amp;view=documents&amp;document=1">each word of a short text tinted by its topic</a>, or <a href="#view=open">open your own texts</a>.`)
	return nil
}

func topicTable(p *page, topics figure.Topics, quality *protocol.QualityView) {
	grid, coherence := protocol.Grid{Title: "The topics", Header: []string{"Topic and top words", "Tokens"}}, 0.0
	used := slices.DeleteFunc(slices.Clone(topics), func(topic protocol.TopicSummary) bool { return topic.Unused })
	for k, topic := range topics {
		words := "(unused)"
		if !topic.Unused {
			words, coherence = topic.Keywords(7), coherence+quality.Topics[k].Coherence/float64(len(used))
		}
		grid.Rows = append(grid.Rows, []protocol.Cell{{Text: fmt.Sprint(topic.Number, ". ", words)}, {Text: figure.Percent(topic.Usage)}})
	}
	p.section("What it found", fmt.Sprintf("This fit leaves <strong>%s unused</strong>. The others have a mean coherence of %s: how much their top words share essays, from −1 to 1.",
		say.Count(len(topics)-len(used), "topic"), decimal(coherence, 3)),
		"Why would a topic go unused? An eta of 1 gives every topic 5,315 imaginary words, one of each kind. A topic that wins few real words is drowned by them and goes flat, and so wins fewer still. An alpha of 20 then forces a little of it on every essay, so its share never quite reaches zero.")
	p.block().Grids = []protocol.Grid{grid}
}
