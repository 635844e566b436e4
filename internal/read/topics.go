package read

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// Topics is another tool's model: each topic's weight, normalised or not, for each word.
type Topics struct {
	Words   []string
	Weights [][]float64
}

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
		return r.tableTopics(in.table, words)
	}
	return nil, refuse(in.Name, 0, 0, "this is not a table of topics by words, nor MALLET's topic-word weights or word-topic counts")
}

func parseWeight(cell string, decimal byte, file string, line, column int) (float64, error) {
	weight, holds := parseNumber(cell, decimal)
	if holds != isNumber || !(weight >= 0 && weight <= 1e11) {
		return 0, refuse(file, line, column, "%s is not a weight: a number that is not negative", say.Quote(cell))
	}
	return weight, nil
}

// tableTopics reads a matrix, or a list of topics, words and weights.
func (r *reading) tableTopics(t *table, words []string) (*Topics, error) {
	cells, lines, err := r.columns(t)
	if err != nil {
		return nil, err
	}
	label := -1
	var numbers []int
	for c, heading := range t.header {
		switch p := profileOf(cells[c], t.decimal); {
		case p.isEmpty() && heading == "":
		case label < 0 && (p.isText() || wordHeading(heading) && len(numbers) == 0 && p.fractions == 0):
			label = c
		case p.numbers == 0 && p.texts > 0: // remarks
		case t.headerless || !rowNumber.MatchString(heading) && !labelsTopics(heading, cells[c]) || p.fractions > 0:
			numbers = append(numbers, c)
		}
	}
	if topic, weight := t.topicList(cells, label); weight >= 0 {
		return listedTopics(t, lines, cells[topic], cells[label], cells[weight])
	}
	if len(numbers) == 0 {
		return nil, refuse(t.in.Name, 0, 0, "the table has no weights")
	}
	var byColumn Topics // as if each column were a topic
	var headings []string
	if label >= 0 {
		byColumn.Words = cleanAll(cells[label])
	}
	for _, c := range numbers {
		weights := make([]float64, len(lines))
		for row, cell := range cells[c] {
			if weights[row], err = parseWeight(cell, t.decimal, t.in.Name, lines[row], c+1); err != nil {
				return nil, err
			}
		}
		headings, byColumn.Weights = append(headings, t.header[c]), append(byColumn.Weights, weights)
	}
	byColumn.dropTotal()
	byRow := Topics{headings, transposed(byColumn.Weights)}
	byRow.dropTotal()
	byColumn.Weights = transposed(byRow.Weights)
	// The longer side is the words, unless a heading or the vocabulary says otherwise.
	rows, columns := len(byRow.Weights), len(byColumn.Weights)
	if (rows > columns || rows == len(words)) && columns != len(words) || label >= 0 && wordHeading(t.header[label]) {
		return byColumn.spelt(t.in, words)
	}
	return byRow.spelt(t.in, words)
}

// labelsTopics tells a column of topic numbers from the weights of the word "topic".
func labelsTopics(heading string, cells []string) bool {
	return headed(heading, "topic topicid index id") && isSequence(cells)
}

func transposed(matrix [][]float64) [][]float64 {
	turned := make([][]float64, len(matrix[0]))
	for _, row := range matrix {
		for i, value := range row {
			turned[i] = append(turned[i], value)
		}
	}
	return turned
}

// dropTotal leaves out a last word that is labelled as a total and is, within rounding, the sum of the others.
func (t *Topics) dropTotal() {
	last := len(t.Words) - 1
	if last < 1 || !totalHeading(t.Words[last]) || share(t.Weights, func(weights []float64) bool {
		rest := weights[last]
		for _, weight := range weights[:last] {
			rest -= weight
		}
		return math.Abs(rest) <= 0.01*weights[last]
	}) < 1 {
		return
	}
	t.Words = t.Words[:last]
	for k := range t.Weights {
		t.Weights[k] = t.Weights[k][:last]
	}
}

// spelt gives the words to a matrix that has none, or only numbers.
func (t *Topics) spelt(in *input, words []string) (*Topics, error) {
	if filled(t.Words) > 0 && !isSequence(t.Words) {
		return t, nil
	}
	if t.Words = words; len(words) != len(t.Weights[0]) {
		return nil, refuse(in.Name, 0, 0, "the matrix is %d by %d and names no words, and the vocabulary has %d. Give its words, one a line, with --vocabulary",
			len(t.Weights), len(t.Weights[0]), len(words))
	}
	return t, nil
}
