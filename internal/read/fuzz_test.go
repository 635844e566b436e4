package read

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// checkOutcome holds for any input: a sound corpus, streamed or not, or a problem. Each answer is followed once.
func checkOutcome(t *testing.T, files []File, options Options, followAnswers bool) {
	result, err := Read(t.Context(), files, options)
	if problem, isProblem := errors.AsType[*Problem](err); isProblem {
		for _, answer := range problem.Answers {
			settled, err := options.With(protocol.Choice{Flag: answer.Flag, Value: answer.Value})
			if err != nil {
				t.Fatal(err)
			}
			if followAnswers {
				checkOutcome(t, files, settled, false)
			}
		}
		return
	} else if err != nil {
		t.Fatalf("the error has no place: %v", err)
	}
	if err := result.Corpus.Validate(); err != nil {
		t.Fatal(err)
	}
	if distinct(result.Corpus.Words) < len(result.Corpus.Words) || distinct(result.Corpus.Names) < len(result.Corpus.Names) {
		t.Fatalf("words %q or names %q repeat", result.Corpus.Words, result.Corpus.Names)
	}
	options.StreamAbove = 1
	if streamed, err := Read(t.Context(), files, options); err == nil { // a stop list as a companion is refused
		checkStream(t, streamed, result.Corpus)
	}
}

// fuzzFile fuzzes one file among fixed companions. Seeds that name a fixture stand for its content.
func fuzzFile(f *testing.F, files func(content string) []File, seeds ...string) {
	for _, seed := range seeds {
		if !strings.ContainsAny(seed, "\n<") {
			seed = fixture(f, seed)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) { checkOutcome(t, files(content), Options{}, true) })
}

func as(name string, companions ...string) func(string) []File {
	return func(content string) []File { return drop(append([]string{name, content}, companions...)...) }
}

const fuzzWords = "id\ntext\nna\nnull\nnan\n1990\ncafé\nharbour\nwheat\nriver\n"

func FuzzWideTable(f *testing.F) {
	fuzzFile(f, as("t.csv"), "pandas_index.csv", "r_write_csv2.csv", "r_write_table.txt", "excel_title_rows.csv", "excel_blank_zeros.csv", "excel_sep_line.csv",
		"excel_unicode_text.txt", "totals_row_and_column.csv", "tm_term_by_document.csv", "metadata_author_year.csv", "1,,2\n,,\n3,4,\n")
}

func FuzzLongTable(f *testing.F) {
	fuzzFile(f, as("t.csv", "vocab.txt", fuzzWords), "tidytext_document_term_count.csv", "i,j,x\n1,1,2\n1,10,1\n2,3,4\n", "doc,word\na,x\na,y\nb,x\n")
}

func FuzzTextTable(f *testing.F) {
	fuzzFile(f, as("t.txt"), "texts_quoted_newlines.csv", "mallet_lines.txt", "mallet_lines_spaces.txt", "id,text\na,\"so \\\"it\\\" goes\"\n", "text\nOne of them.\n\"\"\nAnd two.\n")
}

func FuzzPairs(f *testing.F) {
	fuzzFile(f, as("t", "vocab.txt", fuzzWords), "corpus.lda-c", "sklearn_zero_based.libsvm", "sklearn_one_based.libsvm", "1,2 qid:3 1:2 # note\n")
}

func FuzzTriplets(f *testing.F) {
	fuzzFile(f, as("t"), "scipy.mtx", "scipy_transposed.mtx", "gensim.mm", "docword.valley.txt",
		"%%MatrixMarket matrix array integer symmetric\n2 2\n1\n2\n3\n", "%%MatrixMarket matrix coordinate pattern general\n2 3 2\n2 1\n1 3\n")
}

func FuzzVocabulary(f *testing.F) {
	fuzzFile(f, as("v.txt", "t.ldac", "2 0:1 2:3\n1 1:2\n"), "gensim_dictionary.txt", "stoplist_bom_crlf.txt", "a\nb\nc\n", "id,word\n1,a\n2,b\n3,c\n", "{\"a\":0,\"b\":1,\"c\":2}\n")
}

func FuzzMetadata(f *testing.F) {
	fuzzFile(f, as("m.csv", "t.csv", "doc,river,salt,sea,wheat,mill,barn\na.txt,1,0,2,0,1,1\nb.txt,0,3,1,1,0,2\n"),
		"file,day,price\nb,01/02/2020,\"1,234\"\na,3 May 1990,(2.5)\n", "author\nAlder\nBirch\n", ",year\n0,1990\n1,NA\n")
}

func FuzzJSON(f *testing.F) {
	fuzzFile(f, as("t.json"), "texts.jsonl", "texts_other_scripts.jsonl", `{"document":"a","counts":{"x":1},"metadata":{"y":NaN}}`+"\n{}",
		`{"data":[{"id":1,"tokens":["a","b"],"m":{"n":2}}]}`+"\n", `["one text","two texts"]`+"\n")
}

func FuzzMarkup(f *testing.F) {
	fuzzFile(f, func(content string) []File { return drop("a.html", content, "b.md", content) },
		"<html><script>x</script><p>The r<b>i</b>ver &amp; sea</p>", "---\ntitle: x\n---\n# The [river](a.html)\n")
}

func FuzzSheet(f *testing.F) {
	fuzzFile(f, func(rows string) []File { return drop("t.xlsx", workbookOf(rows)) },
		`<row r="1"><c r="B1" t="inlineStr"><is><t>river</t></is></c><c t="str"><v>salt</v></c></row><row><c t="s"><v>0</v></c><c s="1"><f>1</f><v>2</v></c><c><v>3</v></c></row>`)
}

func FuzzWordDocument(f *testing.F) {
	fuzzFile(f, func(body string) []File { return drop("t.docx", zipped(documentPart, body)) }, `<w:document><w:p><w:t>The river</w:t><w:tab/></w:p><w:p><w:t>rose.</w:t></w:p></w:document>`)
}

func FuzzArchive(f *testing.F) {
	fuzzFile(f, as("t"), "texts_folder.zip", "workbook.xlsx", "pandas_index.csv.gz", "bad_truncated.csv.gz")
}

func FuzzTopics(f *testing.F) {
	for _, seed := range []string{
		"word,a,b\nx,0.5,1\ny,0.5,0\nTotal,1,1\n", ",x,y,z\n0,1,2,3\n", "1 2 3\n4 5 6\n", "0\tx\t1\n0\ty\t2\n1\tx\t3\n", "0 x 0:4 1:1\n1 y 0:2\n", "topic,term,beta\n1,x,0.5\n2,x,1\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(checkTopicsOutcome)
}

func checkTopicsOutcome(t *testing.T, content string) {
	topics, err := ReadTopics(t.Context(), txtFile(content), []string{"x", "y", "z"}, Options{})
	if _, isProblem := errors.AsType[*Problem](err); isProblem {
		return
	} else if err != nil || len(topics.Weights) == 0 {
		t.Fatalf("no topics, and the error %v", err)
	}
	for _, weights := range topics.Weights {
		if len(weights) != len(topics.Words) || share(weights, func(w float64) bool { return w >= 0 && !math.IsInf(w, 0) }) < 1 {
			t.Fatalf("weights %v for %q", weights, topics.Words)
		}
	}
}

// FuzzCells mutates whole cells, which reaches the judging of columns far sooner than mutating bytes does.
func FuzzCells(f *testing.F) {
	cells := append(strings.Fields(`0 0 0 1 1 1 2 2 3 4 1990 0.5 -1 1,000 NA a a b c x.txt y.txt Total id document word count text topic meta:a 0:1 1:2 # " 01/02/2020`),
		"", "", "", "", " ", "Down by the old river.", `"a\nb"`)
	for seed := range uint64(100) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from []string) string { return from[random.IntN(len(from))] }
		table := func() (content string) {
			separator, columns := pick([]string{",", ",", ",", "\t", ";", " "}), make([][]string, 1+random.IntN(6))
			for c := range columns {
				columns[c] = [][]string{cells[:10], cells[:10], cells[15:21], cells, {pick(cells), pick(cells)}}[random.IntN(5)]
			}
			for r := range 1 + random.IntN(7) {
				var row []string
				for _, usual := range columns[:len(columns)-btoi(random.IntN(30) == 0)] {
					if r == 0 || random.IntN(15) == 0 {
						usual = cells[random.IntN(2)*15:]
					}
					row = append(row, pick(usual))
				}
				content += strings.Join(row, separator) + "\n"
			}
			return content
		}
		first, second := table(), table()
		t.Logf("%q\n%q", first, second)
		checkOutcome(t, drop(pick([]string{"t.csv", "t.txt"}), first), Options{}, true)
		checkOutcome(t, drop("t.csv", first, pick([]string{"m.csv", "vocab.txt"}), second), Options{}, true)
		checkTopicsOutcome(t, first)
	})
}
