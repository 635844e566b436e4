package read

import (
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
)

// census returns the number of columns that hold numbers and that hold text, row numbers aside.
func (t *table) census() (numbers, texts int) {
	for c, p := range t.profiles {
		switch {
		case c == 0 && !t.headerless && rowNumber.MatchString(t.header[c]):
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
		score := p.meanWords()
		if textHeading(t.header[c]) {
			score = 4*score + 3
		}
		if p.isText() && score >= 3 && score > best && (roles == nil || roles[c] == "") {
			column, best = c, score
		}
	}
	if column < 0 && t.headerless && t.separator == '\t' && len(t.header) <= 3 && t.profiles[len(t.header)-1].isText() {
		return len(t.header) - 1, true
	}
	return column, column >= 0 && (textHeading(t.header[column]) || best >= 12)
}

// claim says how likely the table is to be the corpus, rather than its metadata.
func (t *table) claim() int {
	numbers, texts := t.census()
	column, sure := t.textColumn(nil)
	switch {
	case numbers >= 20 || t.longRoles(make([]Role, len(t.header))) != nil && slices.ContainsFunc(t.header, wordHeading):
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
	case sure && numbers < 5, numbers < 2, column > 0 && numbers <= texts:
		roles[column] = RoleText
		return r.readTextTable(t, roles)
	case sure:
		return refuse(t.in.Name, t.headerLine, column+1, "%s holds texts, and %d columns hold numbers. Which are to be modelled?", say.Quote(t.title(column)), numbers).ask(
			Answer{"The texts; the numbers are metadata", RoleText.flag(), t.key(column)},
			Answer{"The numbers, as word counts", RoleMetadata.flag(), t.key(column)})
	}
	return r.readWide(t, roles, parts)
}
