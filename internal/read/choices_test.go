package read

import (
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/text"
)

func TestChoicesRoundTrip(t *testing.T) {
	want := Options{
		Encoding: "gbk", Documents: "columns", Split: "lines", Decimal: "comma", Dates: "dmy", FirstID: "1", Sheet: "Two", Corpus: "a.csv", Vocabulary: "v.txt",
		Roles: map[string]Role{"year": RoleMetadata, "#3": RoleText},
		Text:  text.Options{NoFilter: true, Language: "de", StopWords: []string{"salt", "sea"}, MinDocuments: 2, MaxShare: 0.5, Stem: true, Phrases: true, Chunk: 100},
	}
	got, err := Options{}.With(want.Choices()...)
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, "options", got, want)
	if _, err := want.With(protocol.Choice{Flag: "ignore-columns", Value: "year"}, protocol.Choice{Flag: "chunk", Value: "many"}); err == nil {
		t.Error("a word was taken for a number")
	}
	expect.Same(t, "the original", want.Roles["year"], RoleMetadata)
}
