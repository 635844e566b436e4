package protocol

// PageSize is the number of rows in a page of a list.
const PageSize = 40

// ListQuery asks for a page, counted from 0, of a list.
type ListQuery struct {
	Search string
	// Sort is "" for the list's own order, SortName, SortLength, a topic's number, or "meta:" and a column's name.
	Sort    string
	Reverse bool
	Page    int
}

// Orders of a list.
const (
	SortName   = "name"
	SortLength = "length"
	SortColumn = "meta:"
)

// DataView is what was read.
type DataView struct {
	Files  []string
	Layout string
	// Table is the top of the file, if that is a table.
	Table *Table
	// Lengths is a histogram of the documents' lengths.
	Lengths                   []Bin
	Shortest, Median, Longest int
	Languages                 []Language
	// Language, MinDocuments and MaxShare are as they were settled.
	Language     string
	MinDocuments int
	MaxShare     float64
}

// Table is a preview. Columns counts them all, of which Header has some.
type Table struct {
	Header, Keys, Roles []string
	Rows                [][]string
	Columns             int
}

// Bin is a bar of a histogram.
type Bin struct{ From, To, Value float64 }

// Language has a built-in stop list.
type Language struct{ Code, Name string }

// VocabularyView is a page of words, most frequent first.
type VocabularyView struct {
	Total int
	Words []WordRow
}

// WordRow is a word of the corpus.
type WordRow struct {
	Word              string
	Tokens, Documents int
}

// TopicQuery ranks a topic's words by relevance, with this weight on probability.
type TopicQuery struct {
	Topic  int
	Lambda float64
}

// TopicView is one topic.
type TopicView struct {
	Topic     int
	Words     []TopicWord
	Documents []DocumentRow
	Related   []Scored
}

// TopicWord is a word's probability and expected tokens in a topic, and its tokens in the corpus.
type TopicWord struct {
	Word                           string
	Probability, InTopic, InCorpus float64
}

// Scored is a topic with a number, such as a share or a similarity.
type Scored struct {
	Topic int
	Score float64
}

// MapView places the topics in a plane.
type MapView struct{ X, Y []float64 }

// DocumentRow is a document in a list.
type DocumentRow struct {
	Document      int
	Name, Excerpt string
	Tokens        int
	Metadata      []string
	// Score is what the list is ranked by.
	Score float64
	// Topics are its largest shares, or nil if it is empty.
	Topics []Scored
}

// DocumentList is a page of documents.
type DocumentList struct {
	Total int
	Rows  []DocumentRow
}

// DocumentQuery asks for a document, and a page of its text.
type DocumentQuery struct{ Document, Page int }

// DocumentView is one document.
type DocumentView struct {
	DocumentRow
	Shares  []float64
	Similar []DocumentRow
	// Passage is a page of the text or, for counts, the most frequent words.
	Passage []Span
	Pages   int
}

// Span is a run of text. If it is a counted word it has the topic that most likely gave it.
type Span struct {
	Text, Word   string `json:",omitempty"`
	Topic, Count int    `json:",omitempty"`
}

// WordView is one word, if Found, and others that are spelt like it.
type WordView struct {
	WordRow
	Dropped bool
	Found   bool
	Similar []string
	// Topics share out the word's tokens.
	Topics []Scored
	Uses   []DocumentRow
}

// HeatQuery asks for the documents from First to before End, in an order. An End of 0 means all.
type HeatQuery struct {
	// Order is "" for by main topic, SortName for as read, or SortColumn and a column's name.
	Order      string
	First, End int
}

// HeatView is documents by topics.
type HeatView struct {
	Total int
	Rows  []HeatRow
}

// HeatRow is the mean shares of the documents from First to before End. Document is set if that is one.
type HeatRow struct {
	Label                string
	First, End, Document int
	Shares               []float64
}

// GroupsQuery compares the groups of a column, and two of them in particular. Empty fields are chosen for the user.
type GroupsQuery struct{ Column, First, Second string }

// GroupsView is usage by group, as a mean over documents.
type GroupsView struct {
	Column Column
	Groups []Group
	// Omitted counts the groups too small to be shown, and Missing the documents with no value.
	Omitted, Missing int
	// Difference is First's usage minus Second's.
	First, Second string
	Difference    []Interval
	// Nearest lists the other groups, the most like First first.
	Nearest []Weighted
}

// Group is the documents with one value, or one range of values.
type Group struct {
	Name string
	Size int
	// Position is a number's value, or a date in years.
	Position float64
	Usage    []Interval
}

// Interval is a mean with its 95% bootstrap interval.
type Interval struct{ Mean, Low, High float64 }

// QualityView judges a fit.
type QualityView struct {
	Topics []TopicScores
	// HasCoherence is false if the project no longer has the counts that were fitted.
	HasCoherence bool
	// Trace has the steps that have an ELBO, thinned if they are many. WarmSteps came before them.
	Trace     []TracePoint
	WarmSteps int
	// Alpha is the mean over the topics.
	Alpha, Eta float64
	// Seeds counts the refits behind the stability scores.
	Seeds int
}

// TracePoint is the ELBO per token at a step.
type TracePoint struct {
	Step int
	ELBO float64
}

// TopicScores judges a topic.
type TopicScores struct {
	Coherence, Exclusivity float64
	// Stability is the mean similarity to its match under other seeds, and Found counts the close matches.
	Stability float64
	Found     int
	Warnings  []Warning
}

// Warning is something wrong with a topic, and what to do about it.
type Warning struct{ Name, Detail, Remedy string }
