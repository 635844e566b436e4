package lesson

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/sample/builtin"
	"github.com/topoi-lda/topoi/internal/shared"
	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/internal/shared/reference"
	"github.com/topoi-lda/topoi/lda"
)

func TestMain(m *testing.M) {
	shared.SeedProperties(100)
	m.Run()
}

func federalistFiles(t *testing.T) (files []read.File) {
	for _, name := range []string{"federalist_counts.csv.gz", "federalist_authors.csv"} {
		content, err := fs.ReadFile(builtin.Files, name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, read.FromBytes(name, content))
	}
	return files
}

func show(t *testing.T, c *Course, address string) protocol.LessonView {
	t.Helper()
	view, err := c.Show(t.Context(), protocol.LessonQuery{Address: address, Width: 900}, federalistFiles(t))
	if err != nil || len(view.Notices) > 0 {
		t.Fatal(address, err, view.Notices)
	}
	return view
}

func markupOf(view protocol.LessonView) (markup string) {
	for _, block := range view.Blocks {
		markup += block.Markup + block.Outcome
		for _, grid := range block.Grids {
			markup += grid.Note
		}
		for _, drawing := range block.Drawings {
			markup += drawing.SVG
		}
	}
	return markup
}

func wantIn(t *testing.T, view protocol.LessonView, parts ...string) {
	t.Helper()
	expect.Contains(t, markupOf(view), parts...)
}

// numbersIn reads the grid whose title starts so, as a student would, row by row.
func numbersIn(view protocol.LessonView, title string) (rows [][]float64) {
	for _, block := range view.Blocks {
		for _, grid := range block.Grids {
			for _, cells := range grid.Rows {
				var row []float64
				for _, cell := range cells[1:] {
					value, _ := strconv.ParseFloat(strings.Replace(cell.Text, "−", "-", 1), 64)
					row = append(row, value)
				}
				if strings.HasPrefix(grid.Title, title) {
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}

func TestCAVIByHandShowsTheReferenceNumbers(t *testing.T) {
	tiny := reference.Load[struct {
		Steps []struct {
			Step      int
			ELBO      float64
			DocTopic  [][]float64 `json:"doc_topic"`
			TopicWord [][]float64 `json:"topic_word"`
		}
	}](t, "cavi_tiny")
	for _, want := range tiny.Steps {
		if want.Step > tinyRounds {
			continue
		}
		view := show(t, &Course{}, "lesson=4&step="+strconv.Itoa(3*want.Step))
		reference.Near(t, "gamma", slices.Concat(numbersIn(view, "γ")...), slices.Concat(want.DocTopic...), 5.1e-4)
		reference.Near(t, "lambda", slices.Concat(numbersIn(view, "λ")...), slices.Concat(want.TopicWord...), 5.1e-4)
		reference.Equal(t, "ELBO", numbersIn(view, "Terms")[5][0], want.ELBO, 1e-6)
	}
}

func TestCAVIByHandBearsOutItsAnswers(t *testing.T) {
	for step := range 3*tinyRounds + 1 {
		if change := numbersIn(show(t, &Course{}, "lesson=4&step="+strconv.Itoa(step)), "Terms")[5][1]; change < 0 {
			t.Errorf("update %d changes the ELBO by %v", step, change)
		}
	}
	topics := numbersIn(show(t, &Course{}, "lesson=4&start=1&step=60"), "λ")
	if !slices.Equal(topics[1], topics[2]) {
		t.Errorf("topics that start equal end as %v and %v", topics[1], topics[2])
	}
}

func TestEvidenceTeachesWhatIsTrue(t *testing.T) {
	wantIn(t, show(t, &Course{}, "lesson=3"), "3/5 = 0.600", "15/22 = 0.682", "exact 1/2")
	wantIn(t, show(t, &Course{}, "lesson=3&observed="+strings.Repeat("1+", 15)), "declined", "The chain accepted")
}

func TestTheBarsComeBack(t *testing.T) {
	course := &Course{}
	for _, racer := range racers {
		wantIn(t, show(t, course, "lesson=5&method="+racer.name), "10 of the 10 bars")
	}
	if !slices.ContainsFunc(course.race.restarts, func(r restart) bool { return recovered(r.topics) < 10 }) {
		t.Error("no seed on show is stuck")
	}
	wantIn(t, show(t, course, "lesson=5&pass=0"), ">0 of the 10 bars")
	for _, hard := range []string{"documents=10", "topics=5"} {
		if show(t, course, "lesson=5&"+hard); recovered(course.race.restarts[0].topics) > 5 {
			t.Errorf("with %s most bars are found", hard)
		}
	}
}

func TestTheRealStudyBearsOutItsProse(t *testing.T) {
	course := &Course{}
	textbook := show(t, course, "lesson=6")
	wantIn(t, textbook, "those of <strong>MADISON")
	if strings.Contains(markupOf(textbook), "<strong>0 topics unused") {
		t.Error("the textbook fit has no unused topic to explain")
	}
	study := course.federalist.study
	one, err := lda.Fit(t.Context(), study.Corpus(), lda.Options{Topics: 1, Preset: lda.Textbook})
	if ten := study.Project.Fits[0].Model; err != nil || one.ELBO() <= ten.ELBO() {
		t.Errorf("one topic has an ELBO of %v, and ten %v (%v)", one.ELBO(), ten.ELBO(), err)
	}
	wantIn(t, show(t, course, "lesson=6&preset=standard"), "<strong>0 topics unused", "those of <strong>MADISON")
}

func TestAnyLinkGivesTheSameWellFormedLessonTwice(t *testing.T) {
	names := strings.Fields("topics words alpha eta alpha1 seed step node samples observed lag burn position draws bins counts start cell q1")
	values := []string{"", "0", "1", "2", "3", "5", "16", "100", "0.01", "-1", "NaN", "1e999", "1 2 / 3", "0 0/1 0", "2-1-1-2", "/", "<img src=x>"}
	rapid.Check(t, func(r *rapid.T) {
		link := url.Values{"lesson": {strconv.Itoa(rapid.IntRange(1, 4).Draw(r, "lesson"))}}
		for name, value := range rapid.MapOf(rapid.SampledFrom(names), rapid.SampledFrom(values)).Draw(r, "settings") {
			link.Set(name, value)
		}
		query := protocol.LessonQuery{Address: link.Encode(), Width: 360}
		first, err := (&Course{}).Show(t.Context(), query, nil)
		second, _ := (&Course{}).Show(t.Context(), query, nil)
		if err != nil || !cmp.Equal(first, second) {
			r.Fatalf("%v %s", err, cmp.Diff(first, second))
		}
		for decoder := xml.NewDecoder(strings.NewReader(markupOf(first))); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			element, _ := token.(xml.StartElement)
			text, _ := token.(xml.CharData)
			if err != nil || element.Name.Local == "img" || strings.Contains(string(text), "NaN") {
				r.Fatalf("%v at %s", err, token)
			}
		}
	})
}
