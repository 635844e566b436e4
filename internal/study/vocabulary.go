package study

import (
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Drop replaces the list of words that are left out of fits. It returns those that the corpus does not have.
func (s *Study) Drop(words []string) (unknown []string, err error) {
	if s.Project.Corpus == nil {
		return nil, errNoCorpus
	}
	var known []string
	for _, word := range words {
		if w := findWord(s.Project.Corpus.Words, word); w < 0 {
			unknown = append(unknown, word)
		} else if word = s.Project.Corpus.Words[w]; !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	s.Project.Dropped = known
	return unknown, nil
}

// dropped returns the dropped words that the corpus has, and those that it has lost by being read another way.
func (s *Study) dropped() (present, lost []string) {
	if s.Project.Corpus == nil {
		return s.Project.Dropped, nil
	}
	for _, word := range s.Project.Dropped {
		if slices.Contains(s.Project.Corpus.Words, word) {
			present = append(present, word)
		} else {
			lost = append(lost, word)
		}
	}
	return present, lost
}

// findWord prefers the exact spelling, and else ignores case.
func findWord(words []string, word string) int {
	if w := slices.Index(words, word); w >= 0 {
		return w
	}
	return slices.IndexFunc(words, func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(word)) })
}

// matching returns the words that hold a search: the word itself first, then by frequency.
func matching[T int | float64](words []string, frequencies []T, search string) []int {
	search = text.Fold(strings.TrimSpace(search))
	found := rank.Top(frequencies, len(words))
	if search == "" {
		return found
	}
	found = slices.DeleteFunc(found, func(w int) bool { return !strings.Contains(text.Fold(words[w]), search) })
	if at := slices.IndexFunc(found, func(w int) bool { return text.Fold(words[w]) == search }); at > 0 {
		exact := found[at]
		found = slices.Insert(slices.Delete(found, at, at+1), 0, exact)
	}
	return found
}

// Vocabulary lists the corpus's words, dropped ones too.
func (s *Study) Vocabulary(query protocol.ListQuery) (protocol.VocabularyView, error) {
	c := s.Project.Corpus
	if c == nil {
		return protocol.VocabularyView{}, errNoCorpus
	}
	tokens, documents := c.Frequencies()
	found := matching(c.Words, tokens, query.Search)
	view := protocol.VocabularyView{Total: len(found)}
	for _, w := range page(found, query.Page) {
		view.Words = append(view.Words, protocol.WordRow{Word: c.Words[w], Tokens: tokens[w], Documents: documents[w]})
	}
	return view, nil
}

// Word describes a word of the model, and suggests others that hold the search.
func (s *Study) Word(search string) (protocol.WordView, error) {
	a, err := s.analyse()
	if err != nil {
		return protocol.WordView{}, err
	}
	words, view := a.Model.Words, protocol.WordView{WordRow: protocol.WordRow{Word: search}}
	w := findWord(words, search)
	for _, other := range page(matching(words, a.frequencies, search), 0) {
		if other != w {
			view.Similar = append(view.Similar, words[other])
		}
	}
	if w < 0 {
		view.Dropped = findWord(s.Project.Dropped, search) >= 0
		return view, nil
	}
	view.Found, view.Word, view.Tokens, view.Dropped = true, words[w], int(a.frequencies[w]+0.5), slices.Contains(s.Project.Dropped, words[w])
	for _, topic := range largest(a.Model.WordCounts[w*len(a.topicWord):][:len(a.topicWord)], 10) {
		if topic.Score /= a.frequencies[w]; topic.Score >= 0.005 {
			view.Topics = append(view.Topics, topic)
		}
	}
	uses := a.best(shownDocuments, func(d int) float64 {
		document := a.corpus.Documents[d]
		at, found := slices.BinarySearchFunc(document, w, func(e corpus.Entry, w int) int { return int(e.Word) - w })
		if !found {
			return 0
		}
		view.Documents++
		return float64(document[at].Count)
	})
	view.Uses = a.quote(uses, func(other int) float64 {
		if other == w {
			return 1
		}
		return 0
	})
	return view, nil
}
