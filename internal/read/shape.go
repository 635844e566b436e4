package read

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
)

// census returns the number of columns that hold numbers and that hold text, row numbers aside.
func (t *table) census() (numbers, texts int) {
	for c, p := range t.profiles {
		switch {
		case c == 0 && !t.headerless && rowNumber.MatchString(t.header[c]), marked(t.header[c]):
		case p.isText():
			texts++
		case !p.isEmpty() || t.header[c] != "":
			numbers++
		}
	}
	return numbers, texts
}

// textColumn returns the column most like the documents' texts, or -1, and whether that is beyond doubt.
func (t *table) textColumn(roles []Role) (column int, sure bool) {
	column, best := -1, 0.0
	for c, p := range t.profiles {
		if !p.isText() {
			continue
		}
		score := p.meanWords()
		if textHeading(t.header[c]) {
			score = 4*score + 3
		}
		if score >= 3 && score > best && roles[c] == "" && !t.holdsTitles(c) {
			column, best = c, score
		}
	}
	if column < 0 && t.headerless && t.separator == '\t' && len(t.header) <= 3 && t.profiles[len(t.header)-1].isText() && roles[len(t.header)-1] == "" {
		return len(t.header) - 1, true
	}
	return column, column >= 0 && (textHeading(t.header[column]) || best >= 12)
}

// holdsTitles says whether a column only names the documents, at some length, in a table that has counts too.
func (t *table) holdsTitles(c int) bool {
	if c > 0 || !nameHeading(t.header[c]) || t.profiles[c].meanWords() >= 30 {
		return false
	}
	numbers, _ := t.census()
	return numbers >= 3 || t.listsDocuments() && len(t.header) > 1
}

// bulk is about how many numbers and words of prose the sample holds.
func (t *table) bulk() (bulk int) {
	for c, p := range t.profiles {
		if p.isProse() {
			bulk += p.words
		} else if !rowNumber.MatchString(t.header[c]) || t.headerless {
			bulk += p.numbers
		}
	}
	return bulk
}

// claim says how likely the table is to be the corpus, rather than its metadata.
func (t *table) claim() int {
	roles := t.markedRoles()
	numbers, texts := t.census()
	column, sure := t.textColumn(roles)
	switch {
	case numbers >= 20 || t.longRoles(roles) != nil && slices.ContainsFunc(t.header, wordHeading):
		return surely
	case sure && (t.profiles[column].meanWords() >= 30 || textHeading(t.header[column])), numbers >= 5 && numbers > 2*texts:
		return probably
	}
	return possibly
}

// readTable reads a table as long counts, texts or wide counts.
func (r *reading) readTable(t *table, parts *parts) error {
	roles, err := r.givenRoles(t)
	if err != nil {
		return err
	}
	if slices.Contains(roles, RoleText) {
		return r.readTextTable(t, roles)
	}
	if long := t.longRoles(roles); long != nil {
		return r.readLong(t, long, parts)
	}
	numbers, texts := t.census()
	column, sure := t.textColumn(roles)
	switch {
	case column < 0 || numbers >= 50 || r.options.Documents != "":
	case numbers < 5 && (sure || column > 0 && t.profiles[column].meanWords() >= 5 && !headed(t.header[column], "title")), numbers < 2, column > 0 && numbers <= texts:
		roles[column] = RoleText
		return r.readTextTable(t, roles)
	case sure:
		return refuse(t.in.Name, t.headerLine, column+1, "%s holds texts, and %d columns hold numbers. Which are to be modelled?", say.Quote(t.title(column)), numbers).ask(
			Answer{"The texts; the numbers are metadata", RoleText.flag(), t.key(column)},
			Answer{"The numbers, as word counts", RoleMetadata.flag(), t.key(column)})
	}
	return r.readWide(t, roles, parts)
}
