package text

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Counted is a counted corpus, with the options as they were settled and what the user should know.
type Counted struct {
	Corpus  *corpus.Corpus
	Options Options
	Notices []string
}

func (c *Counted) notice(format string, args ...any) {
	c.Notices = append(c.Notices, fmt.Sprintf(format, args...))
}

// gap stands in a text's sequence of terms for whatever keeps two words from being a phrase.
const gap = -1

// lexicon numbers the terms of a corpus. A term is a word or, with stemming, all the words with one stem.
type lexicon struct {
	tokenizer
	options  Options
	language *Language
	own      map[string]bool
	// spellings caches each token as it is written, so that most are looked up once and never folded.
	spellings map[string]*spelling
	terms     map[string]int32
}

type spelling struct {
	word  string
	term  int32
	count int
}

func newLexicon(options Options) *lexicon {
	l := &lexicon{
		options: options, language: languageOf(options.Language),
		own: map[string]bool{}, spellings: map[string]*spelling{}, terms: map[string]int32{},
	}
	for _, entry := range options.StopWords {
		addEntry(l.own, entry, !options.NoFilter)
	}
	l.tidy, l.breaks = !options.NoFilter, maps.Clone(l.own)
	if !options.NoFilter {
		maps.Copy(l.breaks, stopLists()[options.Language])
	}
	return l
}

// reserve sizes the maps by Heaps' law, since growing them takes as long as filling them.
func (l *lexicon) reserve(texts []string) {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	words := min(size/8, int(20*math.Sqrt(float64(size))))
	l.spellings, l.terms = make(map[string]*spelling, words), make(map[string]int32, words)
}

// key returns what a word shares with the other words of its term.
func (l *lexicon) key(word string) string {
	if l.options.Stem && l.language.canStem() {
		return l.language.stem(word)
	}
	return word
}

func (l *lexicon) spellingOf(token string) *spelling {
	s := l.spellings[token]
	if s != nil {
		return s
	}
	s = &spelling{word: Fold(token), term: gap}
	l.spellings[token] = s
	if !l.breaks[s.word] && (l.options.NoFilter || !isNoise(s.word)) {
		key := l.key(s.word)
		term, known := l.terms[key]
		if !known {
			term = int32(len(l.terms))
			l.terms[key] = term
		}
		s.term = term
	}
	return s
}

// sequence appends a text's terms, with gaps where phrases are wanted.
func (l *lexicon) sequence(terms []int32, text string) []int32 {
	previous := 0
	l.scan(text, func(start, end int) {
		s := l.spellingOf(text[start:end])
		s.count++
		if l.options.Phrases && (s.term == gap || !adjacent(text, previous, start)) {
			terms = append(terms, gap)
		}
		if previous = end; s.term != gap {
			terms = append(terms, s.term)
		}
	})
	return terms
}

// adjacent says whether only white space or a hyphen lies between two tokens.
func adjacent(text string, end, start int) bool {
	return end < start && (text[end:start] == "-" || strings.TrimSpace(text[end:start]) == "")
}

// words returns the word that shows each term: its most frequent, or the one that a fitted model knows.
func (l *lexicon) words() []string {
	counts := map[string]int{}
	if l.options.Stem { // otherwise a term has only one word
		for _, s := range l.spellings {
			counts[s.word] += s.count
		}
	}
	words := make([]string, len(l.terms))
	for _, s := range l.spellings {
		if s.term == gap {
			continue
		}
		if shown := words[s.term]; shown == "" || cmp.Or(counts[s.word]-counts[shown], strings.Compare(shown, s.word)) > 0 {
			words[s.term] = strings.Clone(s.word)
		}
	}
	for _, word := range l.options.Known {
		if term, found := l.terms[l.key(word)]; found {
			words[term] = word
		}
	}
	return words
}

// Count counts the words of a corpus that has Texts, and may have names and metadata.
func Count(ctx context.Context, texts *corpus.Corpus, options Options) (*Counted, error) {
	result := &Counted{Corpus: new(*texts), Options: options}
	result.chunk()
	c := result.Corpus
	result.Options = options.withLimitsFor(len(c.Texts))
	result.settleLanguage()

	l := newLexicon(result.Options)
	l.reserve(c.Texts)
	sequences := make([][]int32, len(c.Texts))
	var buffer []int32
	for d, text := range c.Texts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		buffer = l.sequence(buffer[:0], text)
		sequences[d] = slices.Clone(buffer)
		if len(l.terms) > MaxWords {
			return nil, fmt.Errorf("the texts hold more than %s different words, which is the limit", say.Number(MaxWords))
		}
	}
	c.Words = l.words()
	if options.Phrases {
		result.joinPhrases(l, sequences)
	}
	c.Documents = tally(sequences, len(c.Words))
	result.report(l)
	result.limitFrequencies()
	return result, nil
}

func (c *Counted) settleLanguage() {
	o := &c.Options
	if o.Language == "" && (!o.NoFilter || o.Stem) {
		if language := suggestLanguage(c.Corpus.Texts); language != nil {
			o.Language = language.Code
		} else {
			c.notice("The language was not recognised, so no built-in stop list was used. Choose a language, or give your own list.")
		}
	}
	o.Language = cmp.Or(o.Language, NoLanguage)
	if o.Stem && !languageOf(o.Language).canStem() {
		c.notice("There is no stemmer for this language, so words were counted as they are written.")
	}
}

// tally turns sequences of terms into sorted counts.
func tally(sequences [][]int32, terms int) [][]corpus.Entry {
	documents, counts := make([][]corpus.Entry, len(sequences)), make([]int32, terms)
	for d, sequence := range sequences {
		distinct := sequence[:0]
		for _, term := range sequence {
			if term == gap {
				continue
			}
			if counts[term]++; counts[term] == 1 {
				distinct = append(distinct, term)
			}
		}
		slices.Sort(distinct)
		documents[d], sequences[d] = make([]corpus.Entry, len(distinct)), nil
		for i, term := range distinct {
			documents[d][i] = corpus.Entry{Word: term, Count: min(counts[term], corpus.MaxCount)}
			counts[term] = 0
		}
	}
	return documents
}

func (c *Counted) report(l *lexicon) {
	if l.paired {
		c.notice("Text in a script without spaces was cut into overlapping pairs of characters. For whole words, put spaces between them first.")
	}
	seen := map[string]bool{}
	for _, s := range l.spellings {
		if l.own[s.word] {
			seen[s.word] = true
		}
	}
	if l.language != nil && !c.Options.NoFilter {
		c.notice("The texts were read as %s: its stop words, numbers and single letters were left out.", l.language.Name)
	}
	c.reportStopWords(seen)
}
