package study

import (
	"fmt"
	"math"
	"slices"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda"
)

// Overview describes the project and the fit on show.
func (s *Study) Overview() protocol.Overview {
	p := s.Project
	dropped, lost := s.dropped()
	o := protocol.Overview{Name: p.Name, HasFiles: s.files != nil, Notices: p.Source.Notices, Choices: p.Source.Choices, Dropped: dropped, Sweep: adviseOn(p.Sweep)}
	if lost != nil && (p.Source.Text.Stem || p.Source.Text.Phrases) {
		o.Notices = append(slices.Clip(o.Notices), "You dropped "+say.Some(lost)+", which may now be counted within a stem or a phrase. Drop that too, to leave it out.")
	}
	if o.Sweep != nil && outOfDate(p.Fit(p.Sweep[0].Fit), p.Source, dropped) {
		o.Sweep.Advice = "This comparison is out of date: the words have changed since. " + o.Sweep.Advice
	}
	var size project.Size
	if a, err := s.analyse(); err == nil {
		o.Fit, size = s.summary(a, outOfDate(a.Fit, p.Source, dropped)), a.Size
	}
	if c := s.Corpus(); c != nil {
		size, o.HasCorpus, o.HasTexts, o.Columns = sizeOf(c), true, c.Texts != nil, columnsOf(c)
	}
	o.Documents, o.Words, o.Tokens, o.Nonzeros = size.Documents, size.Words, size.Tokens, size.Nonzeros
	for _, fit := range slices.Backward(p.Fits) {
		o.Fits = append(o.Fits, protocol.FitEntry{ID: fit.ID, Description: describe(fit)})
	}
	return o
}

func (s *Study) summary(a *analysis, outOfDate bool) *protocol.FitSummary {
	recipe, stop := a.Recipe(), a.Model.Stop
	return &protocol.FitSummary{
		ID: a.ID, Dropped: recipe.Dropped, Settings: settingsOf(a.Model.Options), Topics: a.topics(), Outcome: outcome(a.Fit), Stopped: stop == lda.Stopped,
		CanContinue: !outOfDate && s.Project.Corpus != nil && (stop == lda.Stopped || stop == lda.StepLimit && s.run != nil),
		OutOfDate:   outOfDate, HasStability: a.Stability != nil, Seconds: a.Seconds, Kernel: a.Model.Kernel, Methods: methods(a.Fit), Command: command(a.Fit),
		Plain: len(a.History) == 1 && recipe.Origin == project.Fitted && len(recipe.Source.Choices)+len(recipe.Dropped) == 0 && stop != lda.Stopped,
	}
}

func outcome(fit *project.Fit) string {
	steps := say.Count(len(fit.Model.Trace), "step")
	sentence := map[lda.StopReason]string{
		lda.Converged: "Converged after " + steps, lda.StepLimit: "Took all its " + steps, lda.Stopped: "Stopped after " + steps,
	}[fit.Model.Stop]
	switch elbo := fit.Model.ELBO(); {
	case fit.Recipe().Origin == project.Imported:
		return "Imported from another tool"
	case !math.IsNaN(elbo):
		return fmt.Sprintf("%s; ELBO %.4f per token", sentence, elbo)
	}
	return sentence
}

func describe(fit *project.Fit) string {
	recipe := fit.Recipe()
	o := recipe.Options
	description := fmt.Sprintf("Fit %d: %s, %s, seed %d", fit.ID, say.Count(fit.Model.Topics(), "topic"), o.Preset, o.Seed)
	if recipe.Origin == project.Imported {
		return fmt.Sprintf("Fit %d: %s, imported", fit.ID, say.Count(fit.Model.Topics(), "topic"))
	}
	for _, extra := range []struct {
		applies bool
		text    string
	}{
		{o.Method != lda.CAVI, string(o.Method)},
		{recipe.Origin != project.Fitted, string(recipe.Origin)},
		{len(recipe.Dropped) > 0, say.Count(len(recipe.Dropped), "word") + " dropped"},
		{fit.Model.Stop == lda.Stopped, "stopped"},
	} {
		if extra.applies {
			description += ", " + extra.text
		}
	}
	return description
}
