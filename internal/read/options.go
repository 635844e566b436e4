package read

import (
	"fmt"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/charset"
	"github.com/topoi-lda/topoi/internal/text"
)

// Role is what a column of a table is for.
type Role string

// The roles. In a long table RoleWord marks the column that holds the words, and RoleCount their counts.
const (
	RoleName     Role = "name"
	RoleWord     Role = "word"
	RoleCount    Role = "count"
	RoleText     Role = "text"
	RoleMetadata Role = "metadata"
	RoleIgnore   Role = "ignore"
)

// Roles lists them.
var Roles = []Role{RoleName, RoleWord, RoleCount, RoleText, RoleMetadata, RoleIgnore}

// Options settles what the files leave open. Each choice is the value of the command-line flag of its name.
type Options struct {
	Encoding  string
	Documents string
	Split     string
	Decimal   string
	Dates     string
	FirstID   string
	Sheet     string
	// Corpus and Vocabulary each name one of the files.
	Corpus     string
	Vocabulary string
	// Roles is keyed by a column's heading, or by its number as "#3".
	Roles map[string]Role
	Text  text.Options

	// MetadataListed says that Roles names every numeric metadata column, so that none is asked about.
	MetadataListed bool
	// StreamAbove, if positive, is the number of nonzeros past which counts are left in their file.
	StreamAbove int
	// MaxNonzeros, if positive, is the number of nonzeros past which a corpus is refused.
	MaxNonzeros int
}

// Validate reports an option that is out of range.
func (o Options) Validate() error {
	for _, c := range o.wordOptions() {
		if *c.value != "" && c.allowed != nil && !slices.Contains(c.allowed, *c.value) {
			return fmt.Errorf("--%s must be one of %s, not %q", c.flag, strings.Join(c.allowed, ", "), *c.value)
		}
	}
	if _, err := charset.Decoder(o.encodingName()); err != nil {
		return fmt.Errorf("there is no encoding %q; try windows-1252, macintosh, utf-16le, shift_jis or gbk", o.Encoding)
	}
	return o.Text.Validate()
}
