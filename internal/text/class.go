package text

import "unicode"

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
