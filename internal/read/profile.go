package read

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
)

// profile sums up the cells of a column.
type profile struct {
	blanks, numbers, missing, texts int
	words, fractions                int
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
		p.fractions += btoi(value != math.Trunc(value))
		p.least, p.most, p.sum = min(p.least, value), max(p.most, value), p.sum+value
	}
}

func profileOf(cells []string, decimal byte) (p profile) {
	for _, cell := range cells {
		p.add(cell, decimal)
	}
	return p
}

func (p profile) isEmpty() bool { return p.numbers+p.missing+p.texts == 0 }
func (p profile) isText() bool  { return p.texts > p.numbers }
func (p profile) isProse() bool { return p.isText() && p.meanWords() >= 3 }

func (p profile) meanWords() float64 { return float64(p.words) / float64(max(p.texts, 1)) }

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

// markedRoles returns the role that Topoi's own marking gives each column, or "".
func (t *table) markedRoles() []Role {
	roles := make([]Role, len(t.header))
	for c, heading := range t.header {
		if marked(heading) {
			roles[c] = RoleMetadata
		}
	}
	return roles
}

// givenRoles returns the role that the options or that marking give each column, or "".
func (r *reading) givenRoles(t *table) ([]Role, error) {
	roles := t.markedRoles()
	for _, byNumber := range []bool{false, true} { // a number is more exact than a heading, so it has the last word
		for _, key := range slices.Sorted(maps.Keys(r.options.Roles)) {
			c, role := slices.Index(t.header, key), r.options.Roles[key]
			number, err := strconv.Atoi(strings.TrimPrefix(key, "#"))
			if isNumber := c < 0 && err == nil && key[0] == '#'; isNumber != byNumber {
				continue
			} else if isNumber {
				c = number - 1
			} else if c < 0 {
				c = slices.IndexFunc(t.header, func(heading string) bool {
					return strings.EqualFold(strings.TrimPrefix(heading, cell.MetadataPrefix), strings.TrimSpace(key))
				})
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
