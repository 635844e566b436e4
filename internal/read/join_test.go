package read

import (
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestJoin(t *testing.T) {
	const (
		named    = "document,river,wheat,salt\na.txt,1,0,0\nb.txt,0,3,0\n"
		unnamed  = "river,wheat,salt\n1,0,0\n0,3,0\n"
		byName   = "a.txt: river=1 [author=Alder] | b.txt: wheat=3 [author=Birch]"
		byNumber = "1: river=1 [author=Alder] | 2: wheat=3 [author=Birch]"
	)
	with := func(counts, metadata string) []File { return drop("t.csv", counts, "m.csv", metadata) }
	checkExamples(t, []example{
		{name: "names last", files: with(named, "author;file\nBirch;b.txt\nAlder;a.txt\n"), reads: byName},
		{name: "paths, case and extensions", files: with(named, "file,author\nC:\\papers\\B.TXT,Birch\na,Alder\n"), reads: byName},
		{name: "write.csv", files: with(named, "\"\",\"doc\",\"author\"\n\"1\",\"b.txt\",\"Birch\"\n\"2\",\"a.txt\",\"Alder\"\n"), reads: byName},
		{name: "no header", files: with(named, "b.txt,Birch\na.txt,Alder\n"), reads: strings.ReplaceAll(byName, "author", "column 2")},
		{name: "JSON", files: with(named, `{"id":"b.txt","author":"Birch"}`+"\n"+`{"id":"a.txt","author":"Alder"}`), reads: byName},
		{name: "one column", files: with(named, "author\nAlder\nBirch\n"), reads: byName, notice: "by position"},
		{name: "numbers from 0", files: with(unnamed, ",author\n1,Birch\n0,Alder\n"), reads: byNumber},
		{name: "numbers from 1", files: with(unnamed, "author,paper_no\nBirch,2\nAlder,1\n"), reads: byNumber},
		{name: "a rank is no key", files: with(unnamed, "author,rank\nAlder,2\nBirch,1\n"), reads: "1: river=1 [author=Alder] [rank=2] | 2: wheat=3 [author=Birch] [rank=1]"},
		{name: "names for unnamed documents", files: with(unnamed, "file,author\na.txt,Alder\nb.txt,Birch\n"), reads: byName},
		{name: "a row twice", files: with(named, "file,author\na.txt,Alder\nb.txt,Birch\na.txt,Cedar\n"), reads: byName, notice: "more than one row"},
		{name: "other documents", files: with(named, "file,author\nx.txt,Alder\ny.txt,Birch\n"), refuses: "none of its columns"},
		{name: "other ids", files: with(named, "id,author\nx,Alder\ny,Birch\nz,Birch\n"), refuses: "3 rows for 2 documents"},
		{name: "two corpora", files: with(fixture(t, "pandas_index.csv"), fixture(t, "r_write_csv.csv")), asks: "--corpus m.csv"},
		{name: "a stop list", files: drop("t.csv", named, "stopwords.txt", "# mine\nRiver, sea\n"), reads: "a.txt: | b.txt: wheat=3", notice: `"sea"`},
	})
}

func TestMetadataKinds(t *testing.T) {
	for _, c := range []struct {
		values, flags string
		kind          corpus.Kind
		want          string
	}{
		{"1990|1991.0|NA", "", corpus.Number, "1990|1991|"},
		{"1,5|-2|1.234,5", "", corpus.Number, "1.5|-2|1234.5"},
		{"$1,200.50|3%|", "", corpus.Number, "1200.5|3|"},
		{"1.234|2|3", "decimal=comma", corpus.Number, "1234|2|3"},
		{"007|008|9", "", corpus.Category, "007|008|9"},
		{"1990|c. 1991|1992", "", corpus.Category, "1990|c. 1991|1992"},
		{"2020-01-31T10:00:00Z|2020/2/1|2020年3月4日", "", corpus.Date, "2020-01-31|2020-02-01|2020-03-04"},
		{"Friday, November 23rd, 1787|5 Sept 1788|Jan 1789", "", corpus.Date, "1787-11-23|1788-09-05|1789-01-01"},
		{"01/02/2020|13/02/2020|", "", corpus.Date, "2020-02-01|2020-02-13|"},
		{"01/02/2020|2/13/20|", "", corpus.Date, "2020-01-02|2020-02-13|"},
		{"01.02.2020|03.04.2020|", "", corpus.Date, "2020-02-01|2020-04-03|"},
		{"01/02/2020|03/04/2020|", "dates=mdy", corpus.Date, "2020-01-02|2020-03-04|"},
	} {
		content := "id;fact;text\n"
		for i, value := range strings.Split(c.values, "|") {
			content += string(rune('a'+i)) + ";" + value + ";river wheat salt\n"
		}
		got := mustRead(t, csvFile(content), optionsOf(t, c.flags)).Corpus.Metadata
		expect.Same(t, c.values, got, []corpus.Column{{Name: "fact", Kind: c.kind, Values: strings.Split(c.want, "|")}})
	}
	checkExamples(t, []example{
		{name: "day or month", files: csvFile("id,day,text\na,01/02/2020,river\nb,03/04/2020,salt\n"), asks: "--dates dmy"},
		{name: "thousands or decimals", files: csvFile("id;score;text\na;1.234;river\nb;2.345;salt\n"), asks: "--decimal point"},
		{name: "commas imply points", files: csvFile("id,score,text\na,1.234,river\nb,2.345,salt\n"), reads: "a: river=1 [score=1.234] | b: salt=1 [score=2.345]"},
		{name: "JSON has points", files: csvFile(`{"id":"a","score":1.234,"text":"river"}`), reads: "a: river=1 [score=1.234]"},
	})
}

func TestExtend(t *testing.T) {
	before := mustRead(t, csvFile("id,kind,text\na,x,rivers and rivers\nb,y,salt river\n"), Options{}).Corpus
	original := spell(before)
	result, err := Extend(t.Context(), before, drop("m.csv", "id,year\nb,1991\na,1990\n"), optionsOf(t, "language=en stem"))
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, "extended", spell(result.Corpus), "a: rivers=2 [kind=x] [year=1990] | b: rivers=1 salt=1 [kind=y] [year=1991]")
	expect.Same(t, "kind", result.Corpus.Metadata[1].Kind, corpus.Number)
	expect.Same(t, "the original", spell(before), original)
	if _, err := Extend(t.Context(), before, drop("m.csv", "file,year\nz,1991\n"), Options{}); err == nil {
		t.Error("metadata of other documents was joined")
	}
}

func TestExtendCounts(t *testing.T) {
	before := mustRead(t, csvFile("doc,river,salt,wheat\na,1,2,0\nb,0,1,3\n"), Options{}).Corpus
	result, err := Extend(t.Context(), before, drop("m.csv", "author\nAlder\nBirch\n"), optionsOf(t, "stop-word=salt"))
	if err != nil {
		t.Fatal(err)
	}
	expect.Same(t, "extended", spell(result.Corpus), "a: river=1 [author=Alder] | b: wheat=3 [author=Birch]")
	expect.Same(t, "the original", spell(before), "a: river=1 salt=2 | b: salt=1 wheat=3")
}

func TestStopListFiles(t *testing.T) {
	for _, content := range []string{"\ufeffsalt\r\nsea\r\n", "# mine\nsalt, sea | both common\n", `["salt", "sea"]`, gzipped("salt sea"), zipped("a", "salt", "b", "sea")} {
		words, err := StopWords(t.Context(), FromBytes("list", []byte(content)), Options{})
		if err != nil {
			t.Fatal(err)
		}
		expect.Same(t, content, words, []string{"salt", "sea"})
	}
}

func TestTheEncodingQuestionWarnsThatItHoldsForEveryFile(t *testing.T) {
	files := []File{FromBytes("counts.csv", []byte("name,café,b\nx,1,2\ny,3,4\n")), FromBytes("authors.csv", []byte("name,author\nx,Ren\xe9\ny,Bo\n"))}
	if _, err := Read(t.Context(), files, Options{}); err == nil || !strings.Contains(err.Error(), "all the files") {
		t.Errorf("got %v", err)
	}
}
