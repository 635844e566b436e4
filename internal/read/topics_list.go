package read

import (
	"regexp"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// The two files in which MALLET writes its topics.
var (
	malletWeight = regexp.MustCompile(`^(\d{1,3})\t([^\t]+)\t([-+.\deE]+)$`)
	malletCounts = regexp.MustCompile(`^\d+ (.+?)(( \d{1,3}:\d+)+)\s*$`)
)

// maxTopicID bounds the topics' numbers, which size the matrix.
const maxTopicID = 999

// weightList gathers weights that come one at a time. Those never listed are zero.
type weightList struct {
	in      *input
	decimal byte
	words   numbering
	weights [][]float64
}

func (l *weightList) add(line int, topic, word, cell string) error {
	k, problem := parseCount(topic, l.decimal)
	if problem != nil || k > maxTopicID || blank(topic) {
		return refuse(l.in.Name, line, 0, "%s is not a topic's number, from 0 to %d", say.Quote(topic), maxTopicID)
	}
	weight, err := parseWeight(cell, l.decimal, l.in.Name, line, 0)
	if err != nil {
		return err
	}
	w := l.words.id(word)
	l.weights = padded(l.weights, int(k)+1)
	if len(l.weights)*len(l.words.labels) > maxWeights {
		return refuse(l.in.Name, line, 0, "topics times words is more than %s, which is the limit", say.Number(maxWeights))
	}
	if l.weights[k] = padded(l.weights[k], int(w)+1); l.weights[k][w] != 0 {
		return refuse(l.in.Name, line, 0, "the word %s is listed twice for topic %d", say.Quote(word), k)
	}
	l.weights[k][w] = weight
	return nil
}

// topics returns the matrix, whose first topic has the given number.
func (l *weightList) topics(first int) *Topics {
	t := &Topics{Words: l.words.labels}
	for _, weights := range l.weights[first:] {
		t.Weights = append(t.Weights, padded(weights, len(t.Words)))
	}
	return t
}

func (r *reading) malletTopics(in *input) (*Topics, error) {
	list := &weightList{in: in, decimal: '.', words: newNumbering()}
	err := r.lines(in, func(number int, line string) error {
		if match := malletWeight.FindStringSubmatch(line); match != nil {
			return list.add(number, match[1], match[2], match[3])
		}
		match := malletCounts.FindStringSubmatch(line)
		if match == nil && !blank(line) {
			return refuse(in.Name, number, 0, "this line is not like MALLET's others")
		} else if match == nil {
			return nil
		}
		for pair := range strings.FieldsSeq(match[2]) {
			topic, count, _ := strings.Cut(pair, ":")
			if err := list.add(number, topic, match[1], count); err != nil {
				return err
			}
		}
		return nil
	})
	return list.topics(0), err
}

// topicList finds the columns of topics and weights in a table that lists each word again for each topic,
// as tidytext does. In any other table both are -1.
func (t *table) topicList(cells [][]string, word int) (topic, weight int) {
	var others []int
	for c := range cells {
		if c != word && filled(cells[c]) > 0 && !t.isRowNumber(c, cells[c]) {
			others = append(others, c)
		}
	}
	if word < 0 || len(others) != 2 {
		return -1, -1
	}
	if headed(t.header[others[1]], "topic") || profileOf(cells[others[0]], t.decimal).fractions > 0 {
		slices.Reverse(others)
	}
	if 3*distinct(cells[word]) > 2*len(cells[word]) && !headed(t.header[others[0]], "topic") {
		return -1, -1
	}
	return others[0], others[1]
}

func listedTopics(t *table, lines []int, topics, words, weights []string) (*Topics, error) {
	list := &weightList{in: t.in, decimal: t.decimal, words: newNumbering()}
	for row, line := range lines {
		if err := list.add(line, topics[row], words[row], weights[row]); err != nil {
			return nil, err
		}
	}
	return list.topics(btoi(len(list.weights[0]) == 0)), nil
}
