package text

import (
	_ "embed"
	"strings"
	"sync"
	"unicode/utf8"
)

var (
	//go:embed stopwords.txt
	libraryLists string
	//go:embed stopwords_extra.txt
	extraLists string
)

// stopLists holds each language's stop words, cut into tokens as a text would be: "we'll" gives "we" and "ll".
var stopLists = sync.OnceValue(func() map[string]map[string]bool {
	lists := map[string]map[string]bool{}
	add := func(source string, singleCharacters bool) {
		for line := range strings.Lines(source) {
			code, words, _ := strings.Cut(line, " ")
			if lists[code] == nil {
				lists[code] = map[string]bool{}
			}
			for word := range strings.FieldsSeq(words) {
				// The library's single Chinese characters (person, big, middle) would break up real words.
				if r, size := utf8.DecodeRuneInString(word); singleCharacters || size < len(word) || classOf(r) != han {
					addEntry(lists[code], word, true)
				}
			}
		}
	}
	add(libraryLists, false)
	add(extraLists, true)
	return lists
})

// addEntry adds a stop list's entry to a set, and returns the words that stand for it.
// Only an apostrophe splits an entry: "New York" must not take every "new" away.
func addEntry(set map[string]bool, entry string, tidy bool) []string {
	words := []string{Fold(strings.TrimSpace(entry))}
	if strings.ContainsAny(entry, apostrophes) {
		(&tokenizer{tidy: tidy}).scan(entry, func(start, end int) { words = append(words, Fold(entry[start:end])) })
	}
	for _, word := range words {
		set[word] = true
	}
	return words
}

const (
	sampleTexts, sampleBytes = 200, 60_000
	// minStopShare is the share of tokens on a language's stop list from which a text is taken to be in it.
	minStopShare = 0.1
)

// suggestLanguage returns the language whose stop list covers most of a sample of the texts, or nil.
func suggestLanguage(texts []string) *Language {
	counts, total, kana := map[string]int{}, 0, 0
	for i := 0; i < len(texts); i += len(texts)/sampleTexts + 1 {
		size := min(len(texts[i]), sampleBytes/min(len(texts), sampleTexts))
		sample := texts[i][(len(texts[i])-size)/2:][:size] // from the middle, past any preface in another language
		(&tokenizer{}).scan(sample, func(start, end int) {
			r, size := utf8.DecodeRuneInString(sample[start:])
			switch classOf(r) {
			case han:
				end = start + size
			case hiragana:
				kana++
			}
			counts[Fold(sample[start:end])]++
			total++
		})
	}
	if kana*10 > total {
		return languageOf("ja")
	}
	var best *Language
	most := int(minStopShare * float64(total))
	for i, language := range Languages {
		list, covered, distinct := stopLists()[language.Code], 0, 0
		for word, count := range counts {
			if list[word] {
				covered, distinct = covered+count, distinct+1
			}
		}
		if covered > most && distinct >= 3 { // one or two words may be chance
			best, most = &Languages[i], covered
		}
	}
	return best
}
