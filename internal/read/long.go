package read

import (
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func (r *reading) readLong(t *table, roles []Role, parts *parts) error {
	name, word, count := slices.Index(roles, RoleName), slices.Index(roles, RoleWord), slices.Index(roles, RoleCount)
	if name < 0 || word < 0 {
		return askLongColumn(t, roles)
	}
	if count < 0 {
		r.notice("There is no column of counts, so each row is one occurrence of its word.")
	}
	if !wordHeading(t.header[word]) || count >= 0 && !countHeading(t.header[count]) {
		r.notice("The table was read as a list of counts, with documents in %s and words in %s.", say.Quote(t.title(name)), say.Quote(t.title(word)))
	}
	r.Layout, r.Corpus = "long count table", &corpus.Corpus{}
	names, words := newNumbering(), newNumbering()
	extras := make([][]string, len(roles)) // a document's value in each other column, while it has only one
	varies, nonzeros := make([]bool, len(roles)), 0
	err := r.eachRow(t, func(row row) error {
		if blank(row.cells[word]) && totalHeading(row.cells[name]) || blank(row.cells[name]) && totalHeading(row.cells[word]) {
			r.notice("The total row (line %d) was left out.", row.line)
			return nil
		}
		entry, problem := longEntry(t, row, name, word, count)
		if problem != nil {
			return problem
		}
		d := int(names.id(row.cells[name]))
		if d == len(r.Corpus.Documents) {
			r.Corpus.Documents = append(r.Corpus.Documents, nil)
		}
		if !blank(row.cells[word]) {
			entry.Word = words.id(row.cells[word])
			r.Corpus.Documents[d] = append(r.Corpus.Documents[d], entry)
		}
		for c, cell := range row.cells {
			if c != name && c != word && c != count && d == len(extras[c]) {
				extras[c] = append(extras[c], strings.Clone(cell))
			} else if extras[c] != nil && extras[c][d] != cell {
				varies[c] = true
			}
		}
		if nonzeros++; len(words.labels) > maxWords {
			return tooManyWords(t.in.Name, row.line)
		}
		return r.options.admit(t.in.Name, nonzeros)
	})
	if err != nil {
		return err
	}
	for c := range roles {
		if varies[c] && roles[c] != RoleIgnore {
			roles[c] = RoleIgnore
			r.notice("Column %s varies within a document and was not used.", say.Quote(t.title(c)))
		}
	}
	for _, label := range names.labels {
		extras[name] = append(extras[name], cell.Guard(label)) // describe cleans them again
	}
	r.Corpus.Words = words.labels
	r.describe(t, roles, extras)
	if err := r.spellIDs(t, parts); err != nil {
		return err
	}
	return r.mergeAll(t.in, count >= 0)
}

// longEntry reads a row's count, which is 1 if the table has a row for each token.
func longEntry(t *table, row row, name, word, count int) (entry corpus.Entry, problem *Problem) {
	if entry.Count = 1; count >= 0 {
		if entry.Count, problem = parseCount(row.cells[count], t.decimal); problem != nil {
			return entry, problem.at(t.in.Name, row.line, count+1)
		}
	}
	switch {
	case blank(row.cells[name]):
		problem = refuse(t.in.Name, row.line, name+1, "the document's name is missing")
	case blank(row.cells[word]) && entry.Count > 0:
		problem = refuse(t.in.Name, row.line, word+1, "the word is missing")
	case count >= 0 && blank(row.cells[count]) && !blank(row.cells[word]):
		problem = refuse(t.in.Name, row.line, count+1, "the count is missing")
	}
	return entry, problem
}

// spellIDs replaces words that are all ids by a vocabulary's words, if one came with the table.
func (r *reading) spellIDs(t *table, parts *parts) error {
	if len(parts.companions) == 0 || share(r.Corpus.Words, wholeNumber.MatchString) < 1 {
		return nil
	}
	ids := make([]int, len(r.Corpus.Words))
	for w, word := range r.Corpus.Words {
		ids[w], _ = strconv.Atoi(word) // an overflow gives the largest int, which is then refused
	}
	vocabulary, err := r.takeVocabulary(parts, -1, len(ids))
	if vocabulary == nil || len(ids) == 0 {
		return err
	}
	vocabulary = r.withoutHeading(vocabulary, slices.Max(ids)+btoi(slices.Min(ids) == 0))
	first, err := r.firstID(t.in, slices.Min(ids), slices.Max(ids), vocabulary)
	if err != nil {
		return err
	}
	if slices.Max(ids)-first >= len(vocabulary.items) {
		return vocabulary.tooShort(t.in, 0, slices.Max(ids), first)
	}
	for w, id := range ids {
		r.Corpus.Words[w] = vocabulary.items[id-first]
	}
	return (&list{t.in, r.Corpus.Words}).checkDistinct()
}
