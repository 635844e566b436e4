package read

import (
	"slices"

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
	p, heading, cells := w.profiles[c], w.header[c], w.kept[c]
	unheaded := heading == "" && !w.headerless
	switch {
	case w.roles[c] != "":
		return w.roles[c] == RoleWord, nil
	case p.isText() || p.isEmpty() && heading == "" || c == 0 && unheaded:
		return false, nil
	case c < 2 && w.labelsRows(c):
		if !w.isRowNumber(c, cells) && !slices.Contains(w.roles, RoleName) && !w.profiles[0].isText() {
			w.roles[c] = RoleName
			w.notice("Column %s numbers the documents and was not counted.", say.Quote(w.title(c)))
		}
		return false, nil
	case unheaded:
		return false, refuse(w.in.Name, w.headerLine, c+1, "this column has numbers but no heading").offer(Answer{"Leave the column out", RoleIgnore.flag(), w.key(c)})
	case p.texts > 0 || p.isEmpty() || w.options.MetadataListed || totalHeading(heading):
		return true, nil
	}
	word := Answer{"A word, to be counted", RoleWord.flag(), w.key(c)}
	question := refuse(w.in.Name, w.headerLine, c+1, "%s runs from %.0f to %.0f. Is it", say.Quote(w.title(c)), p.least, p.most)
	switch {
	case w.standsOut(c):
		question.Cause += " metadata or a word?"
		return false, question.ask(Answer{"Metadata, such as a year", RoleMetadata.flag(), w.key(c)}, word)
	case c == 0 && distinct(cells) == len(cells) && (len(cells) >= 5 && (labelHeading(heading) || isSequence(cells)) || len(cells) >= 50):
		question.Cause += " the documents' numbers or a word?"
		return false, question.ask(Answer{"The documents' numbers", RoleName.flag(), w.key(c)}, word)
	}
	return true, nil
}

// labelsRows says whether a column of numbers is beyond doubt row numbers or ids.
func (w *wide) labelsRows(c int) bool {
	heading, cells := w.header[c], w.kept[c]
	if distinct(cells) < len(cells) || c == 1 && !rowNumber.MatchString(w.header[0]) && heading != "" && !rowNumber.MatchString(heading) {
		return false
	}
	if w.headerless {
		return c == 0 && len(cells) >= 5 && isSequence(cells)
	}
	return rowNumber.MatchString(heading) || nameHeading(heading) && !w.profiles[0].isText() || labelHeading(heading) && len(cells) >= 4 && isSequence(cells)
}

// standsOut says whether a column's numbers are all too large to be counts like the others, as years and ids are.
func (w *wide) standsOut(c int) bool {
	p := w.profiles[c]
	if p.least < 1000 {
		return false
	}
	larger := 0 // the other columns that come near it
	for other, sum := range w.columnSums {
		if other != c && w.roles[other] == "" && max(sum, w.profiles[other].sum) > p.sum/5 && w.profiles[other].least < 1000 {
			larger++
		}
	}
	return larger == 0 && w.profiles[c].least >= 1000 || p.least >= 1400 && p.most <= 2100 && (p.numbers >= 5 || headed(w.header[c], "year date"))
}

// dropTotalRow leaves out a last row that is the sum of the others.
func (w *wide) dropTotalRow() {
	last := len(w.rowLines) - 1
	named := slices.ContainsFunc(w.doubtful, func(c int) bool { return totalHeading(w.kept[c][last]) })
	if last < 1 || !named && (last < 3 || len(w.roles) < 4) {
		return
	}
	own, agree, differ := make([]float64, len(w.roles)), 0, 0
	for _, e := range w.last {
		own[e.Word] = float64(e.Count)
	}
	for c, sum := range w.columnSums {
		if cells := w.kept[c]; cells != nil {
			own[c], _ = parseNumber(cells[last], w.decimal)
			if sum = profileOf(cells, w.decimal).sum; sum != 2*own[c] && (c < 2 || own[c] == 0 || w.profiles[c].least >= 1000) {
				continue // ids and years need not be summed
			}
		}
		if sum != 2*own[c] {
			differ++
		} else if sum > 0 {
			agree++
		}
	}
	if differ > 0 || agree < 2 {
		if named {
			w.notice("Line %d is labelled as a total, but is not the sum of the other rows, so it was read as a document.", w.rowLines[last])
		}
		return
	}
	w.notice("The total row (line %d) equals the sum of the others and was left out.", w.rowLines[last])
	w.rowLines, w.rowSums = w.rowLines[:last], w.rowSums[:last]
	for _, c := range w.doubtful {
		w.kept[c] = w.kept[c][:last]
	}
}

// dropTotalColumn leaves out a column that is the sum of the others in every row.
func (w *wide) dropTotalColumn(counted [][]int32) {
	sums := slices.Clone(w.rowSums)
	for _, counts := range counted {
		for d, count := range counts {
			sums[d] += float64(count)
		}
	}
	for _, c := range slices.Backward(w.doubtful) {
		isSum := func(count int32, sum float64) bool { return 2*float64(count) == sum }
		if _, given := w.options.Roles[w.key(c)]; counted[c] != nil && !given && slices.EqualFunc(counted[c], sums, isSum) &&
			(totalHeading(w.header[c]) || len(sums) >= 4 && len(w.roles) >= 5) {
			counted[c], w.roles[c] = nil, RoleIgnore
			w.notice("The total column %s (column %d) equals the sum of the others and was left out.", say.Quote(w.title(c)), c+1)
			return
		}
	}
}

// orientation says whether the documents are the columns, and asks if it looks so.
func (w *wide) orientation() (transposed bool, err error) {
	labels := slices.IndexFunc(w.profiles[:min(2, len(w.profiles))], profile.isText)
	if w.options.Documents != "" || labels < 0 || w.headerless || nameHeading(w.header[labels]) && w.header[labels] != "Docs" {
		return w.options.Documents == "columns", nil
	}
	headings, rows := slices.DeleteFunc(slices.Clone(w.header[labels+1:]), blank), w.sampled(labels)
	wordyHeadings, wordyRows := share(headings, plainWord), share(rows, plainWord)
	numbers, _ := w.census()
	if numbers >= 2 && (wordHeading(w.header[labels]) || wordyHeadings < 0.4 && wordyRows > 0.6 || wordyRows > 0.9 && len(rows) >= 50 && len(rows) > 3*len(headings)) {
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
