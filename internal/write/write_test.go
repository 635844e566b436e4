package write

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// valley has an empty document, an unused last word, and text that a spreadsheet would run.
var valley = &corpus.Corpus{
	Words:     []string{"river", "=1+1", "unused"},
	Names:     []string{"a, b", "empty", "@c"},
	Documents: [][]corpus.Entry{{{Word: 0, Count: 2}, {Word: 1, Count: 1}}, nil, {{Word: 1, Count: 3}}},
	Metadata: []corpus.Column{
		{Name: "score", Kind: corpus.Number, Values: []string{"-1.5", "", "2"}},
		{Name: "document", Kind: corpus.Category, Values: []string{"-x", "y", ""}},
	},
}

func checkWrites(t *testing.T, write func(io.Writer) error, lines ...string) {
	t.Helper()
	var got strings.Builder
	if err := write(&got); err != nil {
		t.Fatal(err)
	}
	if want := strings.Join(lines, "\n") + "\n"; got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
	reader, closed := io.Pipe()
	if err := errors.Join(reader.Close(), write(closed)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}

func TestFormats(t *testing.T) {
	want := map[string][]string{
		"jsonl": {
			`{"document":"a, b","counts":{"=1+1":1,"river":2},"metadata":{"document":"-x","score":-1.5}}`,
			`{"document":"empty","counts":{},"metadata":{"document":"y"}}`,
			`{"document":"@c","counts":{"=1+1":3},"metadata":{"score":2}}`,
		},
		"wide":   {"document,meta:score,meta:document,river,'=1+1,unused", `"a, b",-1.5,'-x,2,1,0`, "empty,,y,0,0,0", "'@c,2,,0,3,0"},
		"long":   {"document,word,count,meta:score,meta:document", `"a, b",river,2,-1.5,'-x`, `"a, b",'=1+1,1,-1.5,'-x`, "empty,river,0,,y", "'@c,'=1+1,3,2,", "'@c,unused,0,2,"},
		"mm":     {"%%MatrixMarket matrix coordinate integer general", "% rows are documents, columns are words", "3 3 3", "1 1 2", "1 2 1", "3 2 3"},
		"ldac":   {"2 0:2 1:1", "0", "2 1:3 2:0"},
		"libsvm": {"0 1:2 2:1", "1", "2 2:3 3:0"},
	}
	for name, format := range Formats {
		t.Run(name, func(t *testing.T) {
			checkWrites(t, func(w io.Writer) error { return format.Write(w, valley) }, want[name]...)
		})
	}
}

func TestStreamErrorIsReturned(t *testing.T) {
	broken := func(yield func([]corpus.Entry, error) bool) {
		if yield(valley.Documents[0], nil) {
			yield(nil, io.ErrUnexpectedEOF)
		}
	}
	if err := Formats["ldac"].Stream(io.Discard, broken, 3); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

func TestCompanions(t *testing.T) {
	checkWrites(t, func(w io.Writer) error { return Lines(w, []string{"=1", "'=1", "two\nlines"}) }, "=1", "''=1", "two lines")
	streamed := &corpus.Corpus{Metadata: valley.Metadata[:1]}
	checkWrites(t, func(w io.Writer) error { return Documents(w, streamed) }, "document,meta:score", "1,-1.5", "2,", "3,2")
}

func TestModelTables(t *testing.T) {
	checkWrites(t, func(w io.Writer) error {
		return TopicWord(w, valley.Words, [][]float64{{0.5, 0.5, 0}, {1.0 / 3, 2.0 / 3, 1e-12}})
	}, "word,topic_1,topic_2", "river,0.5,0.3333333333", "'=1+1,0.5,0.6666666667", "unused,0,1e-12")
	checkWrites(t, func(w io.Writer) error {
		table := NewShares(w, valley, 2)
		for _, shares := range [][]float64{{0.25, 0.75}, nil, {1, 0}} {
			table.Add(shares)
		}
		return table.Flush()
	}, "document,topic_1,topic_2,score,meta:document", `"a, b",0.25,0.75,-1.5,'-x`, "empty,,,,y", "'@c,1,0,2,")
}

func TestFileIsWholeOrUnchanged(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out.txt")
	if err := File(path, func(w io.Writer) error { return Lines(w, []string{"first"}) }); err != nil {
		t.Fatal(err)
	}
	if err := File(path, func(w io.Writer) error { return errors.Join(Lines(w, []string{"second"}), io.ErrShortWrite) }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	content, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); string(content) != "first\n" || len(entries) != 1 {
		t.Errorf("the folder has %v, and the file %q", entries, content)
	}
}
