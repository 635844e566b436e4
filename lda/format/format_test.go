package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/lda/format"
)

func TestReadFiles(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{
		"counts.ldac": "2 0:2 2:1\n1 1:5\n", "vocab.txt": "river\nsalt\nwheat\n", "bad.csv": "doc,river,salt\na,1,-2\n",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c, notices, err := format.ReadFiles(t.Context(), filepath.Join(folder, "vocab.txt"), filepath.Join(folder, "counts.ldac"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(c.Words, c.Documents); got != "[river salt wheat] [[{0 2} {2 1}] [{1 5}]]" || !strings.Contains(fmt.Sprint(notices), "numbered") {
		t.Errorf("read %s, with %q", got, notices)
	}
	for name, cause := range map[string]string{"bad.csv": "bad.csv, line 2, column 3: negative count", "absent.csv": "absent.csv: "} {
		if _, _, err := format.ReadFiles(t.Context(), filepath.Join(folder, name)); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestDefaultsOnRealTexts(t *testing.T) {
	for _, e := range []struct {
		path          string
		documents     int
		kept, dropped string
	}{
		{"federalist/texts", 85, "senate militia", "the upon would publius"},
		{"sotu/documents.txt.gz", 9743, "war budget", "the will must 1914"},
		{"russian_chekhov/texts", 71, "доктор жена", "и это сказал чехов"},
		{"chinese_guwen/guwen_guanzhi.csv", 222, "天下 君子", "之 也 之人"},
	} {
		t.Run(e.path, func(t *testing.T) {
			c, _, err := format.ReadFiles(t.Context(), shared.Corpus(t, e.path))
			if err != nil {
				t.Fatal(err)
			}
			if len(c.Documents) != e.documents || len(c.Texts) != e.documents {
				t.Errorf("%d documents and %d texts", len(c.Documents), len(c.Texts))
			}
			for word := range strings.FieldsSeq(e.kept + " " + e.dropped) {
				if want := slices.Contains(strings.Fields(e.kept), word); slices.Contains(c.Words, word) != want {
					t.Errorf("%q: kept should be %t", word, want)
				}
			}
		})
	}
}
