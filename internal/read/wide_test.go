package read

import (
	"fmt"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

const (
	named3    = "a.txt: river=1 salt=2 | b.txt: wheat=3 | c.txt: river=4 salt=1 wheat=5"
	numbered3 = "1: river=1 salt=2 | 2: wheat=3 | 3: river=4 salt=1 wheat=5"
	wide3     = "document,river,wheat,salt\na.txt,1,0,2\nb.txt,0,3,0\nc.txt,4,5,1\n"
)

func csvFile(content string) []File { return drop("t.csv", content) }
func txtFile(content string) []File { return drop("t.txt", content) }

func TestWideTablesFromR(t *testing.T) {
	checkExamples(t, []example{
		{name: "write.table without quotes", files: txtFile("river wheat salt\na.txt 1 0 2\nb.txt 0 3 0\nc.txt 4 5 1\n"), reads: named3},
		{name: "write.table with row numbers", files: txtFile("\"river\" \"wheat\" \"salt\"\n\"1\" 1 0 2\n\"2\" 0 3 0\n\"3\" 4 5 1\n"), reads: numbered3},
		{name: "write.table with tabs", files: txtFile("river\twheat\tsalt\na.txt\t1\t0\t2\nb.txt\t0\t3\t0\nc.txt\t4\t5\t1\n"), reads: named3},
		{name: "write.table of quanteda's frame", files: txtFile("\"doc_id\" \"river\" \"wheat\" \"salt\"\n\"1\" \"a.txt\" 1 0 2\n\"2\" \"b.txt\" 0 3 0\n\"3\" \"c.txt\" 4 5 1\n"), reads: named3},
		{name: "write.table whose first word is document", files: txtFile("\"document\" \"wheat\"\n\"a.txt\" 1 0\n\"b.txt\" 0 3\n"), reads: "a.txt: document=1 | b.txt: wheat=3"},
		{name: "write.table without row names", files: txtFile("\"river\" \"wheat\" \"salt\"\n1 0 2\n0 3 0\n4 5 1\n"), reads: numbered3},
		{name: "printed matrix", files: txtFile("       Terms\nDocs    river wheat salt\n  a.txt     1     0    2\n  b.txt     0     3    0\n  c.txt     4     5    1\n"), reads: named3},
		{name: "read.csv and write.csv again", files: csvFile("\"\",\"X\",\"river\",\"wheat\",\"salt\"\n\"1\",1,1,0,2\n\"2\",2,0,3,0\n\"3\",3,4,5,1\n"), reads: numbered3},
		{name: "readr's row names", files: csvFile("...1,river,wheat,salt\na.txt,1,0,2\nb.txt,0,3,0\nc.txt,4,5,1\n"), reads: named3},
		{name: "exponents", files: csvFile("\"\";\"river\";\"wheat\"\n\"a\";1e+05;0\n\"b\";1,2e+01;3\n"), reads: "a: river=100000 | b: river=12 wheat=3"},
		{name: "docvars with gaps", files: csvFile("\"\";\"doc_id\";\"party\";\"river\";\"wheat\";\"salt\";\"day\"\n\"1\";\"a\";\"Whig\";1;0;2;2020-01-31\n\"2\";\"b\";\"Tory\";0;3;0;NA\n"),
			reads: "a: river=1 salt=2 [party=Whig] [day=2020-01-31] | b: wheat=3 [party=Tory] [day=]"},
		{name: "numbered documents in columns", files: csvFile("\"\",\"1\",\"2\",\"3\"\n\"river\",1,0,4\n\"wheat\",0,3,5\n\"salt\",2,0,1\n"), asks: "--documents columns"},
	})
}

func TestWideTablesFromPython(t *testing.T) {
	checkExamples(t, []example{
		{name: "saved twice with names", files: csvFile(",Unnamed: 0,river,wheat,salt\n0,a.txt,1,0,2\n1,b.txt,0,3,0\n2,c.txt,4,5,1\n"), reads: named3},
		{name: "saved three times", files: csvFile(",Unnamed: 0.1,Unnamed: 0,river,wheat,salt\n0,0,0,1,0,2\n1,1,1,0,3,0\n"), reads: "0: river=1 salt=2 | 1: wheat=3"},
		{name: "reset_index after a filter", files: csvFile(",index,river,wheat,salt\n0,14,1,0,2\n1,27,0,3,0\n2,31,4,5,1\n"), asks: "--name-columns index"},
		{name: "index repeated by concat", files: csvFile(",river,wheat,salt\n0,1,0,2\n1,0,3,0\n0,4,5,1\n"), reads: "0: river=1 salt=2 | 1: wheat=3 | 0 (2): river=4 salt=1 wheat=5"},
		{name: "two index levels", files: csvFile("author,file,river,wheat,salt\nAlder,a.txt,1,0,2\nAlder,b.txt,0,3,0\n"), reads: "a.txt: river=1 salt=2 [author=Alder] | b.txt: wheat=3 [author=Alder]"},
		{name: "two heading levels", files: csvFile(",n,n,n\nword,river,wheat,salt\ndoc,,,\na.txt,1,0,2\nb.txt,0,3,0\nc.txt,4,5,1\n"), reads: named3},
		{name: "crosstab with margins", files: csvFile("doc,river,wheat,salt,All\na.txt,1,0,2,3\nb.txt,0,3,0,3\nc.txt,4,5,1,10\nAll,5,8,3,16\n"), reads: named3},
		{name: "pivot with gaps", files: csvFile("doc,river,wheat,salt\na.txt,1.0,,2.0\nb.txt,,3.0,\nc.txt,4.0,5.0,1.0\n"), reads: named3, notice: "3 blank cells"},
		{name: "decimal commas", files: csvFile(";river;wheat;salt\na.txt;1,0;0,0;2,0\nb.txt;0,0;3,0;0,0\nc.txt;4,0;5,0;1,0\n"), reads: named3},
		{name: "three decimals", files: txtFile("\triver\twheat\tsalt\na.txt\t1.000\t0.000\t2.000\nb.txt\t0.000\t3.000\t0.000\nc.txt\t4.000\t5.000\t1.000\n"), reads: named3},
		{name: "times for names", files: csvFile(",river,wheat\n12:30,1,0\n12:45,0,3\n13:00,1,1\n13:15,2,2\n"), reads: "12:30: river=1 | 12:45: wheat=3 | 13:00: river=1 wheat=1 | 13:15: river=2 wheat=2"},
		{name: "unnamed columns with a vocabulary", files: drop("t.csv", "0,1,2\n1,0,2\n0,3,0\n4,5,1\n", "v.txt", "river\nwheat\nsalt\n"), reads: numbered3},
		{name: "savetxt", files: drop("t.txt", "1.0e+00 0.0e+00 2.0e+00\n0.0e+00 3.0e+00 0.0e+00\n4.0e+00 5.0e+00 1.0e+00\n", "v.txt", "river\nwheat\nsalt\n"), reads: numbered3},
		{name: "savetxt with a header", files: txtFile("# river wheat salt\n1 0 2\n0 3 0\n4 5 1\n"), reads: numbered3},
		{name: "savetxt with commas", files: csvFile("# river,wheat,salt\n1,0,2\n0,3,0\n4,5,1\n"), reads: numbered3},
		{name: "JSON records", files: drop("t.json", `[{"file":"a.txt","river":1,"salt":2},{"file":"b.txt","wheat":3},{"file":"c.txt","river":4,"wheat":5,"salt":1}]`), reads: named3},
	})
}

func TestWideTablesFromSpreadsheets(t *testing.T) {
	checkExamples(t, []example{
		{name: "pivot table", files: csvFile("Sum of n,Column Labels,,,\nRow Labels,river,wheat,salt,Grand Total\na.txt,1,,2,3\nb.txt,,3,,3\nc.txt,4,5,1,10\nGrand Total,5,8,3,16\n"), reads: named3},
		{name: "everything at once", files: csvFile("\ufeffsep=;\r\nCounts, by paper;;;;;\r\n;;;;;\r\nDatei;river;wheat;salt;Summe;\r\na.txt;1;;2;3;\r\nb.txt;;3;;3;\r\nc.txt;4;5;1;10;\r\nSumme;5;8;3;16;\r\n;;;;;\r\nSource: the archive;;;;;\r\n"), reads: named3},
		{name: "table away from the corner", files: csvFile(",,,,\n,Word counts,,,\n,document,river,wheat,salt\n,a.txt,1,0,2\n,b.txt,0,3,0\n,c.txt,4,5,1\n"), reads: named3},
		{name: "totals first", files: csvFile("document,Total,river,wheat,salt\nTotal,16,5,8,3\na.txt,3,1,0,2\nb.txt,3,0,3,0\nc.txt,10,4,5,1\n"), reads: named3, notice: "total row (line 2)"},
		{name: "totals without a label", files: csvFile("document,river,wheat,salt\na.txt,1,0,2\nb.txt,0,3,0\nc.txt,4,5,1\n,5,8,3\n"), reads: named3},
		{name: "totals under numbered documents", files: csvFile("id,river,wheat,salt\n1,1,0,2\n2,0,3,0\n3,4,5,1\nTotal,5,8,3\n"), reads: numbered3},
		{name: "a total that does not add up", files: csvFile("document,river,wheat,salt,Total\na.txt,1,0,2,30\nb.txt,0,3,0,31\nc.txt,4,5,1,100\n"), asks: "--metadata-columns Total"},
		{name: "a document that happens to be a sum", files: csvFile("document,river,wheat,salt\na.txt,1,0,0\nb.txt,0,1,0\nc.txt,0,0,1\nd.txt,1,1,1\n"), reads: "a.txt: river=1 | b.txt: wheat=1 | c.txt: salt=1 | d.txt: river=1 salt=1 wheat=1"},
		{name: "columns with totals", files: csvFile("Words by paper;;;;\n;a.txt;b.txt;c.txt;Total\nriver;1;;4;5\nwheat;;3;5;8\nsalt;2;;1;3\nTotal;3;3;10;16\n"), flags: "documents=columns", reads: named3},
		{name: "years as documents", files: csvFile("term,1990,1991,1992\nriver,1,0,4\nwheat,0,3,5\n"), asks: "--documents columns"},
		{name: "years under another heading", files: csvFile("Wort,1990,1991,1992\nriver,1,0,4\nwheat,0,3,5\n"), flags: "documents=columns", reads: "1990: river=1 | 1991: wheat=3 | 1992: river=4 wheat=5"},
		{name: "words called document in columns", files: csvFile(",a.txt,b.txt\nna,1,0\nnull,0,3\n1990,2,2\ndocument,1,1\n"), asks: "--documents columns"},
		{name: "thousands", files: csvFile("document,river,wheat\na,\"1,234\",900\nb,2,3\n"), reads: "a: river=1234 wheat=900 | b: river=2 wheat=3"},
		{name: "thousands or decimals", files: csvFile("document;river;wheat\na;1.234;900\nb;2;3\n"), asks: "--decimal comma"},
		{name: "thousands settled", files: csvFile("document;river;wheat\na;1.234;900\nb;2;3\n"), flags: "decimal=comma", reads: "a: river=1234 wheat=900 | b: river=2 wheat=3"},
		{name: "an empty document with a spaced name", files: csvFile("document,river,wheat,salt\na,1,,2\nblank page,,,\nb,,3,\n"), reads: "a: river=1 salt=2 | blank page: | b: wheat=3"},
		{name: "full-width digits", files: csvFile("document,river,wheat\na,１２,0\nb,2,3\n"), reads: "a: river=12 | b: river=2 wheat=3"},
		{name: "pasted from a chat", files: txtFile("```csv\n" + wide3 + "```\n"), reads: named3},
		{name: "carriage returns alone", files: csvFile(strings.ReplaceAll(wide3, "\n", "\r")), reads: named3},
		{name: "gzip in a zip", files: drop("t.zip", zipped("t.csv.gz", gzipped(wide3))), reads: named3},
		{name: "every word filtered out", files: csvFile(wide3), flags: "min-documents=4", refuses: "outside the frequency limits"},
		{name: "a row of units", files: csvFile("document,river,wheat,salt\n,n,n,n\na.txt,1,0,2\nb.txt,0,3,0\n"), refuses: "line 2, column 2"},
	})
}

func TestNumbersThatMayNotBeCounts(t *testing.T) {
	checkExamples(t, []example{
		{name: "ids from 1", files: csvFile("id,river,wheat,salt\n1,1,0,2\n2,0,3,0\n3,4,5,1\n"), reads: numbered3},
		{name: "other ids", files: csvFile("id,river,wheat,salt\n17,1,0,2\n42,0,3,0\n23,4,5,1\n"), asks: "--name-columns id"},
		{name: "ids of another name", files: csvFile("speech_id,river,wheat,salt\n17,1,0,2\n42,0,3,0\n23,4,5,1\n"), asks: "speech_id"},
		{name: "repeated ids", files: csvFile("doc_id,river,wheat,salt,sea\n7,1,0,2,0\n7,0,3,0,0\n8,4,5,1,0\n"), reads: "7: river=1 salt=2 | 7 (2): wheat=3 | 8: river=4 salt=1 wheat=5"},
		{name: "ids after a text column", files: csvFile("author,doc_id,river,wheat,salt\nAlder,1,1,0,2\nAlder,2,0,3,0\n"), reads: "1: river=1 salt=2 [author=Alder] | 2: wheat=3 [author=Alder]"},
		{name: "a heading unlike the words", files: csvFile("document,Chapter,river,wheat,salt\na,1,1,0,2\nb,1,0,3,0\nc,2,4,5,1\n"), asks: "--metadata-columns Chapter"},
		{name: "capitals throughout", files: csvFile("Document,River,Wheat,Salt\na,1,0,2\nb,1,3,0\n"), reads: "a: River=1 Salt=2 | b: River=1 Wheat=3"},
		{name: "years with a gap", files: csvFile("document,river,year,wheat\na,1,1990.0,0\nb,0,,3\nc,1,1992.0,1\n"), flags: "metadata-columns=year", reads: "a: river=1 [year=1990] | b: wheat=3 [year=] | c: river=1 wheat=1 [year=1992]"},
		{name: "years for names", files: csvFile("year,river,wheat,salt\n1990,1,0,2\n1991,0,3,0\n"), asks: "--metadata-columns year"},
		{name: "whole books", files: csvFile("document,the,of,her,she\nEmma,5201,4291,990,700\nPersuasion,3329,2570,900,850\n"), reads: "Emma: her=990 of=4291 she=700 the=5201 | Persuasion: her=900 of=2570 she=850 the=3329"},
		{name: "scores", files: csvFile("document,score,river,wheat\na,0.5,1,0\nb,0.25,0,3\n"), refuses: "--metadata-columns score"},
		{name: "a mixed column", files: csvFile("document,river,wheat,salt\na,1,x,2\nb,0,?,0\nc,4,5,1\n"), reads: "a: river=1 salt=2 [wheat=x] | b: [wheat=?] | c: river=4 salt=1 [wheat=5]", notice: `"wheat" holds text`},
		{name: "dashes for zeros", files: csvFile("document,river,wheat,salt\na,1,-,2\nb,0,-,0\nc,4,5,1\n"), refuses: "line 2, column 3"},
		{name: "long titles for names", files: csvFile("document,a,b,c,d,e\nOn the many ways in which a river may come to flood a town,1,0,0,0,0\nOn the few ways in which wheat may be kept from the damp,0,1,0,0,0\n"),
			reads: "On the many ways in which a river may come to flood a town: a=1 | On the few ways in which wheat may be kept from the damp: b=1"},
	})
}

func TestFaultsBeyondTheSample(t *testing.T) {
	var top strings.Builder
	top.WriteString("document,river,wheat,note,salt,sea\n")
	for d := range 2 * sampleRows {
		fmt.Fprintf(&top, "d%d,1,%d,,2,0\n", d, d%3)
	}
	checkExamples(t, []example{
		{name: "typo", files: csvFile(top.String() + "z,1,l2,,2,0\n"), refuses: "line 202, column 3"},
		{name: "short row", files: csvFile(top.String() + "z,1,2\n"), refuses: "line 202"},
		{name: "too large", files: csvFile(top.String() + "z,1,10000001,,2,0\n"), refuses: "above the limit"},
		{name: "bad byte", files: csvFile(top.String() + "z\xe9,1,1,,2,0\n"), asks: "line 202"},
	})
	c := mustRead(t, csvFile(top.String()+"z,1,1,late,2,0\n"), Options{}).Corpus
	expect.Same(t, "words", c.Words, []string{"river", "wheat", "salt", "sea"})
	expect.Same(t, "late metadata", c.Metadata[0].Values[2*sampleRows], "late")
}

func TestBlankRows(t *testing.T) {
	checkExamples(t, unfiltered([]example{
		{name: "between named rows", files: csvFile("doc,river,salt\na,1,\n,,\nb,,2\n"), reads: "a: river=1 | b: salt=2"},
		{name: "between rows with zeros", files: csvFile("river,salt,sea\n1,0,3\n,,\n0,2,1\n"), reads: "1: river=1 sea=3 | 2: salt=2 sea=1"},
		{name: "an empty document with blank zeros", files: csvFile("river,salt,sea\n1,,3\n,,\n,2,1\n,,\n"), reads: "1: river=1 sea=3 | 2: | 3: salt=2 sea=1", notice: `"2 (line 3)"`},
		{name: "an empty text", files: csvFile("text\nriver\n\"\"\n\nsalt\n"), reads: "1: river=1 | 2: | 3: salt=1"},
	}))
}

func TestDocumentsInColumns(t *testing.T) {
	const wordsLast = "a.txt,b.txt,Terms\n1,0,river\n0,3,wheat\n0,0,salt\n"
	checkExamples(t, []example{
		{name: "words last", files: csvFile(wordsLast), asks: `The row labels ("river", "wheat"`},
		{name: "words last, settled", files: csvFile(wordsLast), flags: "documents=columns", reads: "a.txt: river=1 | b.txt: wheat=3"},
		{name: "a bad count", files: csvFile("Terms,a.txt,b.txt\nriver,1,-2\nsalt,0,3\n"), flags: "documents=columns", refuses: `(document "b.txt", word "river")`},
	})
}
