package study

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func TestATopicHasOneNumberEverywhere(t *testing.T) {
	const topics = 5
	c := planted.New(1, topics, 200, 150).Corpus
	c.Metadata = []corpus.Column{categories("all", 150, func(int) string { return "yes" })}
	s := fitted(t, studyOf(c), topics)
	topicWord, docTopic, groups := rowsOf(t, s, protocol.FileTopicWord), rowsOf(t, s, protocol.FileDocTopic), rowsOf(t, s, protocol.FileGroups)
	report, saved := string(exported(t, s, protocol.FileReport)), reopened(t, s).Overview().Fit.Topics
	var vis ldavis
	expect.NoError(t, json.Unmarshal(exported(t, s, protocol.FileLDAvis), &vis))
	column := func(rows [][]string, k int) (values []float64) {
		for _, row := range rows {
			values = append(values, numbers(row[k+1])...)
		}
		return values
	}
	for k, row := range rowsOf(t, s, protocol.FileTopics) {
		number, best := strconv.Itoa(k+1), strings.Fields(row[3])[0]
		words, shares, view := column(topicWord, k), column(docTopic, k), expect.Must(s.Topic(protocol.TopicQuery{Topic: k + 1, Lambda: 1}))
		first, end := slices.Index(vis.Terms.Category, "Topic"+number), len(vis.Terms.Category)
		if k+1 < topics {
			end = slices.Index(vis.Terms.Category, fmt.Sprint("Topic", k+2))
		}
		expect.Same(t, "top word of topic "+row[0], []string{
			topicWord[floats.MaxIdx(words)][0], view.Words[0].Word, saved[k].Words[0].Word, vis.Terms.Term[first+floats.MaxIdx(vis.Terms.LogProb[first:end])],
		}, slices.Repeat([]string{best}, 4))
		expect.Same(t, "numbers", []string{row[0], groups[k][3], strconv.Itoa(vis.Order[k])}, slices.Repeat([]string{number}, 3))
		reference.Equal(t, "share in the top document", shares[view.Documents[0].Document-1], floats.Max(shares), 1e-6)
		reference.Near(t, "sum, mean share and usage", []float64{floats.Sum(words), floats.Sum(shares) / 150, vis.Topics.Freq[k] / 100}, numbers("1", groups[k][4], row[2]), 1e-6)
		if !strings.Contains(report, "<h3>"+number+" "+best+",") {
			t.Errorf("the report has no topic %s with %s", number, best)
		}
	}
	for _, row := range docTopic {
		reference.Equal(t, "sum of shares", floats.Sum(numbers(row[1:1+topics]...)), 1, 1e-6)
	}
}

func TestLDAvisTablesAgree(t *testing.T) {
	var file map[string]json.RawMessage
	expect.NoError(t, json.Unmarshal(exported(t, fitted(t, notes(t), 2), protocol.FileLDAvis), &file))
	expect.Same(t, "parts", slices.Sorted(maps.Keys(file)), []string{"R", "lambda.step", "mdsDat", "plot.opts", "tinfo", "token.table", "topic.order"})
	for name, want := range map[string]string{"mdsDat": "Freq cluster topics x y", "tinfo": "Category Freq Term Total loglift logprob", "token.table": "Freq Term Topic"} {
		var table map[string][]json.RawMessage
		expect.NoError(t, json.Unmarshal(file[name], &table))
		expect.Same(t, name, slices.Sorted(maps.Keys(table)), strings.Fields(want))
		for heading, column := range table {
			expect.Same(t, "rows of "+heading, len(column), len(table["Freq"]))
		}
	}
	var v ldavis
	expect.NoError(t, json.Unmarshal(expect.Must(json.Marshal(file)), &v))
	split := map[string]float64{}
	for i, term := range v.Tokens.Term {
		split[term] += v.Tokens.Freq[i]
	}
	for i, term := range v.Terms.Term {
		if lost := (1 - split[term]) * v.Terms.Total[i]; math.Abs(lost) > 0.5 || v.Terms.Freq[i] > v.Terms.Total[i] {
			t.Errorf("%s: %v of %v tokens in %s, and %v in no topic", term, v.Terms.Freq[i], v.Terms.Total[i], v.Terms.Category[i], lost)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, odd := range []string{"=1+1", "<img src=x onerror=alert(1)>", `"><img src=x>`, "@SUM(A1)"} {
		s := notes(t)
		c := s.Project.Corpus
		s.Project.Name, s.Project.Source.Files, s.Project.Source.Notices = odd, []string{odd}, []string{odd}
		c.Metadata[0].Name, c.Metadata[0].Values[0], c.Metadata[1].Name = odd, odd, odd+"2"
		for d := range c.Names {
			c.Names[d], c.Texts[d] = fmt.Sprint(odd, d), odd+c.Texts[d]
		}
		for w := range c.Words {
			c.Words[w] = odd + c.Words[w]
		}
		expect.NoError(t, fitted(t, s, 2).Rename(protocol.RenameQuery{Topic: 1, Label: odd}))
		expect.NoError(t, s.Stability(t.Context(), protocol.StabilityQuery{Seeds: 1}, Unwatched))
		for _, name := range []string{protocol.FileTopics, protocol.FileTopicWord, protocol.FileDocTopic, protocol.FileGroups, protocol.FileStability} {
			cells := slices.Concat(expect.Must(csv.NewReader(bytes.NewReader(exported(t, s, name))).ReadAll())...)
			runs := func(cell string) bool { return strings.HasPrefix(cell, "=") || strings.HasPrefix(cell, "@") }
			if slices.ContainsFunc(cells, runs) || !strings.Contains(strings.Join(cells, " "), odd) {
				t.Errorf("%s runs or loses %s", name, odd)
			}
		}
		checkReport(t, exported(t, s, protocol.FileReport), odd)
	}
}

func checkReport(t *testing.T, report []byte, odd string) {
	shown := map[string]bool{}
	for node := range expect.Must(html.Parse(bytes.NewReader(report))).Descendants() {
		if node.Type == html.TextNode && strings.Contains(node.Data, odd) {
			shown[node.Parent.Data] = true
		}
		active := func(a html.Attribute) bool { return a.Key == "src" || strings.HasPrefix(a.Key, "on") }
		if node.Type == html.ElementNode && (node.Data == "script" || slices.ContainsFunc(node.Attr, active)) {
			t.Fatalf("%s became <%s %v>", odd, node.Data, node.Attr)
		}
	}
	for _, tag := range []string{"h1", "h2", "h3", "td", "dt", "dd", "li"} {
		if !shown[tag] {
			t.Errorf("no <%s> shows %s", tag, odd)
		}
	}
}

func TestTheSmallestStudiesWork(t *testing.T) {
	for name, counts := range map[string][][]int{
		"one token": {{1}}, "one document": {{3, 1, 2}}, "an unused word and an empty document": {{2, 0, 1}, {0, 0, 0}}, "twins": {{1, 1}, {1, 1}},
	} {
		for _, topics := range []int{1, 2, 10} {
			t.Run(fmt.Sprint(name, ",K=", topics), func(t *testing.T) {
				c := expect.Must(corpus.FromCounts([]string{"a", "b", "c"}[:len(counts[0])], counts))
				c.Metadata = []corpus.Column{categories("who", len(counts), strconv.Itoa), categories("blank", len(counts), func(int) string { return "" })}
				s := reopened(t, fitted(t, studyOf(c), topics))
				expect.NoError(t, s.Stability(t.Context(), protocol.StabilityQuery{Seeds: 1}, Unwatched))
				checkEveryView(t, s)
				reference.Equal(t, "sum of shares", floats.Sum(numbers(rowsOf(t, s, protocol.FileDocTopic)[0][1:1+topics]...)), 1, 1e-6)
			})
		}
	}
}

// sendable fails if a view has a NaN or an infinity, which could not reach the page.
func sendable[T any](view T, err error) error {
	_, unsendable := json.Marshal(view)
	return errors.Join(err, unsendable)
}

func checkEveryView(t *testing.T, s *Study) {
	t.Helper()
	o := s.Overview()
	expect.NoError(t, errors.Join(
		sendable(o, nil), sendable(s.Data(none)), sendable(s.Map(none)), sendable(s.Quality(none)), sendable(s.Heat(protocol.HeatQuery{})),
		sendable(s.Documents(protocol.ListQuery{Sort: "1"})), sendable(s.Word(o.Fit.Topics[0].Words[0].Word)), sendable(s.Word("b")),
		sendable(s.Topic(protocol.TopicQuery{Topic: len(o.Fit.Topics)})),
	))
	if o.HasCorpus {
		expect.NoError(t, sendable(s.Document(protocol.DocumentQuery{Document: o.Documents})))
	}
	for _, column := range o.Columns {
		expect.NoError(t, errors.Join(sendable(s.Groups(protocol.GroupsQuery{Column: column.Name})), s.WriteReport(io.Discard, column.Name)))
	}
	for _, name := range append(o.Exports(), protocol.FileTopics, protocol.FileTopicWord, protocol.FileTrace, protocol.FileSummary) {
		if found := regexp.MustCompile(`.{0,60}(NaN|\bInf\b).{0,20}`).Find(exported(t, s, name)); found != nil {
			t.Errorf("%s has %s", name, found)
		}
	}
}

func TestTheReportNamesUnusedTopicsButDoesNotDrawThem(t *testing.T) {
	s := notes(t)
	expect.NoError(t, s.Import(t.Context(), &read.Topics{Words: []string{"goal", "bread"}, Weights: [][]float64{{90, 0}, {0, 90}, {0, 0}}}, 0.1))
	report := string(exported(t, s, protocol.FileReport))
	expect.Same(t, "sections and warnings", []int{strings.Count(report, "<h3>"), strings.Count(report, "Unused. "), strings.Count(report, "Not shown: 1 unused topic")}, []int{2, 1, 1})
}
