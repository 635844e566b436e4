package study

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/internal/shared/reference"
)

func TestNamesFollowTheirTopicsThroughARefit(t *testing.T) {
	s := fitted(t, notes(t), 2)
	before := topicOf(s, "goal")
	expect.NoError(t, s.Rename(protocol.RenameQuery{Topic: before, Label: "  The \n game "}))
	expect.Same(t, "unknown words", expect.Must(s.Drop([]string{"Team", "coach", "keeper", "emu"})), []string{"emu"})
	expect.Same(t, "out of date", s.Overview().Fit.OutOfDate, true)
	expect.NoError(t, s.Fit(t.Context(), protocol.FitQuery{Start: protocol.Refit}, Unwatched))

	s = reopened(t, s)
	fit, after := s.Overview().Fit, topicOf(s, "goal")
	if after == before || fit.Topics[after-1].Label != "The game" || fit.Topics[before-1].Label != "" {
		t.Errorf("football shrank, so its name should move from topic %d: %v", before, fit.Topics)
	}
	if team := expect.Must(s.Word("team")); team.Found || !team.Dropped || fit.OutOfDate || !strings.Contains(fit.Methods, `dropped "team"`) {
		t.Errorf("%+v; %s", team, fit.Methods)
	}
	expect.NoError(t, s.Select(t.Context(), s.Overview().Fits[1].ID))
	expect.Same(t, "the earlier fit's topic", topicOf(s, "team"), before)
}

func TestAStoppedFitIsKeptAndContinues(t *testing.T) {
	c := planted.New(1, 3, 100, 60).Corpus
	s, query := studyOf(c), protocol.FitQuery{Settings: protocol.Settings{Topics: 3, Seed: 1}}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	err := s.Fit(ctx, query, func(p protocol.Progress, topics func() []protocol.TopicSummary) {
		if expect.Same(t, "topics while they form", len(topics()), 3); p.Share > 0.3 {
			stop()
		}
	})
	if fit := reopened(t, s).Overview().Fit; !errors.Is(err, context.Canceled) || !fit.Stopped || !fit.CanContinue {
		t.Fatalf("%v: %+v", err, fit)
	}
	checkEveryView(t, s)
	query.Start = protocol.Continue
	expect.NoError(t, s.Fit(t.Context(), query, Unwatched))
	expect.Same(t, "project file", exported(t, s, protocol.FileProject), exported(t, fitted(t, studyOf(c), 3), protocol.FileProject))
}

func TestAFitTooLargeForMemoryIsRefusedAndTheLastOneStays(t *testing.T) {
	s := studyOf(planted.New(1, 3, 1000, 300).Corpus)
	s.Machine = Machine{Cores: 2, Memory: 5_000_000}
	want := fitted(t, s, 3).Overview()
	refused(t, s.Fit(t.Context(), protocol.FitQuery{Settings: protocol.Settings{Topics: 400}}, Unwatched), "can safely use 5 MB. Use fewer topics")
	refused(t, s.Sweep(t.Context(), protocol.SweepQuery{Topics: "2,400"}, Unwatched), "can safely use")
	expect.Same(t, "overview", s.Overview(), want)
}

func TestOldFitsAreForgottenButIDsAreNotReused(t *testing.T) {
	s := notes(t)
	for range maxFits + 2 {
		fitted(t, s, 1)
	}
	fits := s.Overview().Fits
	expect.Same(t, "number, newest and oldest", []int{len(fits), fits[0].ID, fits[len(fits)-1].ID}, []int{maxFits, maxFits + 2, 3})
}

func TestNewDocumentsAreReadAsTheOldOnesWere(t *testing.T) {
	s := reopened(t, fitted(t, notes(t), 2))
	infer := func(text string) (protocol.Inferred, error) {
		return s.Infer(t.Context(), []read.File{read.FromBytes("a.txt", []byte(text)), read.FromBytes("b.txt", []byte("The emu ran and the emu hid."))}, read.Options{})
	}
	got := expect.Must(infer("The BREAD is in the oven, and so is the emu."))
	expect.Same(t, "main topic", got.Documents[0].Topics[0].Topic, topicOf(s, "bread"))
	expect.Same(t, "shares without a known word", rowsOf(t, s, protocol.FileInferred)[1][1:], []string{"", ""})
	if !strings.Contains(strings.Join(got.Notices, " "), `3 unknown words (5 of 7 tokens) that the model does not know: "emu"`) {
		t.Errorf("notices %q", got.Notices)
	}
	_, err := infer("A yak was grazing on the hill.")
	refused(t, err, "knows none")
}

func TestImportedProbabilitiesGetTheirUsageFromTheDocuments(t *testing.T) {
	topics := func() *read.Topics {
		return &read.Topics{Words: []string{"goal", "emu", "bread"}, Weights: [][]float64{{0.75, 0.25, 0}, {0, 0, 1}}}
	}
	s, alone := notes(t), studyOf(nil)
	expect.NoError(t, errors.Join(s.Import(t.Context(), topics(), 0.1), alone.Import(t.Context(), topics(), 0.1)))
	m := reopened(t, s).current().Model
	reference.Near(t, "topics", slices.Concat(m.TopicWord()...), slices.Concat(topics().Weights...), 1e-3)
	reference.Near(t, "usage of four goals and four breads", m.Usage(), []float64{0.5, 0.5}, 1e-3)
	checkEveryView(t, s)
	checkEveryView(t, reopened(t, alone))
}
