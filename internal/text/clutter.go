package text

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// maxTag bounds the search for a tag's end.
const maxTag = 1000

// markup is an HTML tag or entity, as scraped texts often keep them.
var markup = regexp.MustCompile(`^(</?[a-zA-Z][a-zA-Z1-6]*( [^<>]*=[^<>]*| ?/)?>|&#?[a-zA-Z0-9]{2,8};)`)

// markupEnd returns the end of the tag or entity whose name starts here, or 0.
func markupEnd(text string, start int) int {
	if start > 0 && (text[start-1] == '/' || text[start-1] == '#') {
		start--
	}
	if start--; start < 0 || text[start] != '<' && text[start] != '&' {
		return 0
	}
	if match := markup.FindString(text[start:min(len(text), start+maxTag)]); match != "" {
		return start + len(match)
	}
	return 0
}

// clutter returns the end of the markup, web address or negative contraction that starts with this run, or 0.
func (t *tokenizer) clutter(text string, start, end int) int {
	if !t.tidy {
		return 0
	}
	rest := text[end:]
	if after := markupEnd(text, start); after > 0 || rest == "" || rest[0] == ' ' {
		return after
	}
	if strings.HasPrefix(rest, "://") || rest[0] == '.' && text[start:end] == "www" {
		if length := strings.IndexFunc(rest, func(r rune) bool { return r <= ' ' || r >= utf8.RuneSelf }); length >= 0 {
			return end + length
		}
		return len(text)
	}
	if r, size := utf8.DecodeRuneInString(rest); text[end-1]|0x20 == 'n' && strings.ContainsRune(apostrophes, r) {
		if after := runEnd(text, end+size, letter); strings.EqualFold(text[end+size:after], "t") {
			return after
		}
	}
	return 0
}
