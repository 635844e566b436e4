package read

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
)

// looseKey is a name without what people vary: folders, case, the extension, and a number's zeros.
func looseKey(name string) string {
	name = strings.ToLower(path.Base(strings.ReplaceAll(clean(name), `\`, "/")))
	if fileName.MatchString(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	if count, ok := smallCount(name); ok {
		return strconv.Itoa(int(count))
	}
	return name
}

// pairing gives each document its row in a table of metadata, or -1.
type pairing struct {
	column, matched int
	rowOf           []int
}

func pairUp(names, cells []string, column int, key func(string) string) pairing {
	rows := make(map[string]int, len(cells))
	for row, cell := range slices.Backward(cells) {
		rows[key(cell)] = row + 1
	}
	p := pairing{column: column, rowOf: make([]int, len(names))}
	for d, name := range names {
		p.rowOf[d] = rows[key(name)] - 1
		p.matched += btoi(p.rowOf[d] >= 0)
	}
	return p
}

// numbersFrom returns the least of the cells if they are the n whole numbers from 0 or 1, in any order, or else -1.
func numbersFrom(cells []string, n int) int {
	sorted := slices.SortedFunc(slices.Values(cells), say.Compare)
	if len(cells) != n || !isSequence(sorted) {
		return -1
	}
	return btoi(looseKey(sorted[0]) == "1")
}

// byName pairs documents with rows through the column that holds most of their names, which may be only numbers.
func (r *reading) byName(t *table, columns [][]string, numbered bool) (best pairing) {
	names, sources := r.Corpus.Names, text.Sources(r.Corpus)
	for c, cells := range columns {
		own := names
		// Row numbers that start at 0 in one file and at 1 in the other still mean the same rows.
		if first := numbersFrom(cells, r.Documents); names == nil || numbered && first >= 0 {
			if first < 0 {
				first = btoi(!slices.Contains(cells, "0"))
			}
			own = r.renumbered(first)
		}
		if c > t.firstFilled() && numbered && t.header[c] != "" && !labelHeading(t.header[c]) || 2*distinct(cells) <= len(cells) {
			continue // small numbers, such as ranks, match by chance
		}
		for _, key := range []func(string) string{clean, looseKey} {
			for _, names := range [][]string{own, sources} {
				if names == nil {
					continue
				}
				if p := pairUp(names, cells, c, key); p.matched > best.matched {
					best = p
				}
			}
		}
	}
	return best
}

// byPosition pairs so many rows with the documents or, if they are chunks, with the texts that they came from.
// If there are as many as neither it pairs none.
func (r *reading) byPosition(rows int) pairing {
	rowOf, sources := make([]int, r.Documents), text.Sources(r.Corpus)
	for d := 1; d < r.Documents; d++ {
		rowOf[d] = rowOf[d-1] + btoi(rows == r.Documents || sources == nil || sources[d] != sources[d-1])
	}
	if rowOf[r.Documents-1] != rows-1 {
		return pairing{}
	}
	return pairing{column: -1, rowOf: rowOf}
}

// renumbered returns the documents' numbers, counted from first.
func (r *reading) renumbered(first int) []string {
	numbers, own := make([]string, r.Documents), 1
	if r.Corpus.Names != nil {
		own = numbersFrom(r.Corpus.Names, r.Documents)
	}
	for d := range numbers {
		number, _ := smallCount(looseKey(r.Corpus.Name(d)))
		numbers[d] = strconv.Itoa(int(number) - own + first)
	}
	return numbers
}

// listsDocuments recognises the table that Topoi writes beside a matrix: the documents in order, with their metadata.
func (t *table) listsDocuments() bool {
	return len(t.header) > 0 && t.header[0] == cell.NameHeading && !slices.ContainsFunc(t.header[1:], func(heading string) bool { return !marked(heading) })
}

// join adds a table's columns to the metadata: by name or, if it names no documents, row by row.
func (r *reading) join(t *table) error {
	columns, lines, err := r.columns(t)
	if err != nil {
		return err
	}
	if r.Corpus.Names == nil && len(lines) == r.Documents && t.listsDocuments() {
		r.Corpus.Names = cleanAll(columns[0])
		for c := 1; c < len(columns); c++ {
			r.addMetadata(t.title(c), cleanAll(columns[c]), t.decimal)
		}
		return nil
	}
	numbered := r.Corpus.Names == nil || numbersFrom(r.Corpus.Names, r.Documents) >= 0
	file, p := path.Base(t.in.Name), r.byName(t, columns, numbered)
	if p.matched == 0 || numbered && len(lines) == r.Documents && p.matched < r.Documents && !labelHeading(t.header[p.column]) && t.header[p.column] != "" {
		namesOthers := !numbered && slices.ContainsFunc(t.header, func(heading string) bool { return nameHeading(heading) || headed(heading, "file") })
		if p = r.byPosition(len(lines)); p.rowOf == nil || namesOthers {
			return refuse(t.in.Name, 0, 0, "as metadata, none of its columns holds the documents' names (%s), and it has %s for %s",
				say.Some([]string{r.Corpus.Name(0), r.Corpus.Name(r.Documents - 1)}), say.Count(len(lines), "row"), say.Count(r.Documents, "document"))
		}
		r.notice("%s names none of the documents but has a row for each, so it was joined by position.", file)
	} else {
		r.reportJoin(file, p, columns[p.column])
	}
	for c, cells := range columns {
		if c == p.column || filled(cells) == 0 || t.isRowNumber(c, cells) {
			continue
		}
		values, cleaned := make([]string, r.Documents), cleanAll(cells)
		for d, row := range p.rowOf {
			if row >= 0 {
				values[d] = cleaned[row]
			}
		}
		if r.Corpus.Names == nil && t.nameScore(c, values) >= 4 {
			r.Corpus.Names = values
		} else {
			r.addMetadata(t.title(c), values, t.decimal)
		}
	}
	return nil
}

func (r *reading) reportJoin(file string, p pairing, keys []string) {
	var without, unused, repeated []string
	used, usedKeys := make([]bool, len(keys)), map[string]bool{}
	for d, row := range p.rowOf {
		if row < 0 {
			without = append(without, r.Corpus.Name(d))
		} else {
			used[row], usedKeys[looseKey(keys[row])] = true, true
		}
	}
	for row, key := range keys {
		if !used[row] && usedKeys[looseKey(key)] {
			repeated = append(repeated, clean(key))
		} else if !used[row] {
			unused = append(unused, clean(key))
		}
	}
	r.notice("%s was joined by name to %s of %s.", file, say.Number(p.matched), say.Count(r.Documents, "document"))
	if len(without) > 0 {
		r.notice("%s has no row for %s.", file, say.Some(without))
	}
	if len(unused) > 0 {
		r.notice("%s has rows that match no document: %s.", file, say.Some(unused))
	}
	if len(repeated) > 0 {
		r.notice("%s has more than one row for %s; the first was used.", file, say.Some(repeated))
	}
}
