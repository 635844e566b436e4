package read

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// Topics is another tool's model: each topic's weight, normalised or not, for each word.
type Topics struct {
	Words   []string
	Weights [][]float64
}

// The two files in which MALLET writes its topics.
var (
	malletWeight = regexp.MustCompile(`^(\d{1,3})\t([^\t]+)\t([-+.\deE]+)$`)
	malletCounts = regexp.MustCompile(`^\d+ (.+?)(( \d{1,3}:\d+)+)\s*$`)
)

// ReadTopics reads a topic-word matrix, either way round. If it has no words in it they come from a vocabulary
// file after it or, failing that, are the given ones.
func ReadTopics(ctx context.Context, files []File, words []string, options Options) (*Topics, error) {
	var topics *Topics
	_, err := run(ctx, files, options, func(r *reading) (err error) {
		if err := r.reportSkipped(); err != nil {
			return err
		}
		var matrix *input
		for _, in := range r.inputs {
			if err := r.classify(in, false); err != nil {
				return err
			}
			if len(files) == 1 || in.Name != files[1].Name {
				matrix = in
			} else if words, err = r.readList(in); err != nil {
				return err
			}
		}
		if matrix == nil {
			return refuse("", 0, 0, "there is a vocabulary but no matrix")
		}
		if topics, err = r.readTopics(matrix, words); err == nil && distinct(topics.Words) < len(topics.Words) {
			return refuse(matrix.Name, 0, 0, "a word is listed twice")
		}
		return err
	})
	return topics, err
}

func (r *reading) readTopics(in *input, words []string) (*Topics, error) {
	lines := slices.DeleteFunc(slices.Clone(in.head), blank)
	firstTopic := func(line string) bool { return strings.HasPrefix(line, "0\t") }
	switch {
	case len(lines) > 1 && share(lines, malletWeight.MatchString) == 1 && share(lines[:2], firstTopic) == 1, share(lines, malletCounts.MatchString) == 1:
		return r.malletTopics(in)
	case in.kind == kindTable:
		return r.matrixTopics(in.table, words)
	}
	return nil, refuse(in.Name, 0, 0, "this is not a table of topics by words, nor MALLET's topic-word weights or word-topic counts")
}

func parseWeight(cell string, decimal byte, file string, line, column int) (float64, error) {
	weight, sort := parseNumber(cell, decimal)
	if sort != isNumber || !(weight >= 0 && weight <= 1e11) {
		return 0, refuse(file, line, column, "%s is not a weight: a number that is not negative", say.Quote(cell))
	}
	return weight, nil
}

func (r *reading) malletTopics(in *input) (*Topics, error) {
	t, index := &Topics{}, map[string]int{}
	set := func(line int, topic, word, cell string) error {
		k, _ := strconv.Atoi(topic) // the patterns allow only three digits
		if _, seen := index[word]; !seen {
			index[word], t.Words = len(t.Words), append(t.Words, clean(word))
		}
		t.Weights = append(t.Weights, make([][]float64, max(0, k+1-len(t.Weights)))...)
		t.Weights[k] = append(t.Weights[k], make([]float64, len(t.Words)-len(t.Weights[k]))...)
		weight, err := parseWeight(cell, '.', in.Name, line, 0)
		t.Weights[k][index[word]] = weight
		return err
	}
	err := r.lines(in, func(number int, line string) error {
		if match := malletWeight.FindStringSubmatch(line); match != nil {
			return set(number, match[1], match[2], match[3])
		}
		match := malletCounts.FindStringSubmatch(line)
		if match == nil && !blank(line) {
			return refuse(in.Name, number, 0, "this line is not like MALLET's others")
		} else if match == nil {
			return nil
		}
		for pair := range strings.FieldsSeq(match[2]) {
			topic, count, _ := strings.Cut(pair, ":")
			if err := set(number, topic, match[1], count); err != nil {
				return err
			}
		}
		return nil
	})
	for k, weights := range t.Weights {
		t.Weights[k] = append(weights, make([]float64, len(t.Words)-len(weights))...)
	}
	return t, err
}

// matrixTopics takes the longer side of a table for the words, unless the vocabulary fits only the other.
func (r *reading) matrixTopics(t *table, words []string) (*Topics, error) {
	cells, lines, err := r.columns(t)
	if err != nil {
		return nil, err
	}
	headings, first := t.header, 0
	var labels []string
	if t.profiles[0].isText() || !t.headerless && (t.header[0] == "" || headed(t.header[0], "topic word term")) {
		labels, headings, first = cleanAll(cells[0]), headings[1:], 1
	}
	rows, columns := len(lines), len(headings)
	wordsAreRows := rows > columns && columns != len(words) || rows == len(words) && columns != len(words) || first == 1 && wordHeading(t.header[0])
	topics := &Topics{Words: headings, Weights: make([][]float64, rows)}
	if wordsAreRows {
		topics = &Topics{Words: labels, Weights: make([][]float64, columns)}
	}
	for c := range columns {
		for row, cell := range cells[first+c] {
			weight, err := parseWeight(cell, t.decimal, t.in.Name, lines[row], first+c+1)
			if err != nil {
				return nil, err
			}
			k := map[bool]int{true: c, false: row}[wordsAreRows]
			topics.Weights[k] = append(topics.Weights[k], weight)
		}
	}
	if columns == 0 {
		return nil, refuse(t.in.Name, 0, 0, "the table has no weights")
	}
	if n := len(topics.Weights[0]); filled(topics.Words) == 0 || isSequence(topics.Words) {
		if topics.Words = words; len(words) != n {
			return nil, refuse(t.in.Name, 0, 0, "the matrix is %d by %d and names no words, and the vocabulary has %d. Give its words, one a line, with --vocabulary", rows, columns, len(words))
		}
	}
	return topics, nil
}
