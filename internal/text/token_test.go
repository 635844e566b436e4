package text

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestEveryToken(t *testing.T) {
	for text, want := range map[string]string{
		"The river, the RIVER-bank: 1990 a_b": "the river the river bank 1990 a b",
		"café cafe\u0301 CAFÉ":                "café café café",
		"dog's dog’s dogʼs":                   "dog s dog s dog s",
		"ﬁsh ｆｉｓｈ fi\u00adsh":                 "fish fish fish",
		"ΛΌΓΟΣ λόγος":                         "λόγος λόγος",
		"नदी के किनारे। Река":                 "नदी के किनारे река",
		"می\u200cرود":                         "می\u200cرود",
		"長江大橋，河 GPU晶片":                        "長江 江大 大橋 河 gpu 晶片",
		"東京タワーです":                             "東京 タワー です",
		"น้ำมา":                               "น้ำ ำม มา",
		"강물 바다":                               "강물 바다",
		"sea 👩\u200d🔬 ✅\ufe0f <b>":            "sea b",
	} {
		expect.Same(t, text, bag(mustCount(t, Options{NoFilter: true}, text).Corpus, 0), bagOf(want))
	}
}

func TestTidiedTokens(t *testing.T) {
	for text, want := range map[string]string{
		"The 3 rivers of B 52 b52":                               "rivers b52",
		"We won't, we DON’T; Don won":                            "don won",
		"salt https://example.org/sea?q=wheat www.example.org x": "salt",
		`film.<br /><BR>plot <a href="x.html">actors</a>`:        "film plot actors",
		"salt&nbsp;&amp;&#x27; pepper":                           "salt pepper",
		"cost <price and profit> loss, AT&T; salt/pepper #sea":   "cost price profit loss salt pepper sea",
	} {
		expect.Same(t, text, bag(mustCount(t, Options{Language: "en"}, text).Corpus, 0), bagOf(want))
	}
}

func TestStopCharactersJoinNoPair(t *testing.T) {
	counted := mustCount(t, Options{Language: "zh"}, "長江大橋的風景")
	expect.Same(t, "pairs", bag(counted.Corpus, 0), bagOf("長江 江大 大橋 風景"))
	checkNotice(t, counted, "pairs of characters")
}

func TestLength(t *testing.T) {
	for text, want := range map[string]int{"": 0, " - ": 0, "it's a well-known river": 4, "長江大橋": 2, "Река течёт": 2} {
		expect.Same(t, text, Length(text), want)
	}
}

func FuzzCount(f *testing.F) {
	for i, seed := range []string{"The rivers won't flood <b>New York</b>, www.example.org.", strings.Repeat("長江大橋的風景。น้ำมา です ", 9), strings.Repeat("Реки текут. ", 20)} {
		f.Add(seed, uint8(i*7))
	}
	f.Fuzz(func(t *testing.T, text string, switches uint8) {
		if !utf8.ValidString(text) { // the readers pass on nothing else
			return
		}
		counted := mustCount(t, Options{
			NoFilter: switches&1 != 0, Stem: switches&2 != 0, Phrases: switches&4 != 0, Chunk: int(switches>>3&1) * minChunk,
			Language: Languages[int(switches>>3)%len(Languages)].Code,
		}, text)
		locator := NewLocator(counted.Corpus.Words, counted.Options)
		for _, text := range counted.Corpus.Texts {
			end := 0
			for _, span := range locator.Spans(text) {
				if span.Start < end || span.End <= span.Start || !utf8.ValidString(text[span.Start:span.End]) {
					t.Fatalf("the span %v follows one that ends at %d in %q", span, end, text)
				}
				end = span.End
			}
		}
	})
}
