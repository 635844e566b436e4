package read

import (
	"fmt"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
)

func TestReadTopics(t *testing.T) {
	words := []string{"river", "salt", "wheat"}
	const vocabulary, bare = "river\nsalt\nwheat\n", "0.5,0.25,0.25\n0.125,0,0.875\n"
	shares, counts := [][]float64{{0.5, 0.25, 0.25}, {0.125, 0, 0.875}}, [][]float64{{4, 2, 2}, {1, 0, 7}}
	for _, e := range []struct {
		name   string
		files  []File
		corpus []string
		want   [][]float64
	}{
		{"scikit-learn in a data frame", csvFile(",river,salt,wheat\n0,0.5,0.25,0.25\n1,0.125,0.0,0.875\n"), nil, shares},
		{"scikit-learn with no index", csvFile("river,salt,wheat\n4.0,2.0,2.0\n1.0,0.0,7.0\n"), nil, counts},
		{"scikit-learn with named topics", csvFile(",river,salt,wheat\nTopic 0,0.5,0.25,0.25\nTopic 1,0.125,0,0.875\n"), nil, shares},
		{"scikit-learn with numbered columns", csvFile(",0,1,2\n0,0.5,0.25,0.25\n1,0.125,0,0.875\n"), words, shares},
		{"scikit-learn's vocabulary as JSON", drop("m.csv", bare, "v.json", `{"wheat": 2, "river": 0, "salt": 1}`), nil, shares},
		{"gensim by savetxt", drop("m.txt", "5.000000000000000000e-01 2.500000000000000000e-01 2.500000000000000000e-01\n1.250000000000000000e-01 0.000000000000000000e+00 8.750000000000000000e-01\n",
			"d.txt", "6\n0\triver\t3\n2\twheat\t4\n1\tsalt\t2\n"), nil, shares},
		{"gzipped", drop("m.csv.gz", gzipped(bare), "v.txt", vocabulary), nil, shares},
		{"MALLET's weights", txtFile("0\triver\t4.0\n0\tsalt\t2.0\n0\twheat\t2.0\n1\triver\t1.0\n1\tsalt\t0.0\n1\twheat\t7.0\n"), nil, counts},
		{"MALLET's counts", txtFile("0 river 0:4 1:1\n1 salt 0:2\n2 wheat 1:7 0:2\n"), nil, counts},
		{"Spark's words by topics", drop("m.csv", "4.0,1.0\n2.0,0.0\n2.0,7.0\n", "v.txt", vocabulary), nil, counts},
		{"Spark's with the corpus's words", csvFile("4.0,1.0\n2.0,0.0\n2.0,7.0\n"), words, counts},
		{"Topoi's own", csvFile("word,topic_1,topic_2\nriver,0.5,0.125\nsalt,0.25,0\nwheat,0.25,0.875\n"), nil, shares},
		{"a spreadsheet with totals", csvFile("word;one;two;Total\nriver;0,5;0,125;0,625\nsalt;0,25;0;0,25\nwheat;0,25;0,875;1,125\nTotal;1;1;2\n"), nil, shares},
		{"a column of remarks", csvFile("word,topic_1,topic_2,remarks\nriver,0.5,0.125,checked\nsalt,0.25,0,\nwheat,0.25,0.875,\n"), nil, shares},
		{"tidytext", csvFile("topic,term,beta\n1,river,0.5\n2,river,0.125\n1,salt,0.25\n1,wheat,0.25\n2,wheat,0.875\n"), nil, shares},
	} {
		t.Run(e.name, func(t *testing.T) {
			got, err := ReadTopics(t.Context(), e.files, e.corpus, Options{})
			if err != nil {
				t.Fatal(err)
			}
			expect.Same(t, "topics", got, &Topics{words, e.want})
		})
	}
}

func TestReadTopicsRefuses(t *testing.T) {
	lower(t, &maxWeights, 100)
	for content, cause := range map[string]string{
		"0.5,0.25,0.25\n0.125,0,0.875\n":            "names no words",
		"word,a,b\nriver,0.5,-0.1\nsalt,0.5,1\n":    `line 2, column 3: "-0.1" is not a weight`,
		"word,a,b\nriver,0.5,NaN\nsalt,0.5,1\n":     `line 2, column 3: "NaN" is not a weight`,
		"river,salt,river\n0.5,0.2,0.3\n1,0,0\n":    "listed twice",
		"0\triver\t1\n0\tsalt\t1\n0\triver\t2\n":    "line 3: the word \"river\" is listed twice",
		"0 river 0:4 999:1\n":                       "more than 100",
		"topic,term,beta\n1,a,0.5\n5000,a,0.5\n":    "not a topic's number",
		"The river rose, and the town was flooded.": "not a table of topics",
	} {
		_, err := ReadTopics(t.Context(), txtFile(content), nil, Options{})
		expect.Contains(t, fmt.Sprint(err), cause)
	}
}
