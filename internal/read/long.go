package read

import (
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// longRoles returns the roles of a table with a row for each document and word, or nil if it is not one.
// Where it is not plain which of two columns holds the words, neither has a role.
func (t *table) longRoles(given []Role) []Role {
	roles := slices.Clone(given)
	var open []int
	for c, p := range t.profiles {
		if roles[c] == "" && !p.isEmpty() && (c > 0 || t.headerless || !rowNumber.MatchString(t.header[c]) || p.isText()) {
			open = append(open, c)
		}
	}
	assign := func(role Role, fits func(c int) bool) bool {
		if at := slices.IndexFunc(open, fits); at >= 0 && !slices.Contains(roles, role) {
			roles[open[at]], open = role, slices.Delete(open, at, at+1)
		}
		return slices.Contains(roles, role)
	}
	if numbers, _ := t.census(); numbers > 8 && !slices.Contains(roles, RoleCount) {
		return nil
	}
	allIDs := len(open) == 3 && slices.ContainsFunc(t.header, nameHeading) && slices.ContainsFunc(t.header, countHeading)
	hasWords := assign(RoleWord, func(c int) bool {
		return wordHeading(t.header[c]) && (t.profiles[c].isText() && !t.profiles[c].isProse() || allIDs)
	})
	if word := slices.Index(roles, RoleWord); hasWords && !t.profiles[word].isText() && !allIDs && !slices.Contains(roles, RoleCount) {
		return nil // a word's own column, in a wide table
	}
	hasCounts := assign(RoleCount, func(c int) bool { return countHeading(t.header[c]) && !t.profiles[c].isText() })
	hasNames := assign(RoleName, func(c int) bool { return labelHeading(t.header[c]) })
	numbers := slices.DeleteFunc(slices.Clone(open), func(c int) bool { return t.profiles[c].isText() })
	keys := len(open) + btoi(hasWords) + btoi(hasNames)
	if !hasCounts && len(numbers) > 0 && keys == 3 && len(open)-len(numbers)+btoi(hasWords) > 0 {
		last := numbers[len(numbers)-1]
		hasCounts = assign(RoleCount, func(c int) bool { return c == last && (hasWords || t.profiles[c].least < 1000) })
		keys -= btoi(hasCounts)
	}
	if hasWords && (hasCounts || hasNames && len(numbers) == 0) && (hasNames || len(open) > 0) {
		assign(RoleName, func(int) bool { return true })
		return t.ifRepeating(roles, slices.Contains(given, RoleCount) || hasNames && hasCounts)
	}
	if !hasCounts || keys != 2 {
		return nil
	}
	if hasNames {
		if !assign(RoleWord, func(c int) bool { return t.profiles[c].isText() && !t.profiles[c].isProse() }) {
			return nil
		}
		return t.ifRepeating(roles, countHeading(t.header[slices.Index(roles, RoleCount)]))
	}
	first, second := t.sampled(open[0]), t.sampled(open[1])
	if distinct(first) == len(first) && (distinct(second) == len(second) || len(first) < sampleRows-1) ||
		!t.profiles[open[0]].isText() && !t.profiles[open[1]].isText() || t.profiles[open[1]].isProse() {
		return nil
	}
	switch lead := share(first, plainWord) - share(second, plainWord); {
	case lead > 0.3:
		roles[open[0]], roles[open[1]] = RoleWord, RoleName
	case lead < -0.3:
		roles[open[0]], roles[open[1]] = RoleName, RoleWord
	}
	return roles
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// ifRepeating returns the roles if they are sure, or if documents recur as they do in a long table.
func (t *table) ifRepeating(roles []Role, sure bool) []Role {
	names := t.sampled(slices.Index(roles, RoleName))
	if sure || distinct(names) < len(names) {
		return roles
	}
	return nil
}

// numbering gives each distinct label the next number.
type numbering struct {
	ids    map[string]int32
	labels []string
}

func (n *numbering) id(cell string) int32 {
	id, known := n.ids[cell]
	if known {
		return id
	}
	label := clean(cell)
	if id, known = n.ids[label]; !known {
		id, n.labels = int32(len(n.labels)), append(n.labels, label)
		n.ids[label] = id
	}
	n.ids[strings.Clone(cell)] = id
	return id
}

func (r *reading) readLong(t *table, roles []Role, parts *parts) error {
	name, word, count := slices.Index(roles, RoleName), slices.Index(roles, RoleWord), slices.Index(roles, RoleCount)
	if name < 0 || word < 0 {
		return askWordColumn(t, roles)
	}
	r.Layout, r.Corpus = "long count table", &corpus.Corpus{}
	names, words := numbering{ids: map[string]int32{}}, numbering{ids: map[string]int32{}}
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
	extras[name], r.Corpus.Words = names.labels, words.labels
	r.describe(t, roles, extras)
	if err := r.spellIDs(t, parts); err != nil {
		return err
	}
	return r.mergeAll(t.in, count >= 0)
}

func askWordColumn(t *table, roles []Role) error {
	var answers []Answer
	for c, p := range t.profiles {
		if roles[c] == "" && p.isText() {
			answers = append(answers, Answer{t.title(c) + ": " + say.Some(t.sampled(c)[:min(3, p.texts)]), RoleWord.flag(), t.key(c)})
		}
	}
	return refuse(t.in.Name, t.headerLine, 0, "this looks like a list of documents, words and counts. Which column holds the words?").ask(answers...)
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
	vocabulary, err := r.takeVocabulary(parts, -1)
	if vocabulary == nil || len(ids) == 0 {
		return err
	}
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

// mergeAll puts every document's entries in order.
func (r *reading) mergeAll(in *input, noteRepeats bool) error {
	total := 0
	for d, entries := range r.Corpus.Documents {
		merged, repeats, ok := merge(entries)
		if !ok {
			return sumTooLarge(in.Name, 0)
		}
		r.Corpus.Documents[d], total = merged, total+repeats
	}
	if noteRepeats {
		r.noteRepeats(total)
	}
	return nil
}
