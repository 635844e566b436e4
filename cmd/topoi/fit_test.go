package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/diagnose"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
)

const fitFiles = "doc_topic.csv model.topoi summary.json topic_word.csv topics.csv trace.csv"

func TestFitWritesItsFiles(t *testing.T) {
	workspace(t)
	expect.Contains(t, topoi(t, 0, "fit notes.csv --topics 2 --threads 1 --out one"), "12 documents", "Top words", "dough", "goal")
	holds(t, "one", fitFiles)
	expect.Contains(t, contentOf("one/topics.csv"), "topic,label,usage,top_words\n1,")
	expect.Contains(t, contentOf("one/topic_word.csv"), "word,topic_1,topic_2\n")
	expect.Contains(t, contentOf("one/doc_topic.csv"), "document,topic_1,topic_2,author,year,written\nRye loaf,", "\nBlank,,,Zoë,,\n")
	summary, trace := summaryIn(t, "one"), contentOf("one/trace.csv")
	expect.Contains(t, trace, "step,phase,elbo_per_token\n1,warm,\n", fmt.Sprintf("\n%d,cavi,%s", summary.Steps, fmt.Sprint(summary.ELBO)[:6]))
	expect.Contains(t, topoi(t, 0, "version"), "kernel "+summary.Kernel)

	expect.Contains(t, topoi(t, 0, "fit notes.csv --topics 2 --threads 4 --group author --out four"), "Zoë", "Most used topics")
	sameFiles(t, "one", "four", "model.topoi", "doc_topic.csv", "topic_word.csv")
	expect.Contains(t, contentOf("four/groups.csv"), "column,group,documents,topic,mean_share,low,high\nauthor,Ana,3,1,")
}

func TestTheStatedCommandsRepeatAFit(t *testing.T) {
	workspace(t)
	topoi(t, 0, "fit notes.csv -k 3 --seed 5 --preset quick --method svi --alpha 0.3 --steps 7 --stem --stop-word hot --out first")
	topoi(t, 0, "fit first/model.topoi --from first --drop-word water --eta 0.2 --out second")
	lines := strings.Split(summaryIn(t, "second").Command, "\n")
	for _, line := range lines {
		topoi(t, 0, strings.TrimPrefix(line, "topoi "))
	}
	if sameFiles(t, "second", "topics", "topic_word.csv", "doc_topic.csv"); len(lines) != 2 || strings.Contains(contentOf("second/topic_word.csv"), "water") {
		t.Errorf("want a fit, then a refit without water: %q", lines)
	}
}

func TestARefitKeepsNames(t *testing.T) {
	workspace(t)
	put(t, "saved.topoi", contentOf(shared.Root()+"/internal/project/testdata/format1.topoi"))
	expect.Contains(t, topoi(t, 0, "fit notes.csv --from saved.topoi --drop-word team --drop-word coach --drop-word keeper --out again"), "(Baking)", "(Football)")
	expect.Contains(t, contentOf("again/topics.csv"), "\n1,Baking,", "\n2,Football,")
}

func TestAFitsFolderStandsForItsProjectUnlessItHoldsMore(t *testing.T) {
	workspace(t)
	topoi(t, 0, "fit notes.csv -k 2 --out results")
	expect.Contains(t, topoi(t, 0, "inspect results"), "Fit 1: 2 topics")
	put(t, "results/letter.txt", "Dear Sir, the river has risen again.")
	expect.Same(t, "with a text in it", folder("results").holdsOnlyResults(), false)
}

func checkRecovered(t *testing.T, truth, fitted string) {
	t.Helper()
	partners, similarities := diagnose.Match(topicColumns(truth+"/true_topic_word.csv"), topicColumns(fitted+"/topic_word.csv"))
	want, got := topicColumns(truth+"/true_doc_topic.csv"), topicColumns(fitted+"/doc_topic.csv")
	sums := make([]float64, len(want[0]))
	for k, partner := range partners {
		floats.Add(sums, got[partner])
		if shares := diagnose.Similarity(want[k], got[partner]); similarities[k] < 0.97 || shares < 0.95 {
			t.Errorf("topic %d: cosines of %.3f for its words and %.3f for its shares", k+1, similarities[k], shares)
		}
	}
	reference.Near(t, "sum of shares", sums, slices.Repeat([]float64{1}, len(sums)), 1e-6)
}

func TestGeneratedBarsAreRecovered(t *testing.T) {
	workspace(t)
	topoi(t, 0, "generate --bars --documents 500 --out bars")
	topoi(t, 0, "fit bars/counts.ldac bars/vocabulary.txt --out fitted")
	checkRecovered(t, "bars", "fitted")
	topoi(t, 0, "generate --bars --documents 500 --no-shares --out again")
	holds(t, "again", "counts.ldac true_topic_word.csv vocabulary.txt")
	sameFiles(t, "bars", "again", "counts.ldac")
	expect.Contains(t, topoi(t, 0, "generate --no-shares --out bars"), `also holds "true_doc_topic.csv"`)
}

func TestSVIStreamsALargeFile(t *testing.T) {
	workspace(t)
	defer func(limit int) { streamAbove = limit }(streamAbove)
	streamAbove = 1000
	topoi(t, 0, "generate --documents 1500 --topics 5 --words 300 --out made")
	topoi(t, 0, "fit made/counts.ldac made/vocabulary.txt --method svi --topics 5 --out streamed")
	checkRecovered(t, "made", "streamed")
	if summary := summaryIn(t, "streamed"); summary.Documents != 1500 || summary.Tokens != 150_000 {
		t.Errorf("summary %+v", summary)
	}
	expect.Contains(t, topoi(t, 1, "fit streamed/model.topoi --out again"), "not its documents")
	expect.Contains(t, topoi(t, 0, "inspect streamed/model.topoi"), "150,000", "Fit 1: 5 topics")
	topoi(t, 0, "export streamed --out exported")
	topoi(t, 0, "infer streamed made/counts.ldac made/vocabulary.txt --out inferred")
	sameFiles(t, "streamed", "inferred", "doc_topic.csv")
}

func TestMistakesWriteNothing(t *testing.T) {
	workspace(t)
	put(t, "bad.csv", "name,a,b\nx,1,2\ny,3,-4\n")
	topoi(t, 0, "fit notes.csv -k 2 --out good")
	whole := contentOf("good/model.topoi")
	put(t, "cut.topoi", whole[:len(whole)/2])
	for _, c := range []struct {
		status     int
		line, want string
	}{
		{2, "fit notes.csv --topics 0", "between 1 and 500"},
		{2, "fit notes.csv --alpha 0", "alpha and eta"},
		{2, "fit notes.csv --eta NaN", "alpha and eta"},
		{2, "fit notes.csv --steps 0", "number of steps"},
		{2, "fit notes.csv --preset best", "choose quick"},
		{2, "fit notes.csv --method em", "choose cavi"},
		{2, "fit notes.csv --group editor", `"author"`},
		{2, "fit notes.csv --colour", "--help"},
		{2, "sweep notes.csv --topics many", "such as 2-12"},
		{2, "stability notes.csv --seeds 0", "--seeds"},
		{2, "generate --words 0", "one word"},
		{2, "import good/topic_word.csv --alpha 0", "alpha"},
		{2, "report good --group editor", `"author"`},
		{1, "fit absent.csv", "absent.csv"},
		{1, "fit bad.csv", "line 3"},
		{1, "fit notes.csv --from good --topics 3", "has 2 topics, not 3"},
		{1, "infer notes.csv notes.csv", "not a Topoi project"},
		{1, "export cut.topoi", "damaged or cut short"},
	} {
		expect.Contains(t, topoi(t, c.status, c.line+" --out result"), c.want)
		if _, err := os.Stat("result"); err == nil {
			t.Fatalf("%s left a result", c.line)
		}
	}
	expect.Contains(t, topoi(t, 1, "fit notes.csv --out notes.csv/result"), "cannot write")
	topoi(t, 1, "fit bad.csv --out good")
	if contentOf("good/model.topoi") != whole {
		t.Error("a refusal changed the earlier result")
	}
}
