package text

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// FiltersCounts says whether the options ask for anything that applies to a table of counts.
func (o Options) FiltersCounts() bool {
	return len(o.StopWords) > 0 || o.MinDocuments > 0 || o.MaxShare > 0 || languageOf(o.Language) != nil && !o.NoFilter
}

// Filter applies to a corpus of counts the stop lists and limits that the options ask for outright.
func Filter(counts *corpus.Corpus, options Options) *Counted {
	result := &Counted{Corpus: counts, Options: options}
	if options.Stem || options.Phrases || options.Chunk != 0 {
		result.notice("Stems, phrases and chunks are made only from texts, so these counts have none.")
	}
	if !options.FiltersCounts() {
		return result
	}
	stopped, seen := newLexicon(options).breaks, map[string]bool{}
	result.Corpus = counts.Reindex(slices.DeleteFunc(slices.Clone(counts.Words), func(word string) bool {
		seen[Fold(word)] = true
		return stopped[Fold(word)]
	}))
	if language := languageOf(options.Language); language != nil && !options.NoFilter {
		result.notice("%s stop words were left out.", language.Name)
	}
	result.reportStopWords(seen)
	result.limitFrequencies()
	return result
}

// reportStopWords says what the user's own list matched among the words seen.
func (c *Counted) reportStopWords(seen map[string]bool) {
	var matched, absent []string
	for _, entry := range c.Options.StopWords {
		words := addEntry(map[string]bool{}, entry, false)
		if slices.ContainsFunc(words, func(word string) bool { return seen[word] }) {
			matched = append(matched, words[0])
		} else {
			absent = append(absent, words[0])
		}
	}
	if len(matched) > 0 {
		c.notice("Your stop list removed %s: %s.", say.Count(len(matched), "word"), say.Some(matched))
	}
	if len(absent) > 0 {
		c.notice("Your stop list has %s that the corpus does not: %s.", say.Count(len(absent), "word"), say.Some(absent))
	}
}

// limitFrequencies drops the words that are too rare or too common, and any that phrases have used up.
func (c *Counted) limitFrequencies() {
	_, spread := c.Corpus.Frequencies()
	o, documents := c.Options, 0
	for _, document := range c.Corpus.Documents {
		documents += min(len(document), 1)
	}
	var kept, common []string
	rare := 0
	for w, word := range c.Corpus.Words {
		switch {
		case spread[w] < o.MinDocuments:
			rare++
		case o.MaxShare > 0 && float64(spread[w]) > o.MaxShare*float64(documents):
			common = append(common, word)
		case spread[w] > 0 || c.Corpus.Texts == nil:
			kept = append(kept, word)
		}
	}
	if rare > 0 {
		c.notice("Left out %s found in fewer than %s.", say.Count(rare, "word"), say.Count(o.MinDocuments, "document"))
	}
	if len(common) > 0 {
		c.notice("Left out %s found in more than %.3g%% of the documents: %s.", say.Count(len(common), "word"), 100*o.MaxShare, say.Some(common))
	}
	if len(kept) < len(c.Corpus.Words) {
		c.Corpus = c.Corpus.Reindex(kept)
	}
}
