package corpus_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/topoi-lda/topoi/lda/corpus"
)

func ExampleFromCounts() {
	c, err := corpus.FromCounts([]string{"river", "salt", "wheat"}, [][]int{{2, 0, 1}, {0, 0, 0}, {4, 3, 0}})
	if err != nil {
		panic(err)
	}
	fmt.Println(c.Documents, c.Tokens(), c.Nonzeros(), c.Name(2))
	fmt.Println(c.Frequencies())
	// Output:
	// [[{0 2} {2 1}] [] [{0 4} {1 3}]] 10 4 3
	// [6 3 1] [2 1 1]
}

func TestFromCountsRefuses(t *testing.T) {
	for cause, row := range map[string][]int{"1 counts for 2 words": {1}, `-1 for "salt"`: {1, -1}, `10000001 for "river"`: {corpus.MaxCount + 1, 0}} {
		_, err := corpus.FromCounts([]string{"river", "salt"}, [][]int{{1, 1}, row})
		if message := fmt.Sprint(err); !strings.Contains(message, cause) || !strings.Contains(message, "document 2") {
			t.Errorf("%v gave %v", row, err)
		}
	}
}

func valley() *corpus.Corpus {
	return &corpus.Corpus{
		Words: []string{"river", "salt", "wheat"}, Names: []string{"a", "b"},
		Documents: [][]corpus.Entry{{{Word: 0, Count: 2}, {Word: 2, Count: 1}}, {{Word: 1, Count: 5}}},
	}
}

func TestValidate(t *testing.T) {
	if err := valley().Validate(); err != nil {
		t.Fatal(err)
	}
	for name, spoil := range map[string]func(*corpus.Corpus){
		"a repeated word":  func(c *corpus.Corpus) { c.Documents[0][1].Word = 0 },
		"a negative index": func(c *corpus.Corpus) { c.Documents[1][0].Word = -1 },
		"an unknown word":  func(c *corpus.Corpus) { c.Words = c.Words[:2] },
		"a stored zero":    func(c *corpus.Corpus) { c.Documents[1][0].Count = 0 },
		"too few names":    func(c *corpus.Corpus) { c.Names = c.Names[:1] },
		"too few texts":    func(c *corpus.Corpus) { c.Texts = []string{"river"} },
		"short metadata":   func(c *corpus.Corpus) { c.Metadata = []corpus.Column{{Name: "year"}} },
	} {
		c := valley()
		if spoil(c); c.Validate() == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestReindex(t *testing.T) {
	c, words := valley(), []string{"wheat", "sea", "river"}
	want := &corpus.Corpus{Words: words, Names: c.Names, Documents: [][]corpus.Entry{{{Word: 0, Count: 1}, {Word: 2, Count: 2}}, {}}}
	if diff := cmp.Diff(want, c.Reindex(words)) + cmp.Diff(valley(), c); diff != "" {
		t.Error(diff)
	}
}
