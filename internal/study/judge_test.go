package study

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
	"github.com/topoi-lda/topoi/lda/generate"
)

func TestTheSuggestedRangeHoldsThePlantedNumber(t *testing.T) {
	for seed, list := range []string{protocol.DefaultSweep, "2-14", "4,8,16"} {
		s := studyOf(planted.New(uint64(seed), 8, 400, 500).Corpus)
		expect.NoError(t, s.Sweep(t.Context(), protocol.SweepQuery{Topics: list}, Unwatched))
		view := reopened(t, s).Overview().Sweep
		if t.Logf("%s: %d to %d", list, view.Least, view.Most); view.Least > 8 || view.Most < 8 || view.Most-view.Least > 4 {
			t.Errorf("want a narrow range that holds 8: %v", view.Trials)
		}
		expect.NoError(t, s.Select(t.Context(), view.Trials[1].Fit))
		expect.Same(t, "shares of a trial's document", len(expect.Must(s.Document(protocol.DocumentQuery{Document: 500})).Shares), view.Trials[1].Topics)
	}
}

func TestAStoppedSweepKeepsItsFinishedFits(t *testing.T) {
	s := notes(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := s.Sweep(ctx, protocol.SweepQuery{Topics: "1-4"}, func(p protocol.Progress, _ func() []protocol.TopicSummary) {
		if p.Share > 0.6 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) || len(reopened(t, s).Overview().Sweep.Trials) != 2 {
		t.Errorf("%v, with %v", err, s.Project.Sweep)
	}
}

func TestParseTopics(t *testing.T) {
	for _, list := range []string{"2-4,9", "9; 2 to 4", "2..3 3 4 9"} {
		expect.Same(t, list, expect.Must(ParseTopics(list)), []int{2, 3, 4, 9})
	}
	for _, list := range []string{"", "0", "4-2", "ten", "501", "1-31"} {
		_, err := ParseTopics(list)
		refused(t, err, "of topics")
	}
}

func TestAPlantedDifferenceLiesInItsInterval(t *testing.T) {
	const perGroup = 150
	c, random := planted.New(1, 4, 300, 0), rand.New(rand.NewPCG(1, 1))
	for _, alpha := range [][]float64{{0.4, 0.2, 0.2, 0.2}, {0.1, 0.5, 0.2, 0.2}} {
		for document := range (generate.Prior{Alpha: alpha}).Documents(random, c.TopicWord, perGroup, 100) {
			c.Documents = append(c.Documents, document)
		}
	}
	c.Metadata = []corpus.Column{categories("side", 2*perGroup, func(d int) string { return []string{"left", "right"}[d/perGroup] })}
	s := fitted(t, studyOf(c.Corpus), 4)
	partners, _ := c.Match(s.current().Model.TopicWord())
	view := expect.Must(s.Groups(protocol.GroupsQuery{First: "left", Second: "right"}))
	for k, want := range []float64{0.3, -0.3, 0, 0} {
		got := view.Difference[partners[k]]
		if t.Logf("planted %v: %.3f", want, got); want < got.Low || want > got.High || got.High-got.Low > 0.2 {
			t.Error("want a narrow interval that holds it")
		}
	}
}

func TestGroupsAreMeansOverDocumentsWithWords(t *testing.T) {
	s := fitted(t, notes(t), 2)
	shares := rowsOf(t, s, protocol.FileDocTopic)
	zoe := expect.Must(s.Groups(protocol.GroupsQuery{Column: "Author"})).Groups[2]
	want := (numbers(shares[2][1])[0] + numbers(shares[4][1])[0] + numbers(shares[9][1])[0]) / 3
	reference.Near(t, zoe.Name, []float64{float64(zoe.Size), zoe.Usage[0].Mean}, []float64{3, want}, 1e-6)
	_, err := s.Groups(protocol.GroupsQuery{Column: "editor"})
	refused(t, err, `there is "author", "year", "written"`)
}

func TestManyNumbersFallIntoRanges(t *testing.T) {
	c := planted.New(1, 2, 50, 20).Corpus
	c.Metadata = []corpus.Column{categories("year", 20, func(d int) string { return strconv.Itoa(1999 - d) })}
	c.Metadata[0].Kind, c.Metadata[0].Values[0] = corpus.Number, ""
	view := expect.Must(fitted(t, studyOf(c), 2).Groups(protocol.GroupsQuery{}))
	got := []string{fmt.Sprint("missing: ", view.Missing)}
	for _, group := range view.Groups {
		got = append(got, fmt.Sprint(group.Name, ": ", group.Size))
	}
	expect.Same(t, "groups", got, []string{"missing: 1", "1980 to 1984: 5", "1985 to 1989: 5", "1990 to 1994: 5", "1995 to 1999: 4"})
}

func TestPlantedTopicsAreMoreStableThanThoseOfNoise(t *testing.T) {
	stability := func(s *Study) []float64 {
		expect.NoError(t, s.Stability(t.Context(), protocol.StabilityQuery{Seeds: 3}, Unwatched))
		var scores []string
		for _, row := range rowsOf(t, reopened(t, s), protocol.FileStability) {
			scores = append(scores, row[2])
		}
		return numbers(scores...)
	}
	random, counts := rand.New(rand.NewPCG(1, 1)), make([][]int, 100)
	for d := range counts {
		counts[d] = make([]int, 300)
		for range 20 {
			counts[d][random.IntN(300)]++
		}
	}
	c := planted.New(1, 5, 300, 300).Corpus
	signal, noise := stability(fitted(t, studyOf(c), 5)), stability(fitted(t, studyOf(expect.Must(corpus.FromCounts(c.Words, counts))), 5))
	if t.Logf("planted %.2f, noise %.2f", signal, noise); slices.Min(signal) < 0.98 || slices.Min(noise) > 0.9 {
		t.Error("want every planted topic found again, and worse scores in noise")
	}
}

func TestWarningsNameWhatIsWrong(t *testing.T) {
	words := []string{"the", "cat", "tax", "zebra"}
	c := expect.Must(corpus.FromCounts(words, append(slices.Repeat([][]int{{20, 9, 0, 0}, {20, 0, 9, 0}}, 3), []int{20, 0, 0, 9})))
	s := studyOf(c)
	expect.NoError(t, s.Import(t.Context(), &read.Topics{Words: words, Weights: [][]float64{{140, 0, 0, 0}, {0, 27, 0, 0}, {0, 0, 14, 0}, {0, 0, 13, 0}, {0, 0, 0, 9}, {0, 0, 0, 0}}}, 0.1))
	var got []string
	for k, topic := range expect.Must(s.Quality(none)).Topics {
		for _, warning := range topic.Warnings {
			got = append(got, fmt.Sprint(k+1, " ", warning.Name))
		}
	}
	expect.Same(t, "warnings", got, []string{"1 Background words", "3 Duplicate", "4 Duplicate", "5 One document", "6 Unused"})
}

func TestTheFileHasEveryGroupWithThePagesIntervals(t *testing.T) {
	const documents = 10 + 5*maxGroups // ten authors of one document each come first by name, and are not shown
	c := planted.New(1, 2, 50, documents).Corpus
	c.Metadata = []corpus.Column{categories("author", documents, func(d int) string { return strconv.Itoa(min(d, 10+(d-10)/5)) })}
	s := fitted(t, studyOf(c), 2)
	filed := map[string][]float64{}
	for _, row := range rowsOf(t, s, protocol.FileGroups) {
		if row[3] == "1" {
			filed[row[1]] = numbers(row[4:]...)
		}
	}
	view := expect.Must(s.Groups(protocol.GroupsQuery{}))
	if len(view.Groups) != maxGroups || view.Omitted != 10 || len(filed) != maxGroups+10 {
		t.Fatalf("%d groups are shown, %d omitted and %d filed", len(view.Groups), view.Omitted, len(filed))
	}
	for _, group := range view.Groups {
		reference.Near(t, group.Name, filed[group.Name], []float64{group.Usage[0].Mean, group.Usage[0].Low, group.Usage[0].High}, 1e-9)
	}
}
