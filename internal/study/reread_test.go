package study

import (
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/text"
)

// Without "the", documents c and d are empty, so a second filter would find "river" in all the documents.
const counts = "name,the,river,salt,plum\na,5,1,2,0\nb,4,2,0,3\nc,6,0,0,0\nd,2,0,0,0\n"

func openCounts(t *testing.T, options text.Options) *Study {
	return fitted(t, expect.Must(Open(t.Context(), []read.File{read.FromBytes("counts.csv", []byte(counts))}, read.Options{Text: options})), 2)
}

func TestMetadataDoesNotFilterAProjectsCountsAgain(t *testing.T) {
	options := read.Options{Text: text.Options{MaxShare: 0.5, StopWords: []string{"plum"}}}
	s := reopened(t, openCounts(t, options.Text))
	joined := expect.Must(s.Reread(t.Context(), []read.File{read.FromBytes("m.csv", []byte("name,who\na,A\nb,B\nc,A\nd,B\n"))}, options))
	expect.Same(t, "words", joined.Corpus().Words, []string{"river", "salt"})
	expect.Same(t, "filter", joined.Project.Source.Text, s.Project.Source.Text)
	notices := strings.Join(joined.Overview().Notices, "\n")
	if expect.Contains(t, notices, "removed 1 word", "joined by name"); strings.Contains(notices, "does not") || joined.Overview().Fit.OutOfDate {
		t.Errorf("the notices are %s", notices)
	}
}

func TestAProjectRefusesOptionsThatNeedItsFiles(t *testing.T) {
	filtered, whole := reopened(t, openCounts(t, text.Options{MinDocuments: 2})), reopened(t, openCounts(t, text.Options{}))
	_, err := filtered.Reread(t.Context(), nil, read.Options{Text: text.Options{MinDocuments: 1}})
	refused(t, err, "already filtered")
	_, err = whole.Reread(t.Context(), nil, read.Options{Roles: map[string]read.Role{"plum": read.RoleIgnore}})
	refused(t, err, "does not keep its files")
	first := expect.Must(whole.Reread(t.Context(), nil, read.Options{Text: text.Options{MinDocuments: 2}}))
	expect.Same(t, "a first filter", first.Corpus().Words, filtered.Corpus().Words)
}

func TestAFitIsNotScoredOnCountsThatItDidNotSee(t *testing.T) {
	s := openCounts(t, text.Options{MinDocuments: 2})
	for least, scored := range map[int]bool{1: true, 3: false} {
		other := expect.Must(s.Reread(t.Context(), nil, read.Options{Text: text.Options{MinDocuments: least}}))
		expect.Same(t, "coherence", expect.Must(other.Quality(none)).HasCoherence, scored)
		expect.Same(t, "stability", other.Stability(t.Context(), protocol.StabilityQuery{Seeds: 1}, Unwatched) == nil, scored)
		expect.Contains(t, string(exported(t, other, protocol.FileReport)), "out of date")
	}
}

func TestAProjectTakesMetadataAndNewOptions(t *testing.T) {
	s := reopened(t, fitted(t, notes(t), 2))
	shares := rowsOf(t, s, protocol.FileDocTopic)[0][1:3]
	table := "title,shelf\n"
	for _, name := range slices.Backward(s.Project.Corpus.Names) {
		table += name + "," + name[:1] + "\n"
	}
	joined := expect.Must(s.Reread(t.Context(), []read.File{read.FromBytes("shelves.csv", []byte(table))}, read.Options{}))
	expect.Same(t, "first row", rowsOf(t, joined, protocol.FileDocTopic)[0], []string{"Rye loaf", shares[0], shares[1], "Ana", "2021", "2021-03-01", "R"})

	for _, choice := range []protocol.Choice{{Flag: "stop-word", Value: "oven"}, {Flag: "no-filter"}, {Flag: "stem"}} {
		changed := expect.Must(s.Reread(t.Context(), nil, expect.Must(read.Options{}.With(choice))))
		expect.Same(t, choice.Flag+" makes the fit out of date", changed.Overview().Fit.OutOfDate, true)
		checkEveryView(t, reopened(t, changed))
	}
	expect.Same(t, "columns of the original", len(s.Overview().Columns), 3)
}

func reread(t *testing.T, s *Study, options text.Options, metadata ...read.File) *Study {
	return expect.Must(s.Reread(t.Context(), metadata, read.Options{Text: options}))
}

// longNotes opens two texts that chunks of 10 words split in two.
func longNotes(t *testing.T) *Study {
	baking, football := strings.Repeat("Bake bread loaves, warm oven. ", 4), strings.Repeat("Teams score goals, team wins. ", 4)
	return expect.Must(Open(t.Context(), []read.File{read.FromBytes("a.txt", []byte(baking)), read.FromBytes("b.txt", []byte(football))}, read.Options{}))
}

func TestChunksThatAreUndoneLeaveTheProjectAsItWas(t *testing.T) {
	s := fitted(t, longNotes(t), 2)
	s.current().Model.DocCounts = []float32{12, 8, 8, 12} // unlike any that would be inferred
	chunked := reread(t, s, text.Options{Chunk: 10})
	refused(t, chunked.Stability(t.Context(), protocol.StabilityQuery{Seeds: 1}, Unwatched), "fit again first")
	checkEveryView(t, reopened(t, chunked))
	undone := reread(t, reread(t, chunked, text.Options{Chunk: 14}), text.Options{})
	expect.Same(t, "project file", exported(t, undone, protocol.FileProject), exported(t, s, protocol.FileProject))
}

func TestChunksTakeARowForEachOfTheirTextsAndKeepTheirNotices(t *testing.T) {
	options := text.Options{Chunk: 10}
	joined := reread(t, reopened(t, reread(t, longNotes(t), options)), options, read.FromBytes("m.csv", []byte("author\nAna\nBen\n")))
	expect.Same(t, "authors", joined.Corpus().Metadata[1].Values, []string{"Ana", "Ana", "Ben", "Ben"})
	expect.Contains(t, strings.Join(joined.Overview().Notices, "\n"), "Split 2 texts", "by position")
}

func TestADroppedWordThatAStemTakesInIsNotSaidToBeDropped(t *testing.T) {
	s := longNotes(t)
	expect.Must(s.Drop([]string{"teams", "oven"}))
	stemmed := fitted(t, reread(t, s, text.Options{Language: "en", Stem: true}), 2)
	o := stemmed.Overview()
	expect.Contains(t, o.Fit.Methods+strings.Join(o.Notices, ""), `dropped "oven".`, `You dropped "teams"`)
	expect.Same(t, "out of date", o.Fit.OutOfDate, false)
	expect.Same(t, "without stems again", reread(t, stemmed, text.Options{}).Overview().Dropped, []string{"teams", "oven"})
}

func TestASweepIsMarkedWhileTheWordsAreOthers(t *testing.T) {
	s := notes(t)
	expect.NoError(t, s.Sweep(t.Context(), protocol.SweepQuery{Topics: "1,2"}, Unwatched))
	marked := func(s *Study) bool { return strings.Contains(s.Overview().Sweep.Advice, "out of date") }
	stemmed := reread(t, s, text.Options{Stem: true})
	got := []bool{marked(s), marked(stemmed), marked(reread(t, stemmed, text.Options{}))}
	expect.Must(s.Drop([]string{"water"}))
	expect.Same(t, "marks", append(got, marked(s)), []bool{false, true, false, true})
}
