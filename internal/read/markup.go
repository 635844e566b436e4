package read

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	markdownClutter = regexp.MustCompile(`(?s)\A---\n[\w-]+:.*?\n---\n|\]\([^)\s]*\)|</?[a-zA-Z][^<>\n]*>`) // front matter, link targets, tags
	inlineTags      = strings.Fields("a abbr b code em font i mark q s small span strong sub sup u wbr")
	unreadTags      = strings.Fields("script style template noscript svg nav")
)

// proseText returns a file's text without its markup.
func (r *reading) proseText(in *input) (string, error) {
	if in.archive != nil {
		return r.wordText(in)
	}
	content, err := r.wholeText(in)
	switch extension := in.extension(); {
	case extension == ".html" || extension == ".htm" || htmlStart.MatchString(content[:min(len(content), 512)]):
		content = htmlText(content)
	case extension == ".md" || extension == ".markdown":
		content = markdownClutter.ReplaceAllString(content, " ")
	}
	return content, err
}

func htmlText(page string) string {
	var content strings.Builder
	tokens, unread := html.NewTokenizer(strings.NewReader(page)), 0
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.TextToken {
			if unread == 0 {
				content.Write(tokens.Text())
			}
			continue
		}
		name, _ := tokens.TagName()
		switch tag := string(name); {
		case slices.Contains(unreadTags, tag):
			unread = max(0, unread+btoi(kind == html.StartTagToken)-btoi(kind == html.EndTagToken))
		case tag != "" && !slices.Contains(inlineTags, tag):
			content.WriteString("\n\n")
		}
	}
	return paragraphBreak.ReplaceAllString(content.String(), "\n\n")
}
