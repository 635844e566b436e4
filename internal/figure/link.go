package figure

import (
	"net/url"
	"strconv"
)

// Link returns the address of a view in the page. Parameters come as names and values; empty ones are left out.
func Link(view string, parameters ...string) string {
	link := "#view=" + view
	for i := 0; i < len(parameters); i += 2 {
		if parameters[i+1] != "" {
			link += "&" + parameters[i] + "=" + url.QueryEscape(parameters[i+1])
		}
	}
	return link
}

// TopicLink opens a topic.
func TopicLink(topic int) string { return Link("topics", "topic", strconv.Itoa(topic)) }

// DocumentLink opens a document.
func DocumentLink(document int) string { return Link("documents", "document", strconv.Itoa(document)) }

// WordLink opens a word.
func WordLink(word string) string { return Link("words", "word", word) }
