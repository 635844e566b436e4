package read

import (
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// judge decides which of the columns in doubt are words, and returns their counts.
func (w *wide) judge() ([][]int32, error) {
	counted := make([][]int32, len(w.roles))
	var first *Problem
	for _, c := range w.doubtful {
		w.profiles[c] = profileOf(w.kept[c], w.decimal)
	}
	for _, c := range w.doubtful {
		isWord, problem := w.isWord(c)
		if isWord {
			w.roles[c] = RoleWord
			counted[c], problem = w.countColumn(c)
		}
		if problem != nil && (first == nil || first.Asks && !problem.Asks || !problem.Asks && problem.Line < first.Line) {
			first = problem
		}
	}
	if first != nil {
		return nil, first
	}
	return counted, nil
}

func (w *wide) countColumn(c int) ([]int32, *Problem) {
	counts := make([]int32, len(w.kept[c]))
	for d, cell := range w.kept[c] {
		var problem *Problem
		if counts[d], problem = parseCount(cell, w.decimal); problem != nil {
			return nil, w.badCell(problem, w.rowLines[d], c, w.kept[0][d])
		}
	}
	return counts, nil
}

// isWord says whether a column in doubt is a word's, or asks.
func (w *wide) isWord(c int) (bool, *Problem) {
	p, heading := w.profiles[c], w.header[c]
	unheaded := heading == "" && !w.headerless
	switch {
	case w.roles[c] != "":
		return w.roles[c] == RoleWord, nil
	case p.isText() || p.isEmpty() && heading == "" || c == 0 && unheaded:
		return false, nil
	case w.labelsRows(c):
		if !rowNumber.MatchString(heading) && !slices.Contains(w.roles, RoleName) && !w.profiles[0].isText() || w.headerless {
			w.roles[c] = RoleName
			w.notice("Column %s numbers the documents and was not counted.", say.Quote(w.title(c)))
		}
		return false, nil
	case unheaded:
		return false, refuse(w.in.Name, w.headerLine, c+1, "this column has numbers but no heading").offer(Answer{"Leave the column out", RoleIgnore.flag(), w.key(c)})
	case p.texts > 0 || p.isEmpty() || w.isSettled() || totalHeading(heading):
		return true, nil
	}
	word := Answer{"A word, to be counted", RoleWord.flag(), w.key(c)}
	question := refuse(w.in.Name, w.headerLine, c+1, "%s runs from %.0f to %.0f. Is it", say.Quote(w.title(c)), p.least, p.most)
	switch {
	case w.mayNumberRows(c):
		question.Cause += " the documents' numbers or a word?"
		return false, question.ask(Answer{"The documents' numbers", RoleName.flag(), w.key(c)}, word)
	case w.standsOut(c) || w.odd[c]:
		question.Cause += " metadata or a word?"
		return false, question.ask(Answer{"Metadata, such as a year", RoleMetadata.flag(), w.key(c)}, word)
	}
	return true, nil
}

// isSettled says whether all the metadata has been named, by the options or by Topoi's own marking.
func (w *wide) isSettled() bool {
	return w.options.MetadataListed || slices.ContainsFunc(w.header, marked)
}

// leads says whether only row numbers and blank columns stand before a column.
func (w *wide) leads(c int) bool {
	for before, p := range w.profiles[:c] {
		if !p.isEmpty() && (p.isText() || w.headerless || !rowNumber.MatchString(w.header[before])) {
			return false
		}
	}
	return true
}

// labelsRows says whether a column of numbers is beyond doubt row numbers or ids.
func (w *wide) labelsRows(c int) bool {
	heading, cells := w.header[c], w.kept[c]
	switch {
	case w.headerless:
		return c == 0 && len(cells) >= 5 && isSequence(cells)
	case c < 3 && nameHeading(heading) && endsInID.MatchString(heading), heading != "" && rowNumber.MatchString(heading):
		return true
	case distinct(cells) < len(cells):
		return false
	case heading == "":
		return c < 2 || w.leads(c)
	}
	return w.leads(c) && (nameHeading(heading) && (c == 0 || len(cells) >= 5) || labelHeading(heading) && len(cells) >= 3 && isSequence(cells))
}

func (w *wide) mayNumberRows(c int) bool {
	rows := len(w.kept[c])
	return w.leads(c) && distinct(w.kept[c]) == rows && (rows >= 3 && labelHeading(w.header[c]) || rows >= 5 && isSequence(w.kept[c]) || rows >= 50 && c == 0 && !w.standsOut(c))
}

// oddColumns finds the columns of numbers, such as "Chapter" or "page_count", that stand among lower-case words
// and either hold no zero or are named like a label.
func (t *table) oddColumns() map[int]bool {
	const most = 5
	odd, unlike, all := map[int]bool{}, 0, 0
	for c, p := range t.profiles {
		heading := t.header[c]
		if p.numbers == 0 || p.texts > 0 || rowNumber.MatchString(heading) {
			continue
		}
		if all++; heading == strings.ToLower(heading) && !strings.Contains(heading, "_") {
			continue
		}
		if unlike++; unlike > most {
			return nil
		}
		if p.least > 0 && p.blanks == 0 && p.numbers >= 3 || headed(heading, "label class category prediction target cluster rating") {
			odd[c] = true
		}
	}
	if 2*unlike >= all {
		return nil
	}
	return odd
}

// standsOut says whether a column's numbers are all too large to be counts like the others, as years and ids are.
func (w *wide) standsOut(c int) bool {
	p := w.profiles[c]
	if p.least < 1000 {
		return false
	}
	// In whole books the commonest words pass 1,000 too, but then others follow close behind.
	next := 0.0
	for other, sum := range w.columnSums {
		if q := w.profiles[other]; (w.roles[other] == "" || w.roles[other] == RoleWord) && q.least < 1000 && !totalHeading(w.header[other]) {
			next = max(next, max(sum, q.sum)/float64(len(w.rowLines)))
		}
	}
	return next < 200 || p.least > 50*next || p.least >= 1400 && p.most <= 2100 && (p.numbers >= 5 || headed(w.header[c], "year date"))
}

// labelColumn returns the column that labels the rows, or -1.
func (w *wide) labelColumn() int {
	labels := slices.IndexFunc(w.profiles[:min(2, len(w.profiles))], profile.isText)
	headedByFiles := !w.headerless && share(w.header, fileName.MatchString) > 0.5
	if labels < 0 && (headedByFiles || w.options.Documents == "columns") {
		labels = slices.IndexFunc(w.profiles, profile.isText)
	}
	if labels < 0 && w.profiles[0].texts+w.profiles[0].missing > 0 || headedByFiles {
		labels = max(labels, 0) // a sorted vocabulary starts with numbers
	}
	return labels
}

// orientation says whether the documents are the columns, and asks if it looks so.
func (w *wide) orientation() (transposed bool, err error) {
	labels := w.labelColumn()
	if w.options.Documents != "" || labels < 0 || w.headerless || nameHeading(w.header[labels]) && w.header[labels] != "Docs" {
		return w.options.Documents == "columns", nil
	}
	headings, rows := slices.DeleteFunc(slices.Concat(w.header[:labels], w.header[labels+1:]), rowNumber.MatchString), w.sampled(labels)
	wordyHeadings, wordyRows := share(headings, plainWord), share(rows, plainWord)
	numbers, _ := w.census()
	if numbers >= 2 && (wordHeading(w.header[labels]) || share(headings, fileName.MatchString) > 0.5 || wordyHeadings < 0.4 && wordyRows > 0.6 || wordyRows > 0.9 && len(rows) >= 50 && len(rows) > 3*len(headings)) {
		return false, refuse(w.in.Name, w.headerLine, 0, "are the documents in the columns? The row labels (%s) look like words, and the headings (%s) like documents.",
			say.Some(rows[:min(3, len(rows))]), say.Some(headings[:min(3, len(headings))])).ask(
			Answer{"Each column is a document", "documents", "columns"}, Answer{"Each row is a document", "documents", "rows"})
	}
	return false, nil
}

// transpose turns the rows that were read as documents into words.
func (w *wide) transpose() error {
	read := w.Corpus
	if len(read.Documents) > maxWords {
		return tooManyWords(w.in.Name, 0)
	}
	turned := &corpus.Corpus{Names: read.Words, Documents: make([][]corpus.Entry, len(read.Words))}
	first := map[string]int{}
	for row, entries := range read.Documents {
		word := read.Name(row)
		if earlier, repeated := first[word]; repeated {
			return refuse(w.in.Name, w.rowLines[row], 1, "the word %s labels two rows, on lines %d and %d; add them up or rename one", say.Quote(word), earlier, w.rowLines[row])
		}
		first[word], turned.Words = w.rowLines[row], append(turned.Words, word)
		for _, e := range entries {
			turned.Documents[e.Word] = append(turned.Documents[e.Word], corpus.Entry{Word: int32(row), Count: e.Count})
		}
	}
	if len(read.Metadata) > 0 {
		w.notice("With documents in the columns, a column of text describes words, and was not used.")
	}
	w.Layout, w.Corpus, w.Documents, w.lineOf = "wide count table, a column for each document", turned, len(turned.Documents), nil
	return nil
}
