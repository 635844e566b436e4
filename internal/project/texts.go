package project

import (
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/lda"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const (
	// A name or a metadata value is an excerpt if it has excerptWords and is found in its document's text,
	// or is prose in its own right if it has proseWords.
	excerptWords, proseWords = 6, 25
)

// RemoveTexts leaves the counts, the fits and the documents' short labels, and takes out all running text: the
// texts, metadata and names that quote them, and the reader's notices. It changes nothing that p shares with others.
func (p *Project) RemoveTexts() {
	p.Source.Notices, p.Fits = nil, slices.Clone(p.Fits)
	// A vocabulary made from texts is in order of first use, so it spells out the start of the first one.
	for i, fit := range p.Fits {
		if fit.Recipe().Source.FromTexts {
			p.Fits[i] = new(*fit)
			p.Fits[i].Model = alphabetical(fit.Model)
		}
	}
	old := p.Corpus
	if old == nil {
		return
	}
	c := new(*old)
	if p.Source.FromTexts {
		c = old.Reindex(slices.Sorted(slices.Values(old.Words)))
	}
	c.Metadata = slices.DeleteFunc(slices.Clone(old.Metadata), func(column corpus.Column) bool { return holdsText(column.Values, old.Texts) })
	if c.Texts = nil; holdsText(old.Names, old.Texts) {
		c.Names = nil
	}
	p.Corpus = c
}

// holdsText says whether any of the documents' values is running text. texts may be nil.
func holdsText(values, texts []string) bool {
	for d, value := range values {
		words := strings.Fields(strings.TrimRight(value, ".… "))
		// Scripts without spaces have about two characters, or six bytes, to a word.
		length := max(len(words), len(strings.Join(strings.FieldsFunc(value, isSpaced), ""))/6)
		if length >= proseWords {
			return true
		}
		if length >= excerptWords && texts != nil && strings.Contains(strings.Join(strings.Fields(texts[d]), " "), strings.Join(words, " ")) {
			return true
		}
	}
	return false
}

// isSpaced says whether a character comes before the East Asian scripts, which do not space their words.
func isSpaced(r rune) bool { return r < 0x2e80 }

func alphabetical(m *lda.Model) *lda.Model {
	order, topics := make([]int, len(m.Words)), m.Topics()
	for w := range order {
		order[w] = w
	}
	slices.SortFunc(order, func(a, b int) int { return strings.Compare(m.Words[a], m.Words[b]) })
	sorted := new(*m)
	sorted.Words, sorted.WordCounts = nil, make([]float32, 0, len(m.WordCounts))
	for _, w := range order {
		sorted.Words, sorted.WordCounts = append(sorted.Words, m.Words[w]), append(sorted.WordCounts, m.WordCounts[w*topics:][:topics]...)
	}
	return sorted
}
