package state

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
)

func TestALinkIsActedOnOnceAndAReloadKeepsTheWork(t *testing.T) {
	b := open(t, "#sample=everyday&topics=3&seed=7&view=groups")
	b.wantStatus("done")
	if b.address != "#view=groups" || b.Link() != "#sample=everyday&method=cavi&preset=standard&seed=7&topics=3" {
		t.Errorf("the address is %s, and the link %s", b.address, b.Link())
	}
	b.Rename(2, "Mine")
	b.settle()
	b.load(b.address)
	if b.wantStatus("done"); b.Fit().Topics[1].Label != "Mine" || b.Form["seed"] != "7" || b.View() != "groups" || len(b.stored) != 1 {
		t.Errorf("after a reload: %+v, %v, %d stored", b.Fit().Topics[1], b.Form, len(b.stored))
	}
}

func TestALinksNonsenseIsLeftOutWithANotice(t *testing.T) {
	b := open(t, "#sample=everyday&topics=-3&alpha=0,5&view=nowhere")
	if b.wantStatus("done"); len(b.Fit().Topics) != 4 || b.Fit().Settings.Alpha != 0.5 || len(b.Notices) != 2 {
		t.Errorf("%+v, with the notices %q", b.Fit().Settings, b.Notices)
	}
}

func TestARefusedFileLosesNothing(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.drop("bad.csv", "name,a,b\nx,1,2\ny,-1,3\n")
	if b.wantStatus("error"); !strings.Contains(b.Question.Message, "bad.csv") {
		t.Errorf("the refusal is %q", b.Question.Message)
	}
	b.Dismiss()
	b.StartFit(protocol.Afresh)
	if b.wantStatus("done"); b.Overview.Documents != 30 {
		t.Errorf("%d documents are open", b.Overview.Documents)
	}
}

func TestAnAnsweredQuestionGoesOnToAFit(t *testing.T) {
	b := open(t, "")
	b.drop("old.csv", "name,caf\xe9,b\nx,1,2\ny,4,3\n")
	b.wantStatus("asking")
	b.Question.Answer(b.Question.Answers[0].Choice)
	if b.wantStatus("done"); !strings.Contains(b.Fit().Command, "--encoding") {
		t.Errorf("the command is %s", b.Fit().Command)
	}
}

func TestTheLatestDropWinsAndEachProjectIsStoredUnderItsOwnName(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.Rename(1, "Unsaved so far")
	b.drop("first.csv", "name,a,b\nx,1,2\ny,4,3\n")
	b.drop("second.csv", "name,a,b,c\nx,1,2,3\ny,4,3,2\nz,1,1,1\n")
	if b.wantStatus("done"); b.Overview.Name != "second.csv" || b.Storage.Unsaved() {
		t.Fatalf("%s is open; unsaved: %v", b.Overview.Name, b.Storage.Unsaved())
	}
	for _, entry := range slices.Clone(b.Storage.List) {
		b.OpenStored(entry.ID)
		if b.settle(); b.Overview.Name != entry.Name {
			t.Errorf("the entry %s holds %s", entry.Name, b.Overview.Name)
		}
		if entry.Sample == "everyday" && b.Fit().Topics[0].Label != "Unsaved so far" {
			t.Error("a name given just before a drop was lost")
		}
	}
}

func TestStopEndsAFitThatWouldTakeHours(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.Form["method"], b.Form["steps"] = "gibbs", "100000"
	b.StartFit(protocol.Afresh)
	b.Stop()
	if b.wantStatus("stopped"); !b.Fit().CanContinue {
		t.Error("the fit cannot be continued")
	}
}

func TestADeadWorkerIsReplacedWithTheLastSave(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.Rename(1, "Kept")
	b.settle()
	b.WorkerDied("it ran out of memory")
	if b.wantStatus("error"); !strings.Contains(b.Failure, "out of memory") || b.Fit().Topics[0].Label != "Kept" {
		t.Errorf("%q, %+v", b.Failure, b.Fit())
	}
}

func TestWorkIsAtRiskUntilItIsStoredOrDownloaded(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.saveFailure = errors.New("storage is full")
	b.ToggleWord("garden")
	if b.settle(); !b.Storage.Unsaved() || !strings.Contains(b.Storage.Trouble, "full") || !b.Fit().OutOfDate {
		t.Errorf("unsaved %v, trouble %q", b.Storage.Unsaved(), b.Storage.Trouble)
	}
	b.Export(protocol.FileProject)
	if b.settle(); b.Storage.Unsaved() || b.downloads["everyday-notes.topoi"] == nil {
		t.Errorf("unsaved %v, downloads %d", b.Storage.Unsaved(), len(b.downloads))
	}
}

func TestOnlyOneQueryOfAKindIsOutAtATime(t *testing.T) {
	b := open(t, "#sample=everyday")
	for topic := 1; topic <= 4; topic++ {
		_, _ = Ask(b.State, protocol.Topic, protocol.TopicQuery{Topic: topic})
	}
	if len(b.pending) != 1 {
		t.Errorf("%d queries are out", len(b.pending))
	}
	for _, want := range []int{1, 4} { // the old answer shows until the new one comes
		b.settle()
		if view, err := Ask(b.State, protocol.Topic, protocol.TopicQuery{Topic: 4}); err != nil || view.Topic != want {
			t.Errorf("got topic %d, want %d (%v)", view.Topic, want, err)
		}
	}
}

func TestTheFormNamesWhatIsWrong(t *testing.T) {
	for key, typed := range map[string]string{"topics": "ten", "seed": "-1", "alpha": "NaN", "eta": "0", "steps": "1.5", "preset": "best"} {
		if _, err := (Form{key: typed}).Settings(); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s=%s gives %v", key, typed, err)
		}
	}
}

func TestFileNamesAreSafe(t *testing.T) {
	for text, want := range map[string]string{`../a\b: "c"?`: "a-b-c.svg", "<>": "topoi.svg", "Чехов 1886": "чехов-1886.svg"} {
		if got := FileName(text, ".svg"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestOptionsAndAFitThatComeDuringAReadingAllCount(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.Choose("stem", "")
	b.Choose("stop-word", "garden")
	b.StartFit(protocol.Afresh)
	if b.wantStatus("done"); !strings.Contains(b.Fit().Command, "--stem") || !strings.Contains(b.Fit().Command, "garden") || b.Fit().OutOfDate {
		t.Errorf("the fit is %s", b.Fit().Command)
	}
}

func TestASamplesSettingsAreNotPassedOn(t *testing.T) {
	b := open(t, "#sample=everyday&preset=textbook")
	b.drop("mine.csv", "name,a,b\nx,1,2\ny,4,3\n")
	if b.wantStatus("done"); b.Fit().Settings.Preset != "standard" || len(b.Fit().Topics) != 10 {
		t.Errorf("the settings are %+v", b.Fit().Settings)
	}
}

func TestAReloadDuringTheFirstFitKeepsItsSettings(t *testing.T) {
	b := open(t, "")
	b.Navigate("#sample=everyday&topics=3&method=gibbs&steps=20000")
	for b.Storage.OpenID() == "" {
		b.deliver()
	}
	b.load(b.address)
	if b.wantStatus("done"); len(b.Fit().Topics) != 3 || b.Fit().Settings.Method != "gibbs" {
		t.Errorf("the settings are %+v", b.Fit().Settings)
	}
}

func TestAProjectThatCannotBeStoredIsNotClosedUnasked(t *testing.T) {
	b := open(t, "#sample=everyday")
	b.saveFailure = errors.New("storage is full")
	b.Rename(1, "Only here")
	b.settle()
	b.drop("next.csv", "name,a,b\nx,1,2\ny,4,3\n")
	if b.wantStatus("asking"); b.Fit().Topics[0].Label != "Only here" {
		t.Fatal("the project was closed")
	}
	b.Question.Answer(b.Question.Answers[0].Choice)
	if b.wantStatus("done"); b.Overview.Name != "next.csv" {
		t.Errorf("%s is open", b.Overview.Name)
	}
}

func TestAReopenedProjectKeepsItsStopListAndJoinsMetadataToItsChunks(t *testing.T) {
	b := open(t, "")
	long := content(strings.Repeat("River banks flood fields, and rivers carry boats. ", 8))
	b.Take(AsCorpus, []File{{Path: "a.txt", Blob: long}, {Path: "b.txt", Blob: long}, {Path: "c.txt", Blob: long}, {Path: "stopwords.txt", Blob: content("boats\nfields\n")}})
	b.wantStatus("done")
	b.Choose("chunk", "30")
	b.settle()
	b.load("")
	words := b.Overview.Words
	for _, typed := range []string{"flood", "banks"} {
		b.Choose("stop-word", typed)
		if b.wantStatus("done"); b.Overview.Words != words-1 {
			t.Errorf("without %s there are %d words of %d", typed, b.Overview.Words, words)
		}
	}
	b.Take(AsMetadata, []File{{Path: "authors.csv", Blob: content("file,author\nb.txt,B\na.txt,A\nc.txt,A\n")}})
	if b.wantStatus("done"); !slices.Contains(b.Overview.Columns, protocol.Column{Name: "author", Kind: "category", Distinct: 2}) {
		t.Errorf("the columns are %v", b.Overview.Columns)
	}
}
