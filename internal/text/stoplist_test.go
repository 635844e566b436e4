package text

import (
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestLanguageFromTheText(t *testing.T) {
	for _, e := range []struct{ code, text, want string }{
		{"en", "The river and the sea were also in it", "river sea"},
		{"de", "Er sagte, dass der Fluss und das Meer schon immer da waren", "fluss meer"},
		{"fr", "L’eau est comme toujours dans la rivière, et c'est tout", "eau rivière"},
		{"es", "El río y el mar siempre están en los mapas, pero no aquí", "río mar mapas"},
		{"it", "Il fiume non è ancora nel mare, ma è sempre della città", "fiume mare città"},
		{"pt", "O rio não está ainda no mar, mas também é da cidade", "rio mar cidade"},
		{"nl", "De rivier is niet in het dorp, maar wel bij een stad", "rivier dorp stad"},
		{"ru", "Ежели это река, то она не в городе, а очень далеко", "река городе далеко"},
		{"hi", "यह नदी है और वह गाँव में है", "नदी गाँव"},
		{"zh", "我們的河流和他們的城市都在", "河流 城市"},
		{"ja", "これは東京のタワーです", "東京 タワー"},
		{NoLanguage, "flumen mare urbs", "flumen mare urbs"},
	} {
		counted := mustCount(t, Options{}, e.text)
		expect.Same(t, e.text, counted.Options.Language, e.code)
		expect.Same(t, e.text, bag(counted.Corpus, 0), bagOf(e.want))
	}
	checkNotice(t, mustCount(t, Options{}, "flumen mare urbs"), "not recognised")
}

func TestLanguagePastAPreface(t *testing.T) {
	book := strings.Repeat("This book is for the use of anyone. ", 20) + strings.Repeat("Der Fluss und das Meer sind weit. ", 100)
	expect.Same(t, "language", mustCount(t, Options{}, slices.Repeat([]string{book}, 200)...).Options.Language, "de")
}

func TestEveryLanguageHasAList(t *testing.T) {
	for _, language := range Languages {
		if size := len(stopLists()[language.Code]); size < 50 {
			t.Errorf("%s has %d stop words", language.Name, size)
		}
	}
}

func TestOwnStopList(t *testing.T) {
	counted := mustCount(t, Options{NoFilter: true, StopWords: []string{"River", "o'clock", "New York", "mill"}}, "The river, a new bridge, six o’clock")
	expect.Same(t, "words", bag(counted.Corpus, 0), bagOf("the a new bridge six"))
	checkNotice(t, counted, `removed 2 words: "river"`)
	checkNotice(t, counted, `does not: "new york"`)
}

func TestFilterOfCounts(t *testing.T) {
	counts, err := corpus.FromCounts(strings.Fields("The 7 river salt unused"), [][]int{{1, 1, 2, 0, 0}, {1, 0, 1, 3, 0}})
	if err != nil {
		t.Fatal(err)
	}
	for want, options := range map[string]Options{
		"The 7 river salt unused": {},
		"7 river salt unused":     {Language: "en"},
		"The 7 river unused":      {StopWords: []string{"SALT"}},
		"The river":               {MinDocuments: 2},
		"7 salt unused":           {MaxShare: 0.5},
	} {
		expect.Same(t, "words", Filter(counts, options).Corpus.Words, strings.Fields(want))
	}
	checkNotice(t, Filter(counts, Options{Stem: true}), "only from texts")
}
