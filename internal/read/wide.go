package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// wide reads a table with a row for each document and a column for each word, in one pass. Most columns are
// plainly counts, and cost memory only for their nonzeros. The few in doubt are kept as text and judged at the end.
type wide struct {
	*reading
	*table
	roles []Role
	// kept has the cells of the columns in doubt, and nil for the others. doubtful lists them.
	kept     [][]string
	doubtful []int
	// odd marks the columns of numbers whose headings are unlike the words.
	odd map[int]bool
	// seen marks the columns in which a count was written, be it zero.
	seen []bool
	// Sums of the plain counts, and the first and last rows' entries, by which totals are recognised.
	rowSums, columnSums []float64
	first, last         []corpus.Entry
	totalOnTop          bool
	blanks              int
	rowLines            []int
}

func (r *reading) readWide(t *table, roles []Role, parts *parts) error {
	r.Layout, r.Corpus = "wide count table", &corpus.Corpus{}
	w := &wide{reading: r, table: t, roles: roles, kept: make([][]string, len(roles)), seen: make([]bool, len(roles)), columnSums: make([]float64, len(roles))}
	w.odd = t.oddColumns()
	for c := range roles {
		if w.isInDoubt(c) {
			w.keep(c)
		}
	}
	transposed, err := w.orientation()
	if err != nil {
		return err
	}
	if transposed {
		r.options.StreamAbove = 0
		if labels := w.labelColumn(); labels >= 0 && roles[labels] == "" && !slices.Contains(roles, RoleName) {
			roles[labels] = RoleName // the words, whatever their heading
		}
	}
	documents := r.newPile(t.in)
	if err := r.eachRow(t, func(row row) error { return w.add(row, documents) }); err != nil {
		return err
	}
	w.dropTotalRow(documents)
	counted, err := w.judge()
	if err != nil {
		return err
	}
	if err := w.dropTotalColumn(counted); err != nil {
		return err
	}
	index, err := w.listWords(transposed, parts)
	if err != nil {
		return err
	}
	w.report(counted)
	r.lineOf = w.rowLines
	r.deliver(documents, len(w.rowLines), w.rescan, func(d int, entries []corpus.Entry) []corpus.Entry {
		for _, c := range w.doubtful {
			if counted[c] != nil && counted[c][d] > 0 {
				at, _ := slices.BinarySearchFunc(entries, corpus.Entry{Word: int32(c)}, byWord)
				entries = slices.Insert(entries, at, corpus.Entry{Word: int32(c), Count: counted[c][d]})
			}
		}
		for i, e := range entries {
			entries[i].Word = index[e.Word]
		}
		return entries
	})
	if transposed {
		return w.transpose()
	}
	return nil
}

// isInDoubt says whether a column's place, role, heading or sample suggests that it is not a word's.
func (w *wide) isInDoubt(c int) bool {
	p, heading := w.profiles[c], w.header[c]
	return c < 2 || c == len(w.roles)-1 || w.roles[c] != "" && w.roles[c] != RoleWord || p.texts > 0 || p.least >= 1000 || w.odd[c] ||
		!w.headerless && (totalHeading(heading) || rowNumber.MatchString(heading) || c < 4 && labelHeading(heading))
}

func (w *wide) keep(c int) {
	w.kept[c] = make([]string, len(w.rowLines))
	w.doubtful = append(w.doubtful, c)
}

// parse returns a row's plain counts, with columns for words.
func (w *wide) parse(r row, entries []corpus.Entry) ([]corpus.Entry, error) {
	for c, cell := range r.cells {
		if w.kept[c] != nil {
			continue
		}
		count, ok := smallCount(cell)
		if !ok && blank(cell) {
			w.blanks++
			continue
		}
		if !ok {
			var problem *Problem
			if count, problem = parseCount(cell, w.decimal); problem != nil {
				if _, holds := parseNumber(cell, w.decimal); holds != isText || w.seen[c] || w.roles[c] == RoleWord {
					return nil, w.badCell(problem, r.line, c, r.cells[0])
				}
				w.blanks -= len(w.rowLines)
				w.keep(c) // metadata that has been blank so far
				continue
			}
		}
		if w.seen[c] = true; count > 0 {
			entries = append(entries, corpus.Entry{Word: int32(c), Count: count})
		}
	}
	return entries, nil
}

func (w *wide) add(r row, documents *pile) (err error) {
	if w.last, err = w.parse(r, w.last[:0]); err != nil {
		return err
	}
	if len(w.rowLines) == 0 {
		w.first = slices.Clone(w.last)
	}
	sum := 0.0
	for _, e := range w.last {
		sum += float64(e.Count)
		w.columnSums[e.Word] += float64(e.Count)
	}
	for _, c := range w.doubtful {
		w.kept[c] = append(w.kept[c], strings.Clone(r.cells[c]))
	}
	w.rowSums, w.rowLines = append(w.rowSums, sum), append(w.rowLines, r.line)
	return documents.add(w.last, min(len(w.doubtful), 3))
}

func (w *wide) rescan(visit func([]corpus.Entry) error) error {
	var entries []corpus.Entry
	_, err := w.body(func(r row) (err error) {
		if entries, err = w.parse(r, entries[:0]); err != nil || w.totalOnTop && r.line < w.rowLines[0] {
			return err
		}
		return visit(entries)
	})
	return err
}

// badCell places a problem with a count, and offers to keep its column as metadata.
func (w *wide) badCell(problem *Problem, line, c int, label string) *Problem {
	if problem.at(w.in.Name, line, c+1).Asks {
		return problem
	}
	across, down := "word", "document"
	if w.options.Documents == "columns" {
		across, down = down, across
	}
	where := across + " " + say.Quote(w.title(c))
	if c > 0 && !blank(label) && (w.profiles[0].isText() || w.header[0] == "" && !w.headerless) {
		where += ", " + down + " " + say.Quote(clean(label))
	}
	problem.Cause += " (" + where + ")"
	return problem.offer(Answer{fmt.Sprintf("%s is not a %s: keep it as metadata", say.Quote(w.title(c)), across), RoleMetadata.flag(), w.key(c)})
}

// listWords sets the vocabulary, names and metadata, and returns each column's place in the vocabulary.
func (w *wide) listWords(transposed bool, parts *parts) ([]int32, error) {
	index, first := make([]int32, len(w.roles)), map[string]int{}
	for c, heading := range w.header {
		if w.kept[c] == nil && w.roles[c] == "" {
			w.roles[c] = RoleWord
		}
		if w.roles[c] != RoleWord {
			continue
		}
		if heading == "" {
			heading = "word_" + strconv.Itoa(len(w.Corpus.Words)+1)
		}
		if earlier, repeated := first[heading]; repeated && !transposed {
			return nil, refuse(w.in.Name, w.headerLine, c+1, "the word %s heads two columns, %d and %d; add them up or rename one", say.Quote(heading), earlier+1, c+1)
		}
		first[heading], index[c] = c, int32(len(w.Corpus.Words))
		w.Corpus.Words = append(w.Corpus.Words, heading)
	}
	if len(w.Corpus.Words) == 0 {
		return nil, refuse(w.in.Name, w.headerLine, 0, "no column holds word counts or texts. If this is metadata, give it together with its corpus").offer(w.textAnswers()...)
	}
	w.describe(w.table, w.roles, w.kept)
	if !w.headerless && !isSequence(w.Corpus.Words) {
		return index, nil
	}
	vocabulary, err := w.takeList(parts, len(w.Corpus.Words))
	if vocabulary != nil {
		w.Corpus.Words = vocabulary.items
		return index, vocabulary.checkDistinct()
	}
	w.notice("The table's columns have no words over them, and no vocabulary of %s came with it, so they are numbered.", say.Count(len(w.Corpus.Words), "word"))
	return index, err
}

func (w *wide) textAnswers() (answers []Answer) {
	for c, p := range w.profiles {
		if p.isText() && len(answers) < 4 {
			answers = append(answers, Answer{say.Quote(w.title(c)) + " holds the texts", RoleText.flag(), w.key(c)})
		}
	}
	return answers
}

func (w *wide) report(counted [][]int32) {
	for _, c := range w.doubtful {
		if counted[c] != nil {
			w.blanks += len(w.kept[c]) - filled(w.kept[c])
		} else if w.roles[c] == RoleMetadata && w.profiles[c].isText() && w.header[c] == w.title(c) {
			w.notice("Column %s holds text and is kept as metadata.", say.Quote(w.title(c)))
		}
	}
	if w.blanks > 0 {
		w.notice("%s read as 0.", say.Count(w.blanks, "blank cell"))
	}
	if words := len(w.Corpus.Words); words <= 2 {
		w.notice("Only %s of counts: is this the corpus, or its metadata?", say.Count(words, "column"))
	}
}
