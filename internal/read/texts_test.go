package read

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
)

const twoTexts = "a: down=1 river=1 the=1 | b: of=1 pinch=1 salt=1"

func unfiltered(examples []example) []example {
	for i := range examples {
		examples[i].flags += " no-filter"
	}
	return examples
}

func TestTablesOfTexts(t *testing.T) {
	const numbered = "1: down=1 river=1 the=1 | 2: of=1 pinch=1 salt=1"
	checkExamples(t, unfiltered([]example{
		{name: "two columns", files: csvFile("id,text\na,Down the river\nb,Pinch of salt\n"), reads: twoTexts},
		{name: "text first", files: csvFile("text;id\nDown, the river;a\nPinch of, salt;b\n"), reads: twoTexts},
		{name: "one column", files: csvFile("text\n\"Down,\nthe river\"\nPinch of salt\n"), reads: numbered},
		{name: "one column of another name", files: csvFile("Answer\n\"Down,\nthe river\"\nPinch of salt\n"), reads: numbered},
		{name: "pandas series", files: csvFile(",0\na,Down the river\nb,Pinch of salt\n"), reads: twoTexts},
		{name: "write.table", files: txtFile("\"doc_id\" \"text\"\n\"1\" \"a\" \"Down \\\"the\\\" river\"\n\"2\" \"b\" \"Pinch of\nsalt\"\n"), reads: twoTexts},
		{name: "backslashes", files: csvFile("id,text\na,\"Down \\\"the\\\", river\"\nb,\"Pinch of salt\"\n"), reads: twoTexts},
		{name: "a bare quotation mark", files: csvFile("id,text\na,Down the\" river\nb,\"Pinch of, salt\"\n"), reads: twoTexts},
		{name: "tabs and speech over two lines", files: txtFile("id\ttext\na\t\"Down the river\nb\tPinch of salt\"\n"), reads: twoTexts},
		{name: "a kind called speech", files: csvFile(",kind,words\na,speech,Down the river\nb,letter,Pinch of salt\nc,letter,\n"), reads: "a: down=1 river=1 the=1 [kind=speech] | b: of=1 pinch=1 salt=1 [kind=letter] | c: [kind=letter]"},
		{name: "short texts beside numbers", files: csvFile("id,stars,votes,review_text\n1,5,0,Down the river\n2,4,2,Pinch of salt\n"), reads: "1: down=1 river=1 the=1 [stars=5] [votes=0] | 2: of=1 pinch=1 salt=1 [stars=4] [votes=2]"},
		{name: "sentences beside numbers", files: csvFile("id,stars,votes,opinion\n1,5,0,so so so so so\n2,4,2,no no no no no no\n"), reads: "1: so=5 [stars=5] [votes=0] | 2: no=6 [stars=4] [votes=2]"},
		{name: "texts beside many numbers", files: csvFile("text,a,b,c,d,e\nDown the river,1,2,3,4,5\nPinch of salt,1,2,3,4,5\n"), asks: "--text-columns text"},
		{name: "two text columns", files: csvFile("id,title,text\na,Down,the river\nb,Pinch,of salt\n"), flags: "text-columns=title text-columns=#3", reads: twoTexts},
		{name: "no such column", files: csvFile("id,text\na,Down the river\n"), flags: "text-columns=body", asks: `"body"`},
		{name: "an unquoted comma", files: csvFile("id,text\na,Down the river\nb,Pinch, of salt\nc,Sea and sky\n"), refuses: "line 3"},
		{name: "unquoted commas throughout", files: csvFile("id,text\na,Down, the river\nb,Pinch, of salt\n"), refuses: "line 2"},
		{name: "MALLET", files: txtFile("a\tx\tDown the river\nb\ty\tPinch of salt\n"), reads: "a: down=1 river=1 the=1 [label=x] | b: of=1 pinch=1 salt=1 [label=y]"},
		{name: "MALLET with a tab in a text", files: txtFile("a\tx\tDown the river\nb\ty\tPinch of\tsalt\nc\ty\tSea sea sea\nd\ty\tSky sky sky\n"), reads: "a: down=1 river=1 the=1 [label=x] | b: of=1 pinch=1 salt=1 [label=y] | c: sea=3 [label=y] | d: sky=3 [label=y]"},
		{name: "MALLET labelled review", files: txtFile("d1\treview\tDown the river\nd2\tspeech\tPinch of salt\n"), reads: "d1: down=1 river=1 the=1 [label=review] | d2: of=1 pinch=1 salt=1 [label=speech]"},
		{name: "label and text", files: txtFile("ham\tDown the river\nham\tPinch of salt\nspam\tSea sea sea\nham\tSky sky sky\n"), reads: "1: down=1 river=1 the=1 [column 1=ham] | 2: of=1 pinch=1 salt=1 [column 1=ham] | 3: sea=3 [column 1=spam] | 4: sky=3 [column 1=ham]"},
	}))
}

func TestJSONTexts(t *testing.T) {
	const a, b = `{"id":"a","text":"Down the river"}`, `{"id":"b","text":"Pinch of salt"}`
	json := func(content string) []File { return drop("t.json", content) }
	checkExamples(t, unfiltered([]example{
		{name: "lines", files: json(a + "\n\n" + b), reads: twoTexts},
		{name: "array", files: json("[\n" + a + ",\n" + b + "\n]"), reads: twoTexts},
		{name: "array under a key", files: json(`{"version": 2, "data": [` + a + "," + b + "]}"), reads: twoTexts},
		{name: "comments and fences", files: json("```jsonl\n# exported today\n" + a + "\n// more\n" + b + "\n```\n"), reads: twoTexts},
		{name: "tokens", files: json(`{"id":"a","tokens":["down","the","river"]}` + "\n" + `{"id":"b","tokens":["pinch","of","salt"]}`), reads: twoTexts},
		{name: "strings", files: json(`["Down the river", "Pinch of salt"]`), reads: "1: down=1 river=1 the=1 | 2: of=1 pinch=1 salt=1"},
		{name: "pandas by columns", files: json(`{"id":{"0":"a","1":"b"},"text":{"0":"Down the river","1":"Pinch of salt"}}`), refuses: "a record for each document"},
		{name: "arrays for columns", files: json(`{"id":["a","b"],"text":["Down the river","Pinch of salt"]}`), refuses: "a record for each document"},
		{name: "names for keys", files: json(`{"a":"Down the river","b":"Pinch of salt"}`), refuses: "a record for each document"},
		{name: "one record", files: json(a), reads: "a: down=1 river=1 the=1"},
		{name: "cut short", files: json(a + "\n" + b[:20]), refuses: "line 2"},
		{name: "Python's quotes", files: drop("t.jsonl", "{'id': 'a', 'text': 'Down the river'}\n{'id': 'b', 'text': 'Pinch of salt'}\n"), refuses: "not valid JSON"},
	}))
	expect.Same(t, "texts", mustRead(t, json(`{"text":"- river wheat salt"}`), Options{}).Corpus.Texts, []string{"- river wheat salt"})
}

func TestTextFiles(t *testing.T) {
	const document = `<w:document xmlns:w="w"><w:p><w:r><w:t>Ri</w:t></w:r><w:r><w:t>ver</w:t><w:tab/><w:t>salt</w:t></w:r><w:del><w:delText>gone</w:delText></w:del></w:p><w:p><w:t>sea</w:t></w:p></w:document>`
	checkExamples(t, unfiltered([]example{
		{name: "markup", files: drop("a.html", "<html><style>p{}</style><p>Ri<b>ver</b></p><p>caf&eacute;</p>", "b.md", "---\ntitle: x\n---\n# Salt [sea](http://x.y/z)", "c.docx", zipped(documentPart, document)),
			reads: "a.html: café=1 river=1 | b.md: salt=1 sea=1 | c.docx: river=1 salt=1 sea=1"},
		{name: "folders", files: drop("t.zip", zipped("all/x/2.txt", "river", "all/y/10.txt", "salt", "all/x/.hidden", "", "all/y/scan.pdf", "%PDF-1.4")), reads: "2.txt: river=1 [folder=x] | 10.txt: salt=1 [folder=y]", notice: "scan.pdf"},
		{name: "one name in two folders", files: drop("x/a.txt", "river", "y/a.txt", "salt"), reads: "x/a.txt: river=1 [folder=x] | y/a.txt: salt=1 [folder=y]"},
		{name: "an empty text", files: drop("a.txt", "river", "b.txt", ""), reads: "a.txt: river=1 | b.txt:", notice: "no words"},
		{name: "a name like a stop list's", files: drop("christopher_wordsworth.txt", "river", "b.txt", "salt"), reads: "b.txt: salt=1 | christopher_wordsworth.txt: river=1"},
		{name: "verse with commas", files: drop("a.txt", "sea,sea\n\"sky,sky\nsea,sky\n", "b.txt", "salt and salt and salt"), reads: "a.txt: sea=3 sky=3 | b.txt: and=2 salt=3"},
		{name: "lines", files: txtFile("Down the river.\nPinch of salt.\n"), reads: "1: down=1 river=1 the=1 | 2: of=1 pinch=1 salt=1"},
		{name: "wrapped paragraphs", files: txtFile("Down the\nriver.\n\nPinch of\nsalt.\n"), reads: "1: down=1 river=1 the=1 | 2: of=1 pinch=1 salt=1"},
		{name: "one whole text", files: txtFile("Down the river.\nDown.\n"), flags: "split=none", reads: "t.txt: down=2 river=1 the=1"},
		{name: "MALLET's lines with metadata", files: drop("t.txt", "d1 x Down the river\nd2 y\n", "m.csv", "id,year\nd2,1991\nd1,1990\n"), flags: "split=labelled", reads: "d1: down=1 river=1 the=1 [label=x] [year=1990] | d2: [label=y] [year=1991]"},
		{name: "a table beside its notes", files: drop("t.zip", zipped("t.csv", "id,text\na,Down the river\nb,Pinch of salt\n", "README.txt", "These are the valley papers, in one table.", "LICENSE", "Anyone may copy this table as they like.")), reads: twoTexts},
		{name: "PDF", files: drop("a.pdf", "%PDF-1.7"), refuses: "Save it as text"},
	}))
}

func TestFolderOnDisk(t *testing.T) {
	folder := filepath.Join(t.TempDir(), ".cache", "papers")
	for name, content := range map[string]string{"x/a.txt": "river", "y/b.txt": "salt", ".git/config": "[core]", "meta.csv": "file,year\nb,1991\na,1990\n"} {
		name = filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(content), 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	files, err := FromPaths(folder)
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, "corpus", spell(mustRead(t, files, Options{}).Corpus), "a.txt: river=1 [folder=x] [year=1990] | b.txt: salt=1 [folder=y] [year=1991]")
	_, err = FromPaths(filepath.Join(folder, "absent"))
	expect.Contains(t, fmt.Sprint(err), "absent")
}

// With few files each one's content is looked at, so real prose must never pass for a table.
func TestRealProseIsProse(t *testing.T) {
	for _, name := range []string{"federalist/texts", "russian_chekhov/texts"} {
		files, err := FromPaths(shared.Corpus(t, name))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			letter := drop("letter.txt", "Dear Sir, the river has risen again.")[0]
			r := &reading{ctx: t.Context(), inputs: []*input{{File: file}, {File: letter}}}
			for _, in := range r.inputs {
				if err := r.classify(in, false); err != nil {
					t.Error(err)
				}
			}
			if !r.isText(r.inputs[0]) {
				t.Errorf("%s is not taken for a text", file.Name)
			}
		}
	}
}

func TestLooselyWrittenFiles(t *testing.T) {
	checkExamples(t, unfiltered([]example{
		{name: "Python's NaN", files: txtFile(`{"id": "a", "text": "NaN \": NaN", "year": NaN}` + "\n" + `{"id": "b", "text": "salt", "year": 1990}`), reads: "a: nan=2 [year=] | b: salt=1 [year=1990]"},
		{name: "MALLET with a last tab", files: txtFile("a\tx\tDown the river\t\nb\ty\tPinch of salt\t\nc\ty\tSea sea sea\t\n"), reads: "a: down=1 river=1 the=1 [label=x] | b: of=1 pinch=1 salt=1 [label=y] | c: sea=3 [label=y]"},
		{name: "full-width numbers", files: csvFile("id,price,text\na,１２３４．５,river\nb,2,salt\n"), reads: "a: river=1 [price=1234.5] | b: salt=1 [price=2]"},
		{name: "words in two cases", files: csvFile("document,word,count\na,river,1\nb,River,2\n"), reads: "a: river=1 | b: River=2", notice: `"river" and "River", are kept apart`},
		{name: "a README with a table", files: drop("t.ldac", "1 0:3\n1 0:2\n", "README.md", "# Figures\n\n| D | V | N |\n| --- | --- | --- |\n| 2 | 1 | 5 |\n"), reads: "1: word_0=3 | 2: word_0=2", notice: `"README.md" was not used`},
		{name: "dates saved as days", files: csvFile("id,date,text\na,43904,river\n"), reads: "a: river=1 [date=43904]", notice: "not dates"},
		{name: "authors in two cases", files: csvFile("id,author,text\na,Alder,river\nb,alder,salt\n"), reads: "a: river=1 [author=Alder] | b: salt=1 [author=alder]", notice: "kept apart"},
		{name: "tabs and stray quotation marks", files: txtFile("id\ttext\na\t\"Down\" the river\nb\t\"Pinch\" of salt\n"), reads: twoTexts},
		{name: "pairs cut short", files: txtFile("1 0:3\n2 0:1 1"), refuses: "line 2, column 3"},
	}))
}
