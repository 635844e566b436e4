package read

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
)

// profile sums up the cells of a column.
type profile struct {
	blanks, numbers, missing, texts int
	words                           int
	least, most, sum                float64
}

func (p *profile) add(cell string, decimal byte) {
	switch value, sort := parseNumber(cell, decimal); sort {
	case isBlank:
		p.blanks++
	case isMissing:
		p.missing++
	case isText:
		p.texts++
		p.words += text.Length(cell[:min(len(cell), 4096)])
	default:
		if p.numbers++; p.numbers == 1 {
			p.least = value
		}
		p.least, p.most, p.sum = min(p.least, value), max(p.most, value), p.sum+value
	}
}

func profileOf(cells []string, decimal byte) (p profile) {
	for _, cell := range cells {
		p.add(cell, decimal)
	}
	return p
}

func (p profile) isEmpty() bool   { return p.numbers+p.missing+p.texts == 0 }
func (p profile) isNumeric() bool { return p.numbers > 0 && p.numbers >= p.texts }
func (p profile) isText() bool    { return p.texts > p.numbers }
func (p profile) isProse() bool   { return p.isText() && p.meanWords() >= 3 }

func (p profile) meanWords() float64 { return float64(p.words) / float64(max(p.texts, 1)) }

var (
	fileName  = regexp.MustCompile(`(?i)\S\.(txt|text|md|html?|docx?|pdf|xml|rtf|json|csv)\s*$`)
	rowNumber = regexp.MustCompile(`(?i)^(unnamed: \d+(\.\d+)?|\.\.\.1|)$`)
)

// headed says whether a heading is one of the names, whatever its case and punctuation.
func headed(heading, names string) bool {
	if len(heading) > 24 {
		return false
	}
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	return slices.Contains(strings.Fields(names), key)
}

// nameHeading is a heading that all but says that its column names the documents.
func nameHeading(heading string) bool {
	return headed(heading, "document documents doc docs docid documentid docname documentname filename textid rowname rownames")
}

// labelHeading is one that may say so, but is an ordinary word too.
func labelHeading(heading string) bool {
	return nameHeading(heading) || headed(heading, "id file name index row no nr number key uid x paper essay")
}

func textHeading(heading string) bool {
	return headed(heading, "text texts content contents body fulltext abstract message tweet review comment comments speech transcript texte texto testo tokens")
}

func wordHeading(heading string) bool {
	return headed(heading, "term terms word words token tokens feature features lemma stem termid wordid")
}

func countHeading(heading string) bool {
	return headed(heading, "count counts n freq frequency value wordcount termcount occurrences")
}

func totalHeading(heading string) bool {
	return headed(heading, "total totals sum all grandtotal rowtotal rowsum rowsums colsum colsums summe gesamt somme totale totaal suma ntokens length")
}

// plainWord says whether a label looks like a counted word, rather than the name of a document.
func plainWord(label string) bool {
	lower := strings.ToLower(label)
	return label != "" && (label == lower || label == strings.ToUpper(label)) &&
		!strings.ContainsFunc(lower, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '\'' && r != '-' })
}

func (t *table) sampled(c int) []string {
	var cells []string
	for _, row := range t.sample {
		if c < len(row.cells) {
			cells = append(cells, strings.TrimSpace(row.cells[c]))
		}
	}
	return cells
}

// key is how an option names a column.
func (t *table) key(c int) string {
	if heading := t.header[c]; heading != "" && !strings.ContainsAny(heading, ",#\\") && slices.Index(t.header, heading) == c && !slices.Contains(t.header[c+1:], heading) {
		return heading
	}
	return "#" + strconv.Itoa(c+1)
}

// title is how a message or a metadata column names it.
func (t *table) title(c int) string {
	if t.header[c] == "" {
		return fmt.Sprintf("column %d", c+1)
	}
	return strings.TrimPrefix(t.header[c], cell.MetadataPrefix)
}

// givenRoles returns the role that the options, or Topoi's own marking, give each column, or "".
func (r *reading) givenRoles(t *table) ([]Role, error) {
	roles := make([]Role, len(t.header))
	for c, heading := range t.header {
		if strings.HasPrefix(heading, cell.MetadataPrefix) {
			roles[c] = RoleMetadata
		}
	}
	for _, byNumber := range []bool{false, true} { // a number is more exact than a heading, so it has the last word
		for key, role := range r.options.Roles {
			c := slices.Index(t.header, key)
			number, err := strconv.Atoi(strings.TrimPrefix(key, "#"))
			if isNumber := c < 0 && err == nil && key[0] == '#'; isNumber != byNumber {
				continue
			} else if isNumber {
				c = number - 1
			} else if c < 0 {
				c = slices.IndexFunc(t.header, func(heading string) bool { return strings.EqualFold(heading, strings.TrimSpace(key)) })
			}
			if c < 0 || c >= len(roles) {
				return nil, refuse(t.in.Name, t.headerLine, 0, "--%s names %s, but the columns are %s", role.flag(), say.Quote(key), say.Some(t.header)).ask()
			}
			roles[c] = role
		}
	}
	return roles, nil
}

func (r *reading) preview(t *table, roles []Role) {
	r.Table = &Preview{Header: t.header, Roles: roles, Key: (&table{header: t.header}).key}
	for _, row := range t.sample[:min(len(t.sample), 5)] {
		cells := make([]string, len(t.header))
		for c := range min(len(cells), len(row.cells)) {
			cells[c] = strings.Clone(say.Clip(row.cells[c], 120))
		}
		r.Table.Rows = append(r.Table.Rows, cells)
	}
}
