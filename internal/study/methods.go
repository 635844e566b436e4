package study

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda"
)

// methods returns a paragraph for a paper.
func methods(fit *project.Fit) string {
	recipe, m := fit.Recipe(), fit.Model
	model := fmt.Sprintf("latent Dirichlet allocation (Blei, Ng and Jordan 2003) with %s", say.Count(m.Topics(), "topic"))
	if recipe.Origin == project.Imported {
		return "A model of " + model + " was fitted by another tool, and imported into Topoi."
	}
	sentences := slices.Concat([]string{fmt.Sprintf("The corpus had %s, %s and %s.",
		say.Count(fit.Size.Documents, "document"), say.Count(fit.Size.Words, "distinct word"), say.Count(fit.Size.Tokens, "token"))},
		preprocessing(recipe))

	algorithm := map[lda.Method]string{lda.CAVI: "coordinate-ascent variational inference", lda.SVI: "stochastic variational inference", lda.Gibbs: "collapsed Gibbs sampling"}
	steps := say.Count(stepsOf(m, string(m.Options.Method)), "step") + " of " + algorithm[m.Options.Method]
	if warm := stepsOf(m, "warm"); warm > 0 {
		steps = "a warm start with " + say.Count(warm, "sweep") + " of collapsed variational Bayes (CVB0; Asuncion et al. 2009), then " + steps
	}
	sentences = append(sentences, fmt.Sprintf("We fitted %s in Topoi (preset %s, seed %d, kernel %s), by %s.", model, m.Options.Preset, m.Options.Seed, m.Kernel, steps))
	prior := func(fixed bool) string {
		if fixed || m.Options.Preset == lda.Textbook {
			return "fixed at"
		}
		return "set from the data at"
	}
	sentences = append(sentences, fmt.Sprintf("Per component, the prior on documents' shares (alpha) was %s %.3g on average, and that on topics' words (eta) was %s %.3g.",
		prior(m.Options.Alpha != 0), stat.Mean(m.Alpha, nil), prior(m.Options.Eta != 0 || m.Options.Preset == lda.Quick && m.Options.Method != lda.Gibbs), m.Eta))
	switch recipe.Origin {
	case project.Refitted:
		sentences = append(sentences, fmt.Sprintf("The fit started from an earlier model (seed %d).", fit.History[0].Options.Seed))
	case project.Swept:
		sentences = append(sentences, "A tenth of the documents, or 2,000 if that is fewer, was held out of the fit; all documents' shares were inferred afterwards.")
	}
	if m.Stop == lda.Stopped {
		sentences = append(sentences, "The fit was stopped by hand before its end.")
	}
	return strings.Join(sentences, " ")
}

func preprocessing(recipe project.Recipe) (sentences []string) {
	state := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	o, fromTexts := recipe.Source.Text, recipe.Source.FromTexts
	state(!fromTexts, "It was given as word counts.")
	state(fromTexts && o.Chunk > 0, fmt.Sprintf("Texts were split into chunks of about %d words.", o.Chunk))
	state(fromTexts, "Texts were cut into lower-cased, Unicode-normalised words.")
	state(fromTexts && !o.NoFilter, "Numbers, web addresses and single letters were removed.")
	for _, language := range text.Languages {
		state(language.Code == o.Language && !o.NoFilter, "Topoi's "+language.Name+" stop words were removed.")
	}
	state(len(o.StopWords) > 0, "Our own list of "+say.Count(len(o.StopWords), "stop word")+" was applied.")
	state(fromTexts && o.Stem, "Words were stemmed (Snowball), where the language allowed.")
	state(fromTexts && o.Phrases, "Frequent pairs of words were joined as phrases.")
	state(o.MinDocuments > 1, fmt.Sprintf("Words found in fewer than %d documents were removed.", o.MinDocuments))
	state(o.MaxShare > 0 && o.MaxShare < 1, fmt.Sprintf("Words found in more than %.3g%% of the documents were removed.", 100*o.MaxShare))
	state(len(recipe.Dropped) > 0, `We also dropped "`+strings.Join(recipe.Dropped, `", "`)+`".`)
	return sentences
}
