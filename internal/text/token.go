package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// class is the part that a character plays in a token.
type class uint8

const (
	separator class = iota
	letter          // or digit, in a script that puts spaces between words
	mark            // stays with the character before it
	han
	hiragana
	katakana
	southeastAsian
)

const (
	softHyphen   = '\u00ad'
	nonJoiner    = '\u200c'
	joiner       = '\u200d'
	longVowel    = 'ー'
	apostrophes  = "'’ʼ‘`´"
	maxTag       = 1000
	firstThai    = '\u0e00'
	firstCompats = '\ufb00' // ligatures and full-width forms start here
)

// earlyClasses spares the alphabets, from Latin to Devanagari, a search of Unicode's tables.
var earlyClasses = func() (table [firstThai]class) {
	for r := range rune(len(table)) {
		table[r] = searchClass(r)
	}
	return table
}()

func classOf(r rune) class {
	if r < firstThai {
		return earlyClasses[r]
	}
	return searchClass(r)
}

func searchClass(r rune) class {
	switch {
	case r == 'ʼ': // Unicode calls this apostrophe a letter
		return separator
	case r >= 0x4e00 && r <= 0x9fff:
		return han
	case unicode.IsLetter(r) && r >= firstThai:
		return scriptOf(r)
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return letter
	case unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r) || r == softHyphen || r == nonJoiner || r == joiner:
		return mark
	}
	return separator
}

func scriptOf(r rune) class {
	switch {
	case unicode.Is(unicode.Han, r):
		return han
	case unicode.Is(unicode.Hiragana, r):
		return hiragana
	case unicode.Is(unicode.Katakana, r) || r == longVowel:
		return katakana
	case unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return southeastAsian
	}
	return letter
}

// tokenizer finds the tokens of a text: runs of letters, marks and digits or, in scripts without spaces, pairs.
type tokenizer struct {
	// tidy passes over markup, web addresses, contractions such as "won't", and hiragana, which is mostly grammar.
	tidy bool
	// breaks holds the stop words. One that is a single character ends a run, so that it joins no pair.
	breaks map[string]bool
	// paired is set once a run has been cut into pairs.
	paired bool
	starts []int
}

// scan calls emit with the byte range of each token.
func (t *tokenizer) scan(text string, emit func(start, end int)) {
	for start := 0; start < len(text); {
		if b := text[start]; b < utf8.RuneSelf && earlyClasses[b] != letter {
			start++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[start:])
		kind := classOf(r)
		if kind == separator || kind == mark {
			start += size
			continue
		}
		end := runEnd(text, start+size, kind)
		switch skipped := t.clutter(text, start, end); {
		case skipped > 0:
			end = skipped
		case kind == han || kind == southeastAsian || kind == hiragana && !t.tidy:
			t.pairs(text, start, end, emit)
		case kind != hiragana:
			emit(start, end)
		}
		start = end
	}
}

func runEnd(text string, end int, kind class) int {
	for end < len(text) {
		if b := text[end]; b < utf8.RuneSelf {
			if kind != letter || earlyClasses[b] != letter {
				break
			}
			end++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		if next := classOf(r); next != kind && next != mark {
			break
		}
		end += size
	}
	return end
}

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

// pairs emits overlapping pairs of characters. A character that stands alone is a token by itself.
func (t *tokenizer) pairs(text string, start, end int, emit func(start, end int)) {
	t.starts = t.starts[:0]
	for at, r := range text[start:end] {
		if classOf(r) != mark {
			t.starts = append(t.starts, start+at)
		}
	}
	t.starts = append(t.starts, end)
	first := 0
	for i := range t.starts {
		if i+1 < len(t.starts) && !t.breaks[text[t.starts[i]:t.starts[i+1]]] {
			continue
		}
		if i-first == 1 {
			emit(t.starts[first], t.starts[i])
		}
		for j := first; j+2 <= i; j++ {
			emit(t.starts[j], t.starts[j+2])
		}
		if i+1 < len(t.starts) {
			emit(t.starts[i], t.starts[i+1]) // the stop word itself, so that it is reported as found
		}
		t.paired = t.paired || i-first > 2
		first = i + 1
	}
}

// Fold returns the spelling under which a token is counted: lower case, in Unicode's composed form.
func Fold(token string) string {
	if !strings.ContainsFunc(token, needsNormalising) {
		return strings.ToLower(token)
	}
	form := norm.NFC
	if strings.ContainsFunc(token, func(r rune) bool { return r >= firstCompats }) {
		form = norm.NFKC
	}
	word := strings.ToLower(form.String(strings.ReplaceAll(token, string(softHyphen), "")))
	if stem, found := strings.CutSuffix(word, "σ"); found && stem != "" {
		return stem + "ς"
	}
	return word
}

// needsNormalising is false for Latin and Cyrillic letters, which change only under a combining mark.
func needsNormalising(r rune) bool {
	const firstMark, firstCyrillic, lastCyrillic = '\u0300', 'Ѐ', 'ҁ'
	return r == softHyphen || r >= firstMark && (r < firstCyrillic || r > lastCyrillic)
}

// Length estimates the number of words in a text, taking two characters for a word where there are no spaces.
func Length(text string) int {
	halves, inWord := 0, false
	for _, r := range text {
		kind := classOf(r)
		switch {
		case kind >= han:
			halves++
		case kind == letter && !inWord:
			halves += 2
		}
		inWord = kind == letter || inWord && !unicode.IsSpace(r) && r < firstThai
	}
	return (halves + 1) / 2
}

// isNoise says whether a word is a number, or a single letter of a script that spells its words.
func isNoise(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	if size == len(word) && classOf(r) != han && !unicode.Is(unicode.Hangul, r) {
		return true
	}
	return !strings.ContainsFunc(word, unicode.IsLetter)
}
