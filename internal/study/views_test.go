package study

import (
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/planted"
	"github.com/topoi-lda/topoi/internal/shared/reference"
)

func TestPagesOfAPassageSpellOutItsText(t *testing.T) {
	s := notes(t)
	text := strings.Repeat("Bread, then a goal. ", 700) + strings.Repeat("话题", 2000)
	s.Project.Corpus.Texts[4] = text
	expect.NoError(t, s.Fit(t.Context(), protocol.FitQuery{Settings: protocol.Settings{Topics: 2, Alpha: 1, Eta: 0.01}}, Unwatched))
	var joined strings.Builder
	tints := map[string]int{}
	for page := range expect.Must(s.Document(protocol.DocumentQuery{Document: 5})).Pages {
		for _, span := range expect.Must(s.Document(protocol.DocumentQuery{Document: 5, Page: page})).Passage {
			if joined.WriteString(strings.ToValidUTF8(span.Text, "?")); span.Topic != 0 {
				tints[span.Text] = span.Topic
			}
		}
	}
	expect.Same(t, "text", joined.String(), text)
	expect.Same(t, "tints", tints, map[string]int{"Bread": topicOf(s, "bread"), "goal": topicOf(s, "goal")})
}

func TestDocumentsAreSearchedAndSorted(t *testing.T) {
	s := fitted(t, notes(t), 2)
	for want, query := range map[string]protocol.ListQuery{
		"Blank Final Flatbread Pizza": {Search: "ZOË", Sort: protocol.SortName},
		"Blank Final Pizza Flatbread": {Search: "zoë", Sort: protocol.SortColumn + "written", Reverse: true, Page: 9},
		"Penalty Crust":               {Search: ", so ", Sort: strconv.Itoa(topicOf(s, "goal"))},
	} {
		var names []string
		for _, row := range expect.Must(s.Documents(query)).Rows {
			names = append(names, row.Name)
		}
		expect.Same(t, query.Search, strings.Join(names, " "), want)
	}
	word := expect.Must(s.Word("Water"))
	expect.Same(t, "word", word.WordRow, protocol.WordRow{Word: "water", Tokens: 4, Documents: 4})
	_, err := s.Document(protocol.DocumentQuery{Document: 13})
	refused(t, err, "no such document")
	_, err = s.Topic(protocol.TopicQuery{Topic: 3})
	refused(t, err, "no such topic")
}

func TestTheHeatMapAveragesRunsAndZoomsToDocuments(t *testing.T) {
	s := fitted(t, studyOf(planted.New(1, 3, 100, 450).Corpus), 3)
	rows, end := expect.Must(s.Heat(protocol.HeatQuery{})).Rows, 0
	for _, row := range rows {
		expect.Same(t, "start of a row", row.First, end)
		mean := make([]float64, 3)
		for _, one := range expect.Must(s.Heat(protocol.HeatQuery{First: row.First, End: row.End})).Rows {
			floats.AddScaled(mean, 1/float64(row.End-row.First), s.current().Model.DocTopic(one.Document-1))
		}
		reference.Near(t, row.Label, row.Shares, mean, 1e-6)
		end = row.End
	}
	expect.Same(t, "rows and documents", []int{len(rows), end}, []int{maxHeatRows, 450})
}

func TestTheVocabularyListsDroppedWordsToo(t *testing.T) {
	s := notes(t)
	expect.Must(s.Drop([]string{"water"}))
	want := []protocol.WordRow{{Word: "match", Tokens: 5, Documents: 5}, {Word: "water", Tokens: 4, Documents: 4}, {Word: "late", Tokens: 2, Documents: 2}}
	expect.Same(t, "words", expect.Must(s.Vocabulary(protocol.ListQuery{Search: "AT"})).Words, want)
}
