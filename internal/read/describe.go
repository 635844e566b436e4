package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// describe gives the columns that have no role yet to names or metadata, and adds both to the corpus.
// columns holds, a value for each document, every column that is not counted.
func (r *reading) describe(t *table, roles []Role, columns [][]string) {
	name, best := slices.Index(roles, RoleName), 0
	for c, cells := range columns {
		if roles[c] == "" && name < 0 {
			best = max(best, t.nameScore(c, cells))
		}
	}
	for c, cells := range columns {
		switch {
		case roles[c] != "":
		case best > 0 && name < 0 && t.nameScore(c, cells) == best:
			name, roles[c] = c, RoleName
		case filled(cells) == 0:
			roles[c] = RoleIgnore
		case t.isRowNumber(c, cells):
			roles[c] = RoleIgnore
			r.notice("Column %s holds row numbers and was not counted.", say.Quote(t.title(c)))
		default:
			roles[c] = RoleMetadata
		}
		if roles[c] == RoleName && c == name {
			r.Corpus.Names = cleanAll(cells)
		} else if roles[c] == RoleMetadata || roles[c] == RoleName {
			r.addMetadata(t.title(c), cleanAll(cells), t.decimal)
		}
	}
	r.preview(t, roles)
}

func (t *table) isRowNumber(c int, cells []string) bool {
	return rowNumber.MatchString(t.header[c]) && (!t.headerless || c == 0) && share(cells, numeric) == 1 && distinct(cells) == len(cells)
}

// firstLabels returns the first column that holds anything, or the one after it if it only numbers the rows.
func (t *table) firstLabels() int {
	c := t.firstFilled()
	if c >= 0 && c+1 < len(t.header) && !t.headerless && t.isRowNumber(c, t.sampled(c)) {
		return c + 1
	}
	return c
}

// nameScore ranks a column as the documents' names: 0 if it cannot be that.
func (t *table) nameScore(c int, cells []string) int {
	if filled(cells)*2 < len(cells) {
		return 0
	}
	heading, unique := t.header[c], float64(distinct(cells))/float64(len(cells))
	switch {
	case t.isRowNumber(c, cells):
		return 1
	case nameHeading(heading) && unique > 0.5, share(cells[:min(len(cells), 20)], fileName.MatchString) > 0.8 && unique > 0.5:
		return 5
	case rowNumber.MatchString(heading) && c == t.firstLabels() && (unique > 0.5 || !t.headerless), labelHeading(heading) && unique > 0.8:
		return 4
	case unique > 0.8 && t.profiles[c].isText() && t.profiles[c].meanWords() < 15 && (c <= 1 && headed(heading, "title") || c == t.firstFilled()) && !headed(heading, "author speaker label category group date"):
		return 3
	case unique == 1 && c <= 1 && len(heading) > 2 && strings.HasSuffix(strings.ToLower(heading), "id"):
		return 2
	}
	return 0
}

func (r *reading) addMetadata(name string, values []string, decimal byte) {
	taken := func(c corpus.Column) bool { return c.Name == name }
	for n, base := 2, name; slices.ContainsFunc(r.Corpus.Metadata, taken); n++ {
		name = base + " " + strconv.Itoa(n)
	}
	r.decimalOf[name] = decimal
	r.Corpus.Metadata = append(r.Corpus.Metadata, corpus.Column{Name: name, Kind: corpus.Category, Values: values})
}

// distinguishNames numbers unnamed documents and repeated names, so that exports can tell them apart.
func (r *reading) distinguishNames() {
	names := r.Corpus.Names
	if names == nil {
		r.notice("The documents have no names, so they are numbered from 1.")
		return
	}
	first, repeats := make(map[string]int, len(names)), map[string]int{}
	for d := len(names) - 1; d >= 0; d-- {
		first[names[d]] = d
	}
	var repeated []string
	for d, name := range names {
		if first[name] == d && name != "" {
			continue
		}
		if repeats[name] == 0 && name != "" {
			repeated = append(repeated, name+r.place(first[name])+r.place(d))
		}
		for taken := true; taken; _, taken = first[names[d]] {
			repeats[name]++
			if names[d] = fmt.Sprintf("%s (%d)", name, repeats[name]+1); name == "" {
				names[d] = fmt.Sprintf("unnamed %d", repeats[name])
			}
		}
		first[names[d]] = d
	}
	if len(repeated) > 0 {
		r.notice("More than one document has the name %s. All are kept, and the repeats have a number added.", say.Some(repeated))
	}
	if repeats[""] > 0 {
		r.notice("%s with a blank name now numbered as \"unnamed 1\" and so on.", say.Count(repeats[""], "document"))
	}
}
