package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda"
)

const (
	maxTrials = 30
	// A sweep holds out a tenth of the documents, but no more than maxHeldOut.
	heldOutShare, maxHeldOut = 0.1, 2000
	minSweepDocuments        = 10
	// The suggested range runs from where so much of the best gain in log perplexity is had to where nearly all is.
	mostGain, allGain = 0.8, 0.98
	// coherenceSlack is how far below the best in that range the mean coherence may fall.
	coherenceSlack = 0.05
)

// ParseTopics reads a list of numbers of topics, such as "2-12" or "5, 10, 20".
func ParseTopics(list string) ([]int, error) {
	var counts []int
	list = strings.NewReplacer(" - ", "-", "–", "-", "..", "-", " to ", "-").Replace(list)
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		first, last, _ := strings.Cut(item, "-")
		from, _ := strconv.Atoi(first) // what is not a number becomes 0, and is refused
		to, _ := strconv.Atoi(cmp.Or(last, first))
		if from < 1 || to < from || to > lda.MaxTopics {
			return nil, fmt.Errorf("%s is not a number of topics from 1 to %d, or a range such as 2-12", say.Quote(item), lda.MaxTopics)
		}
		for k := from; k <= to; k++ {
			counts = append(counts, k)
		}
	}
	if slices.Sort(counts); len(counts) == 0 || len(slices.Compact(slices.Clone(counts))) > maxTrials {
		return nil, fmt.Errorf("give from 1 to %d numbers of topics, such as 2-12 or 5,10,20,40", maxTrials)
	}
	return slices.Compact(counts), nil
}

// Sweep fits each number of topics, and scores it on held-out documents. If ctx ends it keeps those that are done.
func (s *Study) Sweep(ctx context.Context, query protocol.SweepQuery, watch Watcher) error {
	counts, err := ParseTopics(query.Topics)
	c := s.Corpus()
	if err != nil || c == nil {
		return cmp.Or(err, errNoCorpus)
	}
	if len(c.Documents) < minSweepDocuments {
		return fmt.Errorf("comparing numbers of topics takes at least %d documents, since some are held out; split long texts into chunks", minSweepDocuments)
	}
	options := optionsOf(query.Settings)
	options.Topics = counts[len(counts)-1]
	if err := s.admit(c, options); err != nil {
		return err
	}
	train, held := diagnose.Split(c, min(heldOutShare, maxHeldOut/float64(len(c.Documents))), options.Seed)
	var fits []*project.Fit
	var trials []protocol.Trial
	defer func() { s.keepSweep(fits, trials) }()
	s.run = nil
	for i, topics := range counts {
		options.Topics, options.Progress = topics, part(watch, say.Count(topics, "topic"), i, len(counts))
		model, err := lda.Fit(ctx, train, options)
		if err != nil {
			return err
		}
		topicWord := model.TopicWord()
		perplexity := held.Perplexity(ctx, topicWord)
		if math.IsNaN(perplexity) {
			return cmp.Or(ctx.Err(), errors.New("the held-out documents are empty; try another seed"))
		}
		fit := s.newFit(project.Swept, sizeOf(c), model.Options)
		fit.Model, fit.Labels, model.DocCounts = model, carryLabels(s.current(), model, false), nil
		fits = append(fits, fit)
		trials = append(trials, protocol.Trial{Topics: topics, Perplexity: perplexity, Coherence: stat.Mean(diagnose.Coherence(train.Documents, topicWord), nil)})
	}
	return nil
}

func (s *Study) keepSweep(fits []*project.Fit, trials []protocol.Trial) {
	if len(fits) > 0 {
		s.Project.Sweep = nil
	}
	for i, fit := range fits {
		s.keep(fit)
		trials[i].Fit = fit.ID
		s.Project.Sweep = append(s.Project.Sweep, trials[i])
	}
}

// adviseOn suggests a range: past the steep part of the fall in perplexity, and before coherence is lost.
func adviseOn(trials []protocol.Trial) *protocol.SweepView {
	if len(trials) == 0 {
		return nil
	}
	best := slices.MinFunc(trials, func(a, b protocol.Trial) int { return cmp.Compare(a.Perplexity, b.Perplexity) })
	reaching := func(gain float64) int {
		return slices.IndexFunc(trials, func(t protocol.Trial) bool {
			return math.Log(trials[0].Perplexity/t.Perplexity) >= gain*math.Log(trials[0].Perplexity/best.Perplexity)
		})
	}
	span := trials[reaching(mostGain) : reaching(allGain)+1]
	clearest := slices.MaxFunc(span, func(a, b protocol.Trial) int { return cmp.Compare(a.Coherence, b.Coherence) })
	for span[len(span)-1].Coherence < clearest.Coherence-coherenceSlack {
		span = span[:len(span)-1]
	}
	view := &protocol.SweepView{Trials: trials, Least: span[0].Topics, Most: span[len(span)-1].Topics}
	view.Advice = fmt.Sprintf("Try %d to %d topics", view.Least, view.Most)
	if view.Least == view.Most {
		view.Advice = "Try " + say.Count(view.Most, "topic")
	}
	view.Advice += ": there, most of the gain in held-out perplexity is had and coherence holds up."
	if len(trials) == 1 {
		view.Advice = "One number of topics cannot be compared; try several."
	} else if reaching(allGain) == len(trials)-1 {
		view.Advice += " Perplexity was still falling at the largest number tried, so more may be better still."
	}
	view.Advice += " Read the topics before you choose."
	return view
}
