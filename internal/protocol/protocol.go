// Package protocol is what the page and its worker say to each other: plain data, sent as JSON.
// Topics are numbered from 1 and documents from 1, so that a zero always means "none".
package protocol

// Op names a request whose body is a Q and whose answer is an A.
type Op[Q, A any] struct{ Name string }

// None is the body of a request that needs no arguments.
type None struct{}

// Tasks may take long. They run one at a time: a new one stops the one before.
var (
	Read      = Op[ReadQuery, Opened]{"read"}
	Fit       = Op[FitQuery, Overview]{"fit"}
	Sweep     = Op[SweepQuery, Overview]{"sweep"}
	Stability = Op[StabilityQuery, Overview]{"stability"}
	Select    = Op[int, Overview]{"select"}
	Infer     = Op[[]Choice, Inferred]{"infer"}
	// Stop ends the running task, which then answers with what it has.
	Stop = Op[None, None]{"stop"}
)

// Edits change the project at once.
var (
	Rename = Op[RenameQuery, Overview]{"rename"}
	Drop   = Op[[]string, Overview]{"drop"}
)

// Queries change nothing, and are answered while a task runs.
var (
	Data       = Op[None, DataView]{"data"}
	Vocabulary = Op[ListQuery, VocabularyView]{"vocabulary"}
	Topic      = Op[TopicQuery, TopicView]{"topic"}
	Map        = Op[None, MapView]{"map"}
	Documents  = Op[ListQuery, DocumentList]{"documents"}
	Document   = Op[DocumentQuery, DocumentView]{"document"}
	Word       = Op[string, WordView]{"word"}
	Heat       = Op[HeatQuery, HeatView]{"heat"}
	Groups     = Op[GroupsQuery, GroupsView]{"groups"}
	Quality    = Op[None, QualityView]{"quality"}
	// Lesson needs no project. The last lesson needs the Federalist sample's files, once.
	Lesson = Op[LessonQuery, LessonView]{"lesson"}
	// Export answers with the bytes of the named file.
	Export = Op[string, None]{"export"}
)

// Kind says what a reply holds.
type Kind string

// A request gets any number of progress replies, and then one of the others. A failure's body is its message.
const (
	KindProgress Kind = "progress"
	KindDone     Kind = "done"
	KindStopped  Kind = "stopped"
	KindFailed   Kind = "failed"
)

// Reply answers the request with the same ID.
type Reply struct {
	ID    int
	Kind  Kind
	Body  []byte
	Bytes []byte
}

// Progress tells how far a task has come.
type Progress struct {
	Label string
	// Share runs from 0 to 1.
	Share float64
	// Topics are a fit's topics as they stand, in some replies.
	Topics []TopicSummary
}

// The files that Export makes.
const (
	FileProject   = "model.topoi"
	FileTopics    = "topics.csv"
	FileTopicWord = "topic_word.csv"
	FileDocTopic  = "doc_topic.csv"
	FileTrace     = "trace.csv"
	FileSummary   = "summary.json"
	FileGroups    = "groups.csv"
	FileSweep     = "sweep.csv"
	FileStability = "stability.csv"
	FileLDAvis    = "ldavis.json"
	FileReport    = "report.html"
	FileInferred  = "new_doc_topic.csv"
)
