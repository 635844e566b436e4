package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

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
