package main

import (
	"context"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/internal/version"
)

func TestHelpAndVersion(t *testing.T) {
	t.Chdir(t.TempDir())
	help := topoi(t, 0, "--help")
	for _, command := range strings.Fields("fit inspect convert infer sweep stability report export generate import version") {
		expect.Contains(t, help, "\n  "+command+" ")
		expect.Contains(t, topoi(t, 0, "help "+command), "Usage: topoi "+command)
	}
	expect.Contains(t, topoi(t, 0, "--version"), "topoi "+version.Name)
	expect.Contains(t, topoi(t, 2, ""), "--help")
	holds(t, ".", "")
}

func TestInferReportsUnknownWords(t *testing.T) {
	workspace(t)
	put(t, "new.csv", "title,text\nToast,An emu ate the bread that was in the oven.\nCup,The coach and the team saw a goal.\n")
	topoi(t, 0, "fit notes.csv -k 2 --out model")
	expect.Contains(t, topoi(t, 0, "infer model/model.topoi new.csv --out new"), `"emu"`, "2 documents")
	old, inferred := topicColumns("model/doc_topic.csv")[0], topicColumns("new/doc_topic.csv")[0]
	reference.Near(t, "shares like those of Rye loaf and Derby", inferred, []float64{old[0], old[6]}, 0.1)
}

func TestSweepStabilityAndExport(t *testing.T) {
	workspace(t)
	topoi(t, 0, "generate --documents 300 --topics 4 --words 200 --out made")
	expect.Contains(t, topoi(t, 0, "sweep made/counts.ldac made/vocabulary.txt --topics 2,4,6 --out swept"), "Try 4 topics")
	expect.Contains(t, contentOf("swept/sweep.csv"), "topics,perplexity,coherence,suggested\n2,", "true\n6,")
	checkRecovered(t, "made", "swept")

	if table := topoi(t, 0, "stability swept/model.topoi --seeds 2 --out judged"); strings.Count(table, "2 of 2") != 4 {
		t.Errorf("want four topics found twice:\n%s", table)
	}
	topoi(t, 0, "export judged --out all")
	holds(t, "all", "doc_topic.csv ldavis.json model.topoi report.html stability.csv summary.json sweep.csv topic_word.csv topics.csv trace.csv")
	sameFiles(t, "swept", "all", "sweep.csv", "topic_word.csv", "doc_topic.csv")
	sameFiles(t, "judged", "all", "model.topoi", "stability.csv")
	expect.Contains(t, topoi(t, 0, "stability notes.csv --topics 2 --seeds 1"), "1 of 1")
}

func TestReport(t *testing.T) {
	workspace(t)
	topoi(t, 0, "fit notes.csv -k 2 --seed 9 --out model")
	topoi(t, 0, "report model")
	expect.Contains(t, contentOf("report.html"), "seed 9", "English stop words", "Usage by author", "<svg", "Rye loaf")
	topoi(t, 0, "report model --group year --out folder")
	expect.Contains(t, contentOf("folder/report.html"), "Usage by year")
	topoi(t, 2, "report model --out model/model.topoi")
}

func TestImport(t *testing.T) {
	workspace(t)
	topoi(t, 0, "generate --documents 200 --topics 4 --words 100 --out made")
	topoi(t, 0, "import made/true_topic_word.csv made/counts.ldac made/vocabulary.txt --out with")
	checkRecovered(t, "made", "with")
	reference.Near(t, "topics in their own order", slices.Concat(topicColumns("with/topic_word.csv")...), slices.Concat(topicColumns("made/true_topic_word.csv")...), 1e-4)

	put(t, "matrix.txt", "9.5 0.5 0.5\n0.5 4.5 2.5\n")
	put(t, "words.txt", "bread\ngoal\nteam\n")
	expect.Contains(t, topoi(t, 0, "import matrix.txt words.txt --out alone"), "goal, team, bread")
	holds(t, "alone", strings.TrimPrefix(fitFiles, "doc_topic.csv "))
	reference.Near(t, "second topic", topicColumns("alone/topic_word.csv")[1], []float64{0.5 / 7.5, 4.5 / 7.5, 2.5 / 7.5}, 1e-6)
	expect.Contains(t, topoi(t, 1, "import made/true_topic_word.csv notes.csv --out none"), "none of the model's words")
}

func TestUsersTextCannotSteerTheTerminal(t *testing.T) {
	var out strings.Builder
	c := &console{out: &out, log: &out}
	c.notify("a\x1b[2Jb")
	if err := c.table([]string{"c\r\nd"}); err != nil || out.String() != "a [2Jb\nc  d\n" {
		t.Errorf("printed %q, error %v", out.String(), err)
	}
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	workspace(t)
	var ran []string
	for line := range strings.Lines(contentOf(shared.Root() + "/docs/command-line.md")) {
		if arguments, found := strings.CutPrefix(line, "topoi "); found {
			ran = append(ran, strings.Fields(arguments)[0])
			topoi(t, 0, arguments)
		}
	}
	if slices.Sort(ran); len(slices.Compact(ran)) != reflect.TypeFor[commands]().NumField() {
		t.Errorf("the manual shows only %v", ran)
	}
}

func TestAnInterruptedGenerateLeavesTheEarlierCorpusWhole(t *testing.T) {
	workspace(t)
	topoi(t, 0, "generate --words 20 --out made")
	topoi(t, 0, "generate --words 20 --out kept")
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if status := run(&console{ctx, io.Discard, io.Discard}, strings.Fields("generate --words 30 --out made")); status != exitInterrupted {
		t.Errorf("it ended with %d", status)
	}
	sameFiles(t, "made", "kept", "counts.ldac", "vocabulary.txt", "true_topic_word.csv", "true_doc_topic.csv")
}
