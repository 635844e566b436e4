package read

import (
	"fmt"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

// longRows writes named3 with the pattern's D, W and N standing for document, word and count.
func longRows(header, pattern string) []File {
	content := header
	for i, cells := range [][3]string{{"a.txt", "river", "1"}, {"a.txt", "salt", "2"}, {"b.txt", "wheat", "3"}, {"c.txt", "river", "4"}, {"c.txt", "wheat", "5"}, {"c.txt", "salt", "1"}} {
		content += strings.NewReplacer("D", cells[0], "W", cells[1], "N", cells[2], "I", fmt.Sprint(i+1)).Replace(pattern) + "\n"
	}
	return csvFile(content)
}

func TestLongTables(t *testing.T) {
	checkExamples(t, []example{
		{name: "usual headings", files: longRows("document,term,count\n", "D,W,N"), reads: named3},
		{name: "count first", files: longRows("Frequency;Word;Document ID\n", "N;W;D"), reads: named3},
		{name: "write.csv", files: longRows(`"","book","word","n"`+"\n", `"I","D","W",N`), reads: named3},
		{name: "write.table", files: longRows(`"document" "term" "count"`+"\n", `"I" "D" "W" N`), reads: named3},
		{name: "R's table", files: longRows("Var1,Var2,Freq\n", "D,W,N"), reads: named3},
		{name: "melt", files: longRows("file,variable,value\n", "D,W,N.0"), reads: named3},
		{name: "stack", files: longRows(",,0\n", "D,W,N"), reads: named3},
		{name: "stack and reset_index", files: longRows("level_0,level_1,0\n", "D,W,N"), reads: named3},
		{name: "no header", files: longRows("", "D\tW\tN"), reads: named3},
		{name: "no header, spaces", files: longRows("", "W D N"), reads: named3},
		{name: "German headings", files: longRows("Dokument;Wort;Anzahl\n", "D;W;N"), reads: named3},
		{name: "tf-idf beside the counts", files: longRows("word,n,tf,idf,book\n", "W,N,0.I,1.N,D"), reads: named3},
		{name: "textstat_frequency", files: longRows("feature,frequency,rank,docfreq,group\n", "W,N,I,N,D"), reads: named3},
		{name: "two columns could name documents", files: longRows("author,book,word,n\n", "x,D,W,N"), asks: "--name-columns book"},
		{name: "that settled", files: longRows("author,book,word,n\n", "x,D,W,N"), flags: "name-columns=book ignore-columns=author", reads: named3},
		{name: "unknown headings and metadata", files: longRows("rok;plik;wyraz;liczba\n", "1990;D;W;N"), asks: "--word-columns wyraz"},
		{name: "those settled", files: longRows("rok;plik;wyraz;liczba\n", "1990;D;W;N"), flags: "word-columns=wyraz ignore-columns=rok", reads: named3},
		{name: "metadata", files: csvFile("doc,year,word,n\na,1990,river,1\na,1990,salt,2\nb,1991,salt,3\n"), reads: "a: river=1 salt=2 [year=1990] | b: salt=3 [year=1991]"},
		{name: "a row for each token", files: csvFile("doc_id,token\n1,river\n1,river\n2,salt\n"), reads: "1: river=2 | 2: salt=1"},
		{name: "tokens with positions", files: csvFile("doc_id,token_id,token\na,1,river\na,2,river\nb,1,salt\n"), reads: "a: river=2 | b: salt=1"},
		{name: "words like missing values", files: csvFile("book,word,n\na,NA,1\na,1990,2\nb,null,3\nb,1990,1\n"), reads: "a: 1990=2 NA=1 | b: 1990=1 null=3"},
		{name: "phrases", files: csvFile("document,term,count\na,down the river,1\na,a pinch of salt,2\nb,down the river,3\n"), reads: "a: a pinch of salt=2 down the river=1 | b: down the river=3"},
		{name: "repeats", files: csvFile("doc,word,n\na,river,1\na,river,2\n"), reads: "a: river=3", notice: "added up"},
		{name: "total", files: csvFile("doc,word,n\na,river,1\na,salt,2\nTotal,,3\n"), reads: "a: river=1 salt=2", notice: "total row"},
		{name: "ids and a vocabulary", files: drop("t.csv", "doc,word,count\n1,0,1\n1,2,2\n2,1,3\n", "v.txt", "river\nwheat\nsalt\n"), reads: "1: river=1 salt=2 | 2: wheat=3"},
		{name: "slam's triplets", files: drop("t.csv", "i,j,v\n1,1,1\n1,3,2\n2,2,3\n", "v.txt", "river\nwheat\nsalt\n"), reads: "1: river=1 salt=2 | 2: wheat=3"},
		{name: "either column may be words", files: csvFile("p,q,r\nemma,river,1\nemma,salt,2\nkim,salt,1\n"), asks: "--word-columns q"},
		{name: "missing count", files: csvFile("doc,word,n\na,river,1\na,salt,NA\n"), refuses: "line 3, column 3: missing value"},
		{name: "fractions", files: csvFile("doc,word,tf_idf\na,river,0.5\na,salt,0.25\n"), refuses: "line 2, column 3"},
		{name: "no words", files: csvFile("doc,word,n\na,,1\na,,2\n"), refuses: "the word is missing"},
	})
}

func TestLongTableSortedByWord(t *testing.T) {
	var content strings.Builder
	content.WriteString("book,author,term,count\n")
	for _, word := range []string{"000", "river"} {
		for d := range 2 * sampleRows {
			fmt.Fprintf(&content, "b%d,Alder,%s,2\n", d, word)
		}
	}
	c := mustRead(t, csvFile(content.String()), optionsOf(t, "name-columns=book")).Corpus
	expect.Same(t, "words", c.Words, []string{"000", "river"})
	expect.Same(t, "tokens", c.Tokens(), 8*sampleRows)
}
