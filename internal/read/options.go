package read

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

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
	Encoding  string `json:"encoding,omitempty"`
	Documents string `json:"documents,omitempty"`
	Split     string `json:"split,omitempty"`
	Decimal   string `json:"decimal,omitempty"`
	Dates     string `json:"dates,omitempty"`
	FirstID   string `json:"first_id,omitempty"`
	Sheet     string `json:"sheet,omitempty"`
	// Corpus and Vocabulary each name one of the files.
	Corpus     string `json:"corpus,omitempty"`
	Vocabulary string `json:"vocabulary,omitempty"`
	// Roles is keyed by a column's heading, or by its number as "#3".
	Roles map[string]Role `json:"roles,omitempty"`
	Text  text.Options    `json:"text,omitzero"`

	// MetadataListed says that Roles names every numeric metadata column, so that none is asked about.
	MetadataListed bool `json:"metadata_listed,omitempty"`
	// StreamAbove, if positive, is the number of nonzeros past which counts are left in their file.
	StreamAbove int `json:"-"`
	// MaxNonzeros, if positive, is the number of nonzeros past which a corpus is refused.
	MaxNonzeros int `json:"-"`
}

// choice is an option that holds one word, and the words that it allows, if they are fixed.
type choice struct {
	flag    string
	value   *string
	allowed []string
}

func (o *Options) choices() []choice {
	return []choice{
		{"encoding", &o.Encoding, nil},
		{"documents", &o.Documents, []string{"rows", "columns"}},
		{"split", &o.Split, []string{"labelled", "lines", "paragraphs", "none"}},
		{"decimal", &o.Decimal, []string{"point", "comma"}},
		{"dates", &o.Dates, []string{"dmy", "mdy"}},
		{"first-id", &o.FirstID, []string{"0", "1"}},
		{"sheet", &o.Sheet, nil},
		{"corpus", &o.Corpus, nil},
		{"vocabulary", &o.Vocabulary, nil},
	}
}

func (r Role) flag() string { return string(r) + "-columns" }

// With returns the options with an answer applied.
func (o Options) With(answer Answer) Options {
	for _, c := range o.choices() {
		if c.flag == answer.Flag {
			*c.value = answer.Value
		}
	}
	for _, role := range Roles {
		if role.flag() == answer.Flag {
			roles := map[string]Role{}
			maps.Copy(roles, o.Roles)
			roles[answer.Value], o.Roles = role, roles
		}
	}
	return o
}

// Answers returns the choices and roles that are set, as the answers that would set them.
func (o Options) Answers() []Answer {
	var answers []Answer
	for _, c := range o.choices() {
		if *c.value != "" {
			answers = append(answers, Answer{Flag: c.flag, Value: *c.value})
		}
	}
	for _, column := range slices.Sorted(maps.Keys(o.Roles)) {
		answers = append(answers, Answer{Flag: o.Roles[column].flag(), Value: column})
	}
	return answers
}

// Validate reports an option that is out of range.
func (o Options) Validate() error {
	for _, c := range o.choices() {
		if *c.value != "" && c.allowed != nil && !slices.Contains(c.allowed, *c.value) {
			return fmt.Errorf("--%s must be one of %s, not %q", c.flag, strings.Join(c.allowed, ", "), *c.value)
		}
	}
	if _, err := htmlindex.Get(o.encodingName()); err != nil {
		return fmt.Errorf("there is no encoding %q; try windows-1252, macintosh, utf-16le, shift_jis or gbk", o.Encoding)
	}
	return o.Text.Validate()
}
