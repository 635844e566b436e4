package text

import (
	"math"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// Two neighbours are a phrase if they stand together this often, with at least this NPMI.
const minPhraseCount, minPhraseScore = 5, 0.5

type pair [2]int32

// joinPhrases replaces frequent pairs in the sequences by new terms, whose words it adds to the corpus.
func (c *Counted) joinPhrases(l *lexicon, sequences [][]int32) {
	phrases := l.knownPhrases()
	if l.options.Known == nil {
		phrases = findPhrases(sequences, c.Corpus.Words)
	}
	terms, first := map[pair]int32{}, len(c.Corpus.Words)
	for _, sequence := range sequences {
		for i := 0; i+1 < len(sequence); i++ {
			both := pair{sequence[i], sequence[i+1]}
			phrase, found := phrases[both]
			if !found {
				continue
			}
			if _, numbered := terms[both]; !numbered {
				terms[both] = int32(len(c.Corpus.Words))
				c.Corpus.Words = append(c.Corpus.Words, phrase)
			}
			sequence[i], sequence[i+1] = terms[both], gap
		}
	}
	if joined := c.Corpus.Words[first:]; len(joined) > 0 {
		c.notice("Counted %s as single words: %s.", say.Count(len(joined), "frequent phrase"), say.Some(joined))
	} else {
		c.notice("No pair of words is frequent enough to be a phrase.")
	}
}

func findPhrases(sequences [][]int32, words []string) map[pair]string {
	alone, together, total := make([]float64, len(words)), map[pair]int32{}, 0.0
	for _, sequence := range sequences {
		for i, term := range sequence {
			if term == gap {
				continue
			}
			alone[term]++
			total++
			if i > 0 && sequence[i-1] != gap && sequence[i-1] != term {
				together[pair{sequence[i-1], term}]++
			}
		}
	}
	phrases := map[pair]string{}
	for both, count := range together {
		n := float64(count)
		if count >= minPhraseCount && math.Log(n*total/(alone[both[0]]*alone[both[1]])) >= minPhraseScore*math.Log(total/n) {
			phrases[both] = words[both[0]] + " " + words[both[1]]
		}
	}
	return phrases
}

func (l *lexicon) knownPhrases() map[pair]string {
	phrases := map[pair]string{}
	for _, word := range l.options.Known {
		if left, right, isPhrase := strings.Cut(word, " "); isPhrase {
			first, hasFirst := l.terms[l.key(left)]
			if second, hasSecond := l.terms[l.key(right)]; hasFirst && hasSecond {
				phrases[pair{first, second}] = word
			}
		}
	}
	return phrases
}
