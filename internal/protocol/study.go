package protocol

import (
	"strconv"
	"strings"
)

// Choice is one reading option, as the command-line flag that sets it. Project files store it.
type Choice struct {
	Flag  string `json:"flag"`
	Value string `json:"value,omitempty"`
}

// Source says which files a ReadQuery is about.
type Source string

// The sources.
const (
	// NewFiles come with the request, and start a new project.
	NewFiles Source = "new"
	// AskedFiles are those of the last question.
	AskedFiles Source = "asked"
	// AskedAsMetadata adds those to the open project.
	AskedAsMetadata Source = "metadata"
	// SameFiles are the open project's, with any that come with the request added as metadata.
	SameFiles Source = "same"
)

// ReadQuery reads a corpus, or opens a project file.
type ReadQuery struct {
	Source  Source
	Name    string
	Choices []Choice
}

// Opened has either what was read or a problem.
type Opened struct {
	Overview *Overview
	Problem  *Problem
}

// Problem is a question about the files, or a refusal that may offer ways round it.
type Problem struct {
	Message string
	Asks    bool
	Answers []Answer
	// FitsAsMetadata says that the file could be joined to the open corpus.
	FitsAsMetadata bool
}

// Answer is a choice, with a preview of what it would give.
type Answer struct {
	Choice
	Label, Preview string
}

// Start says where a fit begins.
type Start string

// The starts.
const (
	Afresh   Start = ""
	Refit    Start = "refit"
	Continue Start = "continue"
)

// FitQuery fits the open corpus.
type FitQuery struct {
	Settings Settings
	Start    Start
}

// SweepQuery fits several numbers of topics.
type SweepQuery struct {
	Settings Settings
	// Topics is a list as typed, such as "2-12" or "5, 10, 20".
	Topics string
}

// DefaultSweep is the numbers of topics that a sweep tries unless told.
const DefaultSweep = "2,4,6,8,10,15,20,30"

// MaxSeeds is the most refits behind a stability score.
const MaxSeeds = 100

// StabilityQuery refits under other seeds.
type StabilityQuery struct{ Seeds, Threads int }

// RenameQuery names a topic.
type RenameQuery struct {
	Topic int
	Label string
}

// Overview is the open project, as far as every view needs it.
type Overview struct {
	Name                               string
	Documents, Words, Tokens, Nonzeros int
	// HasCorpus is false for a model that was streamed or imported without its documents.
	HasCorpus, HasTexts bool
	// HasFiles says that the files are still at hand to be read again.
	HasFiles bool
	Notices  []string
	Columns  []Column
	Choices  []Choice
	Dropped  []string
	Fit      *FitSummary
	Fits     []FitEntry
	Sweep    *SweepView
}

// Exports lists the files that can be made of the fit on show, besides those that every fit writes.
func (o *Overview) Exports() []string {
	names := []string{FileReport, FileLDAvis}
	if len(o.Columns) > 0 {
		names = append(names, FileGroups)
	}
	if o.Sweep != nil {
		names = append(names, FileSweep)
	}
	if o.Fit.HasStability {
		names = append(names, FileStability)
	}
	return names
}

// Column describes metadata.
type Column struct {
	Name, Kind string
	Distinct   int
}

// FitEntry is one line in the list of fits.
type FitEntry struct {
	ID          int
	Description string
}

// FitSummary is the fit on show.
type FitSummary struct {
	ID       int
	Settings Settings
	Topics   []TopicSummary
	// Dropped are the words that it left out.
	Dropped []string
	// Outcome says in a sentence how the fit ended.
	Outcome          string
	Stopped          bool
	CanContinue      bool
	OutOfDate        bool
	HasStability     bool
	Seconds          float64
	Kernel           string
	Methods, Command string
	// Plain says that its settings alone would give it again from the same files.
	Plain bool
}

// TopicSummary is a topic in a list.
type TopicSummary struct {
	Number int
	// Label is the name that the user gave, if any.
	Label string
	// Usage is a share of all tokens.
	Usage  float64
	Unused bool
	Words  []Weighted
}

// Weighted is a word with its probability or count.
type Weighted struct {
	Word   string
	Weight float64
}

// Keywords lists the first n words.
func (t TopicSummary) Keywords(n int) string {
	words := make([]string, min(n, len(t.Words)))
	for i := range words {
		words[i] = t.Words[i].Word
	}
	return strings.Join(words, ", ")
}

// Name is the label or, without one, the first keywords.
func (t TopicSummary) Name() string {
	switch {
	case t.Label != "":
		return t.Label
	case t.Unused:
		return "unused"
	}
	return t.Keywords(3)
}

// Title is the number and the name.
func (t TopicSummary) Title() string { return strconv.Itoa(t.Number) + " " + t.Name() }

// SweepView compares numbers of topics.
type SweepView struct {
	Trials []Trial
	// Least and Most bound the suggested range.
	Least, Most int
	Advice      string
}

// Trial is one fit of a sweep. Project files store it.
type Trial struct {
	Topics     int     `json:"topics"`
	Perplexity float64 `json:"perplexity"`
	Coherence  float64 `json:"coherence"`
	Fit        int     `json:"fit"`
}

// Inferred is the shares of new documents, or a problem with their files.
type Inferred struct {
	Problem   *Problem
	Total     int
	Documents []DocumentRow
	Notices   []string
}
