package read

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
)

// maxLongNumbers is the most columns of numbers that a long table is expected to have.
const maxLongNumbers = 8

// longGuess works out the roles in a table with a row for each document and word.
type longGuess struct {
	*table
	roles []Role
}

// longRoles returns the roles of a long table, or nil if this is not one.
// Where it is not plain which column holds the words or the names, none has that role.
func (t *table) longRoles(given []Role) []Role {
	g := longGuess{t, slices.Clone(given)}
	forced, word := slices.Contains(given, RoleCount), slices.Index(given, RoleWord)
	if !forced && (len(g.open(g.holdsNumbers)) > maxLongNumbers || word >= 0 && g.holdsNumbers(word)) {
		return nil
	}
	if all := g.open(nil); len(all) == 3 && g.areTriplets(all) {
		g.roles[all[0]], g.roles[all[1]], g.roles[all[2]] = RoleName, RoleWord, RoleCount
		return g.roles
	}
	hasCounts := g.assign(RoleCount, g.open(func(c int) bool { return countHeading(t.header[c]) && !t.profiles[c].isText() }))
	var isLong bool
	if g.assign(RoleWord, g.open(func(c int) bool { return wordHeading(t.header[c]) && g.couldBeWords(c, hasCounts) })) {
		isLong = g.aroundWords(hasCounts)
	} else {
		isLong = g.withoutWords(hasCounts)
	}
	if !isLong && !forced {
		return nil
	}
	return g.roles
}

// open lists the columns that have no role yet and pass the test, if there is one. Row numbers never count.
func (g longGuess) open(test func(c int) bool) (columns []int) {
	for c, p := range g.profiles {
		numbersRows := c == 0 && !g.headerless && rowNumber.MatchString(g.header[c]) && !p.isText() && !g.repeats(c)
		if g.roles[c] == "" && (!p.isEmpty() || wordHeading(g.header[c])) && !numbersRows && (test == nil || test(c)) {
			columns = append(columns, c)
		}
	}
	return columns
}

// assign gives the role to the first of the columns, unless one has it. It says whether one has it now.
func (g longGuess) assign(role Role, columns []int) bool {
	if len(columns) > 0 && !slices.Contains(g.roles, role) {
		g.roles[columns[0]] = role
	}
	return slices.Contains(g.roles, role)
}

func (t *table) holdsNumbers(c int) bool { return t.profiles[c].numbers > 0 && !t.profiles[c].isText() }
func (t *table) holdsLabels(c int) bool  { return t.profiles[c].isText() && !t.profiles[c].isProse() }

func (t *table) repeats(c int) bool {
	cells := t.sampled(c)
	return distinct(cells) < len(cells)
}

// couldBeWords tells a long table's words from texts, and from the counts of the word "word" in a wide table.
func (g longGuess) couldBeWords(c int, hasCounts bool) bool {
	p := g.profiles[c]
	if !hasCounts {
		return g.holdsLabels(c)
	}
	// Sorted by word, a table may well start with a hundred rows for "000".
	return (p.meanWords() < 6 || headed(g.header[c], "word term")) && (p.texts > 0 || len(g.open(g.holdsNumbers)) <= 2 || p.least == p.most && p.numbers >= sampleRows/2)
}

// areTriplets recognises three columns of numbers as document ids, word ids and counts.
func (g longGuess) areTriplets(columns []int) bool {
	if len(g.open(g.holdsNumbers)) != 3 || g.profiles[columns[2]].least < 1 {
		return false
	}
	if !g.headerless {
		return headed(g.header[columns[0]], "i row") && headed(g.header[columns[1]], "j col column")
	}
	documents, pairs := g.sampled(columns[0]), g.sampled(columns[1])
	for i := range min(len(documents), len(pairs)) {
		pairs[i] += " " + documents[i]
	}
	return len(pairs) >= 5 && distinct(pairs) == len(pairs) && g.repeats(columns[0]) && slices.IsSortedFunc(documents, say.Compare)
}

// couldBeNames leaves out the statistics that tools write beside a count.
func (t *table) couldBeNames(c int) bool {
	return (t.profiles[c].isText() || t.profiles[c].fractions == 0) && !headed(t.header[c], "tf idf tfidf rank docfreq df total")
}

func (t *table) couldBeCounts(c int) bool {
	return t.holdsNumbers(c) && t.profiles[c].least < 1000 && !labelHeading(t.header[c]) &&
		!headed(t.header[c], "line linenumber sentence paragraph chapter page position pos year")
}

// aroundWords finds the names and counts that go with a column of words.
func (g longGuess) aroundWords(hasCounts bool) bool {
	word := slices.Index(g.roles, RoleWord)
	g.assign(RoleName, g.open(func(c int) bool { return nameHeading(g.header[c]) }))
	hasNames := g.assign(RoleName, g.open(func(c int) bool { return labelHeading(g.header[c]) && g.repeats(c) }))
	if !hasCounts {
		if _, hasTexts := g.textColumn(g.roles); hasTexts || !hasNames && (word == g.firstLabels() || share(g.header, fileName.MatchString) > 0.5) && !g.repeats(word) {
			return false // a table of texts, or a wide one with a row for each word
		}
		counts := g.open(g.couldBeCounts)
		if !hasNames && len(counts) > 0 && len(counts) == len(g.open(nil)) {
			counts = counts[1:]
		}
		g.assign(RoleCount, counts)
	}
	names := g.open(g.couldBeNames)
	if hasNames {
		names = []int{slices.Index(g.roles, RoleName)}
	} else if len(names) == 1 {
		g.assign(RoleName, names)
	}
	return len(names) > 0 && (hasCounts || slices.ContainsFunc(names, g.repeats) || g.repeats(word) && slices.Contains(g.roles, RoleCount))
}

func (t *table) firstFilled() int {
	return slices.IndexFunc(t.profiles, func(p profile) bool { return !p.isEmpty() })
}

// withoutWords judges a table in which no heading says where the words are.
func (g longGuess) withoutWords(hasCounts bool) bool {
	counts := g.open(g.couldBeCounts)
	if !hasCounts && (len(counts) == 0 || !g.assign(RoleCount, counts[len(counts)-1:])) {
		return false
	}
	hasNames := g.assign(RoleName, g.open(func(c int) bool { return labelHeading(g.header[c]) }))
	keys, labels := g.open(nil), g.open(g.holdsLabels)
	switch {
	case hasNames && len(keys) == 1:
		name := slices.Index(g.roles, RoleName)
		return g.assign(RoleWord, labels) && (hasCounts || g.repeats(name) || g.isOneWord(labels[0]))
	case hasNames:
		return len(labels) > 0 && len(g.open(g.holdsNumbers)) <= 1 && 2*distinct(g.sampled(slices.Index(g.roles, RoleName))) <= len(g.sample)
	case len(keys) > 2:
		return len(labels) >= 2 && len(keys)-len(labels) <= 1 && share(labels, g.repeats) == 1
	case len(keys) < 2 || len(labels) == 0 || !g.repeats(keys[0]) && (!g.repeats(keys[1]) || len(g.sample) < sampleRows-1):
		return false
	case len(labels) == 1 && !g.repeats(keys[0]), len(labels) == 1 && labels[0] == keys[0] && g.holdsNumbers(keys[1]) && !g.headerless && !hasCounts:
		return false // names, then two words' counts
	}
	switch lead := share(g.sampled(keys[0]), plainWord) - share(g.sampled(keys[1]), plainWord); {
	case lead > 0.3:
		g.roles[keys[0]], g.roles[keys[1]] = RoleWord, RoleName
	case lead < -0.3:
		g.roles[keys[0]], g.roles[keys[1]] = RoleName, RoleWord
	}
	return !g.profiles[keys[1]].isProse()
}

// isOneWord says whether a full sample holds a single word, as the top of a table sorted by word may.
func (t *table) isOneWord(c int) bool {
	cells := t.sampled(c)
	return len(cells) >= sampleRows-1 && distinct(cells) == 1 && plainWord(cells[0])
}

// askLongColumn asks for the column of words or, once that is known, of names.
func askLongColumn(t *table, roles []Role) error {
	g := longGuess{t, roles}
	role, what, columns := RoleName, "names the documents", g.open(t.couldBeNames)
	if !slices.Contains(roles, RoleWord) {
		if role, what, columns = RoleWord, "holds the words", g.open(t.holdsLabels); len(columns) == 0 {
			columns = g.open(nil)
		}
	}
	var answers []Answer
	for _, c := range columns[:min(len(columns), maxLongNumbers)] {
		cells := slices.Compact(t.sampled(c))
		answers = append(answers, Answer{t.title(c) + ": " + say.Some(cells[:min(3, len(cells))]), role.flag(), t.key(c)})
	}
	return refuse(t.in.Name, t.headerLine, 0, "this looks like a list of documents, words and counts. Which column %s?", what).ask(answers...)
}
