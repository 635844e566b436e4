package corpus

// Kind says how the values of a metadata column are ordered.
type Kind string

// The kinds of metadata.
const (
	Category Kind = "category"
	Number   Kind = "number"
	Date     Kind = "date"
)

// Column is one fact about every document, such as its author or year.
type Column struct {
	Name string
	Kind Kind
	// Values has one item for each document; "" is a missing value.
	// Numbers are written as Go parses them, and dates as 2006-01-02.
	Values []string
}
