package read

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func lower[T int | int64](t *testing.T, limit *T, to T) {
	t.Helper()
	before := *limit
	*limit = to
	t.Cleanup(func() { *limit = before })
}

func TestUnpackedSize(t *testing.T) {
	lower(t, &maxUnpacked, 1000)
	counts, texts := "doc,river,salt\n"+strings.Repeat("a,1,2\n", 2000), "id,text\n"+strings.Repeat("a,down the river\n", 200)
	half := strings.Repeat("Down the river. ", 40)
	const cause = "unpacks to more than"
	checkExamples(t, []example{
		{name: "gzip", files: drop("t.csv.gz", gzipped(counts)), refuses: cause},
		{name: "zip", files: drop("t.zip", zipped("t.csv", counts)), refuses: cause},
		{name: "members together", files: drop("t.zip", zipped("a.txt", half, "b.txt", half)), refuses: cause},
		{name: "workbook", files: drop("t.xlsx", workbookOf(strings.Repeat("<row/>", 500))), refuses: cause},
		{name: "within the limit", files: drop("t.txt.gz", gzipped(half)), flags: "language=en", reads: "t.txt.gz: river=40"},
	})
	streaming := Options{StreamAbove: 10}
	expect.Same(t, "streamed documents", mustRead(t, drop("t.csv.gz", gzipped(counts)), streaming).Documents, 2000)
	for name, held := range map[string]string{"t.csv.gz": texts, "t.txt.gz": half + half, "t.jsonl.gz": strings.Repeat(`{"text":"down the river"}`+"\n", 50)} {
		expect.Contains(t, mustFail(t, drop(name, gzipped(held)), streaming).Error(), name, cause)
	}
}

func TestNestedArchives(t *testing.T) {
	const table = "doc,river,salt\na,1,2\n"
	checkExamples(t, []example{
		{name: "three deep", files: drop("t.gz", gzipped(zipped("t.csv.gz", gzipped(table)))), reads: "a: river=1 salt=2"},
		{name: "four deep", files: drop("t.gz", gzipped(gzipped(gzipped(gzipped(table))))), refuses: "nested more than 3 deep"},
	})
}

func TestLineLength(t *testing.T) {
	lower(t, &maxLine, 10_000)
	problem := mustFail(t, txtFile("The river.\nThe sea.\n"+strings.Repeat("salt ", 20_000)), Options{})
	expect.Contains(t, problem.Error(), "line 3", "longer than")
}

func TestVocabularySize(t *testing.T) {
	lower(t, &maxWords, 4)
	const cause = "more than 4 words"
	checkExamples(t, []example{
		{name: "wide", files: csvFile("a,b,c,d,e\n1,1,1,1,1\n"), refuses: cause},
		{name: "transposed", files: csvFile("term,d1,d2\na,1,1\nb,1,1\nc,1,1\nd,1,1\ne,1,1\n"), flags: "documents=columns", refuses: cause},
		{name: "long", files: csvFile("document,word,count\nx,a,1\nx,b,1\nx,c,1\nx,d,1\nx,e,1\n"), refuses: cause},
		{name: "pairs", files: txtFile("2 0:1 4:1\n"), refuses: cause},
		{name: "triplets", files: txtFile("1\n5\n1\n1 5 1\n"), refuses: cause},
		{name: "JSON", files: txtFile(`{"counts":{"a":1,"b":1,"c":1,"d":1,"e":1}}`), refuses: cause},
		{name: "at the limit", files: txtFile("2 0:1 3:1\n"), reads: "1: word_0=1 word_3=1"},
	})
}

func TestCountSize(t *testing.T) {
	checkExamples(t, []example{
		{name: "at the limit", files: txtFile("1 0:10000000\n"), reads: "1: word_0=10000000"},
		{name: "past it", files: csvFile("doc,a,b,c\nx,1,10000001,2\ny,1,0,2\n"), refuses: "line 2, column 3: the count 10000001 is above the limit"},
		{name: "past 64 bits", files: txtFile("1 0:99999999999999999999\n"), refuses: "above the limit"},
		{name: "as a sum", files: csvFile("document,word,count\nx,a,6000000\nx,a,6000000\n"), refuses: "add up to more than 10,000,000"},
	})
}

func TestNonzeros(t *testing.T) {
	for name, content := range map[string]string{
		"wide":      "doc,river,salt,wheat,sea\na,1,1,1,1\nb,1,1,1,1\nc,1,1,1,1\n",
		"long":      "document,word,count\nx,a,1\nx,b,1\ny,a,1\ny,b,1\n",
		"pairs":     "2 0:1 1:1\n2 0:1 1:1\n",
		"triplets":  "2\n2\n4\n1 1 1\n1 2 1\n2 1 1\n2 2 1\n",
		"unordered": "2\n2\n4\n2 1 1\n1 2 1\n1 1 1\n2 2 1\n",
	} {
		expect.Contains(t, mustFail(t, drop(name, content), Options{MaxNonzeros: 3}).Error(), name, "more than 3 nonzero counts")
	}
}

func TestFalseSizesAllocateNothing(t *testing.T) {
	const market = "%%MatrixMarket matrix "
	for name, content := range map[string]string{
		"documents":   market + "coordinate integer general\n2000000000 3 1\n1 1 1\n",
		"words":       market + "coordinate integer general\n3 2000000000 1\n1 1 1\n",
		"counts":      market + "coordinate integer general\n3 3 9000000000000\n1 1 1\n",
		"array":       market + "array integer general\n1000000 1000000\n1\n",
		"UCI":         "2000000000\n3\n1\n2000000000 1 1\n",
		"pairs":       "2000000000 0:1\n1 0:1\n1 0:1\n1 0:1\n",
		"word id":     "1 1999999:1\n",
		"sheet's row": workbookOf(`<row r="2000000000"><c r="ZZZZZZ2000000000"><v>1</v></c></row>`),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		problem := mustFail(t, drop("t", content), Options{})
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; spent > 4<<20 || problem.Asks {
			t.Errorf("%s: %d bytes for: %v", name, spent, problem)
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"pandas_index.csv", "pandas_index.csv.gz", "workbook.xlsx", "texts.jsonl", "texts_folder.zip", "scipy.mtx"} {
		if _, err := Read(ctx, drop(name, fixture(t, name)), Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTextsPastTheMemoryLimitAreRefused(t *testing.T) {
	prose := strings.Repeat("The river carries boats to the sea. ", 20)
	for _, files := range [][]File{
		{FromBytes("a.txt", []byte(prose)), FromBytes("b.txt", []byte(prose))},
		{FromBytes("texts.csv", []byte("name,text\na,"+prose+"\nb,"+prose+"\n"))},
	} {
		if _, err := Read(t.Context(), files, Options{MaxNonzeros: 200}); err == nil || !strings.Contains(err.Error(), "limit here") {
			t.Errorf("%s gives %v", files[0].Name, err)
		}
		if _, err := Read(t.Context(), files, Options{MaxNonzeros: 300}); err != nil {
			t.Error(err)
		}
	}
}
