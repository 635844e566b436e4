package read

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// checkStream compares a streamed reading, pass after pass, with the one in memory.
func checkStream(t rapid.TB, streamed *Result, want *corpus.Corpus) {
	got := *streamed.Corpus
	for pass := 0; pass < 2 && streamed.Stream != nil; pass++ {
		got.Documents = nil
		for document, err := range streamed.Stream {
			if err != nil {
				t.Fatal(err)
			}
			got.Documents = append(got.Documents, document)
		}
	}
	if diff := cmp.Diff(want, &got, cmpopts.EquateEmpty()); diff != "" || streamed.Documents != len(want.Documents) {
		t.Fatalf("%d documents streamed (-held +streamed):\n%s", streamed.Documents, diff)
	}
}

func TestStreamsOfExpectedFiles(t *testing.T) {
	streams := map[string]bool{}
	for name, e := range loadExpectations(t).Files {
		if e.Reads != nil && !e.Text {
			t.Run(name, func(t *testing.T) {
				streamed := mustRead(t, e.files(t, name), Options{StreamAbove: 3})
				checkStream(t, streamed, mustRead(t, e.files(t, name), Options{}).Corpus)
				if streamed.Stream != nil && streamed.Corpus.Documents == nil {
					streams[streamed.Layout] = true
				}
			})
		}
	}
	expect.Same(t, "layouts that stream", streams, map[string]bool{"wide count table": true, "LDA-C": true, "LIBSVM": true, "Matrix Market": true, "UCI bag of words": true})
}

func TestStreamsOfWrittenFiles(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		files := written(rt, drawCorpus(rt), write.Formats[oneOf(rt, "format", "wide", "mm", "ldac", "libsvm")])
		checkStream(rt, mustRead(t, files, Options{StreamAbove: 1}), mustRead(t, files, Options{}).Corpus)
	})
}

func TestStreamLeavesOutATotalOnTop(t *testing.T) {
	files := csvFile("doc,river,salt,sea,wheat\nTotal,5,3,7,3\na,1,2,3,0\nb,4,1,4,3\n")
	streamed, held := mustRead(t, files, Options{StreamAbove: 1}), mustRead(t, files, Options{}).Corpus
	expect.Same(t, "names", held.Names, []string{"a", "b"})
	checkStream(t, streamed, held)
}

func TestFilteredCountsAreNotStreamed(t *testing.T) {
	options := optionsOf(t, "stop-word=salt")
	options.StreamAbove = 1
	expect.Same(t, "corpus", spell(mustRead(t, csvFile("doc,river,salt,sea,wheat\na,1,2,3,0\nb,4,1,4,3\n"), options).Corpus), "a: river=1 sea=3 | b: river=4 sea=4 wheat=3")
}

func TestStreamOfAChangedFile(t *testing.T) {
	const original = "2 0:1 1:2\n1 1:3\n"
	for changed, cause := range map[string]string{"2 0:1 7:2\n1 1:3\n": "changed", "2 0:1 1:2\n": "changed", "2 0:1 1:-2\n1 1:3\n": "negative count"} {
		content := original
		file := File{Name: "t.ldac", Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
		result := mustRead(t, []File{file}, Options{StreamAbove: 1})
		content = changed
		var last error
		for _, last = range result.Stream {
		}
		expect.Contains(t, fmt.Sprint(last), cause)
	}
}

func TestDenseTableCostsItsNonzeros(t *testing.T) {
	const documents, words = 2000, 2000
	var table strings.Builder
	for w := range words {
		fmt.Fprintf(&table, ",w%d", w)
	}
	for d := range documents {
		fmt.Fprintf(&table, "\nd%d.txt%s,1%s", d, strings.Repeat(",0", d), strings.Repeat(",0", words-d-1))
	}
	files := csvFile(table.String())
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	result := mustRead(t, files, Options{})
	runtime.GC()
	runtime.ReadMemStats(&after)
	expect.Same(t, "nonzeros", result.Corpus.Nonzeros(), documents)
	if held := int64(after.HeapAlloc) - int64(before.HeapAlloc); held > documents*words/4 {
		t.Errorf("%d bytes are held for %d cells", held, documents*words)
	}
	runtime.KeepAlive(files)
}
