package text

import "strings"

// Span is the place in a text of one word of the vocabulary.
type Span struct {
	Start, End, Word int
}

// Locator finds a vocabulary's words in the texts that it was counted from.
type Locator struct {
	lexicon *lexicon
	index   map[string]int
}

// NewLocator takes the options as Count settled them.
func NewLocator(words []string, options Options) *Locator {
	l := &Locator{lexicon: newLexicon(options), index: make(map[string]int, len(words))}
	for w, word := range words {
		parts := strings.Split(word, " ")
		for i, part := range parts {
			parts[i] = l.lexicon.key(part)
		}
		l.index[strings.Join(parts, " ")] = w
	}
	return l
}

// Spans returns the counted words of a text, in order. Where pairs of characters overlap, the earlier one is cut short.
func (l *Locator) Spans(text string) []Span {
	var spans []Span
	previous, previousKey := Span{}, ""
	l.lexicon.scan(text, func(start, end int) {
		word := Fold(text[start:end])
		if l.lexicon.breaks[word] {
			previousKey = ""
			return
		}
		key := l.lexicon.key(word)
		w, found := l.index[key]
		if phrase, isPhrase := l.index[previousKey+" "+key]; isPhrase && adjacent(text, previous.End, start) {
			start, w, found, key = previous.Start, phrase, true, ""
		}
		previous, previousKey = Span{start, end, w}, key
		if !found {
			return
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Start == start {
			spans = spans[:last]
		} else if last >= 0 {
			spans[last].End = min(spans[last].End, start)
		}
		spans = append(spans, previous)
	})
	return spans
}
