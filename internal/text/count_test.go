package text

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestFrequencyLimits(t *testing.T) {
	texts := slices.Repeat([]string{"common"}, 20)
	texts[0], texts[1] = "common twice once", "common twice"
	for want, options := range map[string]Options{"twice": {}, "twice once": {MinDocuments: 1}, "common twice": {MaxShare: 1}, "common twice once": {NoFilter: true}} {
		expect.Same(t, "words", mustCount(t, options, texts...).Corpus.Words, strings.Fields(want))
	}
	expect.Same(t, "a small collection", mustCount(t, Options{}, texts[:9]...).Corpus.Words, []string{"common", "twice", "once"})
	counted := mustCount(t, Options{}, texts...)
	checkNotice(t, counted, "1 word found in fewer than 2 documents")
	checkNotice(t, counted, `more than 70% of the documents: "common"`)
}

func TestStemsShowARealWord(t *testing.T) {
	options := Options{Language: "en", Stem: true}
	expect.Same(t, "the most frequent", bag(mustCount(t, options, "Studies studying studies; study flies").Corpus, 0), map[string]int{"studies": 4, "flies": 1})
	options.Known = []string{"studied"}
	expect.Same(t, "a model's", bag(mustCount(t, options, "studies study").Corpus, 0), map[string]int{"studied": 2})
	checkNotice(t, mustCount(t, Options{Language: "hi", Stem: true}, "नदी"), "no stemmer")
}

func TestPhrases(t *testing.T) {
	options := Options{Language: "en", Phrases: true}
	counted := mustCount(t, options, strings.Repeat("New York. Salt, pepper. Bread and butter. ", 5), "new-york new")
	expect.Same(t, "only neighbours join", bag(counted.Corpus, 0), bagOf(strings.Repeat("new_york salt pepper bread butter ", 5)))
	expect.Same(t, "a hyphen joins", bag(counted.Corpus, 1), bagOf("new_york new"))
	expect.Same(t, "a word that is used up", slices.Contains(counted.Corpus.Words, "york"), false)
	checkNotice(t, mustCount(t, options, "New York"), "No pair")
	options.Known = counted.Corpus.Words
	expect.Same(t, "a model's phrase", bag(mustCount(t, options, "New York").Corpus, 0), bagOf("new_york"))
}

func TestChunks(t *testing.T) {
	long := strings.Repeat("Rivers run down hill. ", 15)
	whole := &corpus.Corpus{Names: []string{"a", "b"}, Texts: []string{long, "Salt"}, Metadata: []corpus.Column{{Name: "year", Kind: corpus.Number, Values: []string{"1990", "1991"}}}}
	counted, err := Count(t.Context(), whole, Options{NoFilter: true, Chunk: 20})
	if err != nil {
		t.Fatal(err)
	}
	c := counted.Corpus
	expect.Same(t, "names", c.Names, []string{"a #1", "a #2", "a #3", "b"})
	expect.Same(t, "metadata", c.Metadata, []corpus.Column{
		{Name: "year", Kind: corpus.Number, Values: []string{"1990", "1990", "1990", "1991"}}, {Name: "source", Kind: corpus.Category, Values: []string{"a", "a", "a", "b"}},
	})
	expect.Same(t, "text", strings.Join(c.Texts[:3], " "), strings.TrimSpace(long))
	expect.Same(t, "tokens", c.Tokens(), 61)
	for _, text := range c.Texts[:3] {
		if words := Length(text); !strings.HasSuffix(text, ".") || words < 15 || words > 25 {
			t.Errorf("a chunk of %d words: %q", words, text)
		}
	}
	expect.Same(t, "the original", len(whole.Texts), 2)
}

func TestSpans(t *testing.T) {
	for _, e := range []struct {
		options    Options
		text, want string
	}{
		{Options{Language: "en", Stem: true}, "The Rivers’ river, <i>rivers</i>", "Rivers=rivers|river=rivers|rivers=rivers"},
		{Options{Language: "en", Phrases: true, Known: []string{"new york"}}, "In New York, new wine", "New York=new york|new=new|wine=wine"},
		{Options{Language: "zh"}, "長江大橋", "長=長江|江=江大|大橋=大橋"},
	} {
		counted := mustCount(t, e.options, e.text)
		var got []string
		for _, span := range NewLocator(counted.Corpus.Words, counted.Options).Spans(e.text) {
			got = append(got, e.text[span.Start:span.End]+"="+counted.Corpus.Words[span.Word])
		}
		expect.Same(t, e.text, strings.Join(got, "|"), e.want)
	}
}

func TestValidate(t *testing.T) {
	for _, bad := range []Options{{Language: "english"}, {MinDocuments: -1}, {MaxShare: 70}, {MaxShare: math.NaN()}, {Chunk: 3}} {
		if bad.Validate() == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
	if err := (Options{Language: NoLanguage, MaxShare: 1, Chunk: minChunk}).Validate(); err != nil {
		t.Error(err)
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Count(ctx, &corpus.Corpus{Texts: []string{"river"}}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
