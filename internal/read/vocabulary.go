package read

import (
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/say"
)

// list is a companion file's items: a vocabulary, or the documents' names.
type list struct {
	in    *input
	items []string
}

// lists reads the companions that could be lists.
func (r *reading) lists(parts *parts) ([]*list, error) {
	var lists []*list
	for _, in := range parts.companions {
		if in.Metadata || in.namedAsStopList() || in.kind == kindEmpty || in.kind == kindPairs || in.table != nil && in.table.listsDocuments() {
			continue
		}
		items, err := r.readList(in)
		if err != nil {
			return nil, err
		}
		if len(items) > maxWords && in.kind == kindList && share(items, plainWord) > 0.5 {
			return nil, tooManyWords(in.Name, 0)
		}
		if len(items) > 0 {
			lists = append(lists, &list{in, items})
		}
	}
	return lists, nil
}

// fit returns the list if it has n items, or has them under a heading, and otherwise nil.
func (l *list) fit(n int) *list {
	switch {
	case len(l.items) == n:
		return l
	case len(l.items) == n+1 && (l.isHeaded() || labelHeading(l.items[0])):
		return &list{l.in, l.items[1:]}
	}
	return nil
}

func (l *list) isHeaded() bool {
	return wordHeading(l.items[0]) || headed(l.items[0], "0 x vocab vocabulary")
}

// withoutHeading takes a heading off a vocabulary whose length is not stated, given how many words the ids need.
func (r *reading) withoutHeading(l *list, needed int) *list {
	if l == nil || !l.isHeaded() || len(l.items) <= max(needed, 1) || len(l.items) > needed+1 && !l.in.namedAsTable() {
		return l
	}
	r.notice("The first line of %s, %s, was taken for a heading.", path.Base(l.in.Name), say.Quote(l.items[0]))
	return &list{l.in, l.items[1:]}
}

func (p *parts) take(l *list) *list {
	if l != nil {
		p.companions = slices.DeleteFunc(p.companions, func(in *input) bool { return in == l.in })
	}
	return l
}

// takeList takes the most word-like companion of exactly n items, or returns nil.
func (r *reading) takeList(parts *parts, n int) (*list, error) {
	lists, err := r.lists(parts)
	var best *list
	for _, l := range lists {
		if l = l.fit(n); l != nil && (best == nil || l.wordiness() > best.wordiness()) {
			best = l
		}
	}
	return parts.take(best), err
}

func (l *list) wordiness() float64 {
	return share(l.items, plainWord) * float64(distinct(l.items)) / float64(len(l.items))
}

// takeVocabulary takes the companion that is the vocabulary, or returns nil.
// documents is their number, if known, and words is about how many the counts need.
func (r *reading) takeVocabulary(parts *parts, documents, words int) (*list, error) {
	lists, err := r.lists(parts)
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(lists, func(l *list) bool { return named(l.in, r.options.Vocabulary) }); at >= 0 {
		lists = lists[at : at+1]
	} else if r.options.Vocabulary != "" {
		return nil, refuse("", 0, 0, "none of the lists is named %s", say.Quote(r.options.Vocabulary)).ask()
	} else {
		lists = slices.DeleteFunc(lists, func(l *list) bool { return !l.couldBeVocabulary(documents, words) })
		lists = prefer(lists, func(l *list) bool { return l.in.namedAsVocabulary() })
		lists = prefer(lists, func(l *list) bool { return l.fit(documents) == nil })
	}
	slices.SortStableFunc(lists, func(a, b *list) int { return int(1000 * (b.wordiness() - a.wordiness())) })
	switch {
	case len(lists) == 0:
		return nil, nil
	case len(lists) > 1 && lists[0].wordiness() < lists[1].wordiness()+0.3:
		return nil, refuse("", 0, 0, "which of these lists is the vocabulary?").ask(lists[0].answer(), lists[1].answer())
	}
	return parts.take(lists[0]), nil
}

// couldBeVocabulary rules out a README, and names or metadata, which have an item for each document.
func (l *list) couldBeVocabulary(documents, words int) bool {
	switch {
	case l.in.namedAsVocabulary() || l.wordiness() >= 0.5:
		return true
	case l.in.kind == kindProse:
		return false
	case l.fit(documents) == nil:
		return true
	}
	return l.in.kind == kindList && len(l.items) >= words && len(l.items) <= words+words/10+1 && distinct(l.items) == len(l.items) &&
		share(l.items, fileName.MatchString) < 0.5 && !namesName.MatchString(path.Base(l.in.Name))
}

var namesName = regexp.MustCompile(`(?i)doc|title|name|label|file`)

// prefer returns the lists that pass the test or, if none does, all of them.
func prefer(lists []*list, test func(*list) bool) []*list {
	if passed := slices.DeleteFunc(slices.Clone(lists), func(l *list) bool { return !test(l) }); len(passed) > 0 {
		return passed
	}
	return lists
}

func (l *list) answer() Answer {
	return Answer{path.Base(l.in.Name) + ": " + say.Some(l.items), "vocabulary", l.in.Name}
}

// takeNames names the documents from a companion with an item for each.
func (r *reading) takeNames(parts *parts, documents int) error {
	lists, err := r.lists(parts)
	for _, l := range lists {
		if l = l.fit(documents); l != nil && r.Corpus.Names == nil && 2*distinct(l.items) > documents && (l.in.kind != kindTable || l.in.table.headerless && l.in.table.separator == ' ') {
			r.Corpus.Names = parts.take(l).items
		}
	}
	return err
}

func (l *list) checkDistinct() error {
	first := make(map[string]int, len(l.items))
	for i, word := range l.items {
		if earlier, repeated := first[word]; repeated {
			return refuse(l.in.Name, i+1, 0, "the word %s is in the vocabulary twice, as items %d and %d", say.Quote(word), earlier+1, i+1)
		}
		first[word] = i
	}
	return nil
}

func (l *list) tooShort(in *input, line, id, first int) *Problem {
	return refuse(in.Name, line, 0, "word id %d needs line %d of the vocabulary, but %s has only %s", id, id-first+1, path.Base(l.in.Name), say.Count(len(l.items), "word"))
}

// firstID says whether word ids start at 0 or 1, and asks if the ids in use would fit both.
func (r *reading) firstID(in *input, least, most int, vocabulary *list) (int, error) {
	switch {
	case r.options.FirstID == "1" && least == 0:
		return 0, refuse(in.Name, 0, 0, "word id 0 occurs, so ids cannot start at 1")
	case r.options.FirstID != "":
		return btoi(r.options.FirstID == "1"), nil
	case least == 0:
		return 0, nil
	case vocabulary == nil || most >= len(vocabulary.items):
		return 1, nil
	}
	return 0, refuse(in.Name, 0, 0, "word ids run from %d to %d, which fits a vocabulary of %d counted from 0 or from 1. Which is it?", least, most, len(vocabulary.items)).ask(
		Answer{"From 1, as in LIBSVM and Spark", "first-id", "1"}, Answer{"From 0, as scikit-learn writes by default", "first-id", "0"})
}

// useVocabulary sets the corpus's words from the list or, if there is none, numbers so many.
func (r *reading) useVocabulary(vocabulary *list, words, first int) error {
	if vocabulary != nil {
		r.Corpus.Words = vocabulary.items
		return vocabulary.checkDistinct()
	}
	r.notice("No vocabulary came with the counts, so words are shown by their ids. Give the vocabulary file together with this one.")
	for w := range words {
		r.Corpus.Words = append(r.Corpus.Words, "word_"+strconv.Itoa(w+first))
	}
	return nil
}

// checkIDs refuses ids so far beyond the number of entries that they cannot number a real matrix.
func checkIDs(in *input, line, id, entries int, what string) error {
	if id > entries+maxSkippedIDs {
		return refuse(in.Name, line, 0, "%s id %s is far beyond the %s read; at most %s ids may go unused",
			what, say.Number(id), say.Count(entries, "count"), say.Number(maxSkippedIDs))
	}
	return nil
}
