package read

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
)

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
