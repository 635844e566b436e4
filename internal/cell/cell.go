// Package cell holds the marks that Topoi's writers leave for its readers, such as the apostrophe that keeps a
// spreadsheet from running users' text as a formula.
package cell

import "strings"

// NameHeading heads the documents' names in the tables that Topoi writes.
const NameHeading = "document"

// MetadataPrefix marks the heading of a metadata column in the count tables that Topoi writes.
const MetadataPrefix = "meta:"

// RowsAreDocuments is the comment by which a Matrix Market file states which way round it is.
const RowsAreDocuments = "% rows are documents, columns are words"

// risky looks past apostrophes, so that text that already starts with one survives the round trip.
func risky(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0]))
}

// Guard puts an apostrophe before text that a spreadsheet would run.
func Guard(text string) string {
	if risky(text) {
		return "'" + text
	}
	return text
}

// Unguard undoes Guard.
func Unguard(text string) string {
	if strings.HasPrefix(text, "'") && risky(text) {
		return text[1:]
	}
	return text
}
