package text

import (
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/lda/corpus"
)

func mustCount(t *testing.T, options Options, texts ...string) *Counted {
	t.Helper()
	counted, err := Count(t.Context(), &corpus.Corpus{Texts: texts}, options)
	if err != nil {
		t.Fatal(err)
	}
	if err := counted.Corpus.Validate(); err != nil {
		t.Fatal(err)
	}
	return counted
}

// bag returns a document's counts by word.
func bag(c *corpus.Corpus, d int) map[string]int {
	counts := map[string]int{}
	for _, e := range c.Documents[d] {
		counts[c.Words[e.Word]] = int(e.Count)
	}
	return counts
}

// bagOf counts the words between spaces, in which _ stands for a space.
func bagOf(words string) map[string]int {
	counts := map[string]int{}
	for word := range strings.FieldsSeq(words) {
		counts[strings.ReplaceAll(word, "_", " ")]++
	}
	return counts
}

func checkNotice(t *testing.T, counted *Counted, part string) {
	t.Helper()
	if !slices.ContainsFunc(counted.Notices, func(notice string) bool { return strings.Contains(notice, part) }) {
		t.Errorf("%q is in none of %q", part, counted.Notices)
	}
}
