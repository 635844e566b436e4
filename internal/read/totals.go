package read

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// beyondChance is how many sums must agree before a row or column is taken for a total without a label that says so.
const beyondChance = 6

// dropTotalRow leaves out a last or first row that is the sum of the others.
func (w *wide) dropTotalRow(documents *pile) {
	from, to := 0, len(w.rowLines)
	switch {
	case to < 2:
		return
	case w.isTotalRow(to-1, w.last):
		to--
	case w.isTotalRow(0, w.first):
		if from, w.totalOnTop = 1, true; !documents.spilled {
			documents.documents = documents.documents[1:]
		}
	default:
		return
	}
	w.rowLines, w.rowSums = w.rowLines[from:to], w.rowSums[from:to]
	for _, c := range w.doubtful {
		w.kept[c] = w.kept[c][from:to]
	}
}

// isTotalRow tests row d, whose plain counts are the entries, and tells the user what it finds.
func (w *wide) isTotalRow(d int, entries []corpus.Entry) bool {
	own, agree, differ := make([]float64, len(w.roles)), 0, 0
	for _, e := range entries {
		own[e.Word] = float64(e.Count)
	}
	for c, sum := range w.columnSums {
		if cells := w.kept[c]; cells != nil {
			own[c], _ = parseNumber(cells[d], w.decimal)
			if sum = profileOf(cells, w.decimal).sum; sum != 2*own[c] && (c == 0 || own[c] == 0 || w.profiles[c].least >= 1000 || rowNumber.MatchString(w.header[c]) && !w.headerless) {
				continue // ids and years need not be summed
			}
		}
		if sum != 2*own[c] {
			differ++
		} else if sum > 0 {
			agree++
		}
	}
	named := slices.ContainsFunc(w.doubtful, func(c int) bool { return totalHeading(w.kept[c][d]) })
	unnamed := w.profiles[0].isText() && blank(w.kept[0][d])
	switch {
	case differ == 0 && (named && agree > 0 || len(w.rowLines) > 3 && (unnamed && agree >= 2 || agree >= beyondChance && w.rowSums[d] > 2*float64(agree))):
		w.notice("The total row (line %d) equals the sum of the others and was left out.", w.rowLines[d])
		return true
	case named:
		w.notice("Line %d is labelled as a total, but is not the sum of the other rows, so it was kept.", w.rowLines[d])
	}
	return false
}

// dropTotalColumn leaves out a column that is the sum of the others in every row. It asks about one that is
// headed as a total and is larger, as a document's length is once rare words have gone.
func (w *wide) dropTotalColumn(counted [][]int32) error {
	sums := slices.Clone(w.rowSums)
	for _, counts := range counted {
		for d, count := range counts {
			sums[d] += float64(count)
		}
	}
	for _, c := range slices.Backward(w.doubtful) {
		if _, given := w.options.Roles[w.key(c)]; counted[c] == nil || given {
			continue
		}
		equal, larger, used := 0, 0, 0
		for d, count := range counted[c] {
			equal, larger, used = equal+btoi(2*float64(count) == sums[d]), larger+btoi(2*float64(count) > sums[d]), used+btoi(count > 1)
		}
		switch named := totalHeading(w.header[c]); {
		case equal == len(sums) && (named && used > 0 || used >= beyondChance && len(w.roles) >= 5):
			counted[c], w.roles[c] = nil, RoleIgnore
			w.notice("The total column %s (column %d) equals the sum of the others and was left out.", say.Quote(w.title(c)), c+1)
			return nil
		case named && equal+larger == len(sums) && used >= 3 && len(w.roles) >= 5 && !w.isSettled():
			return refuse(w.in.Name, w.headerLine, c+1, "%s is more than the other columns together. Is it metadata or a word?", say.Quote(w.title(c))).ask(
				Answer{"Metadata, such as a length", RoleMetadata.flag(), w.key(c)}, Answer{"A word, to be counted", RoleWord.flag(), w.key(c)})
		}
	}
	return nil
}
