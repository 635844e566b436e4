package read

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/topoi-lda/topoi/internal/protocol"
)

// wordOption is an option that holds one word, and the words that it allows, if they are fixed.
type wordOption struct {
	flag    string
	value   *string
	allowed []string
}

func (o *Options) wordOptions() []wordOption {
	return []wordOption{
		{"encoding", &o.Encoding, nil},
		{"documents", &o.Documents, []string{"rows", "columns"}},
		{"split", &o.Split, []string{"labelled", "lines", "paragraphs", "none"}},
		{"decimal", &o.Decimal, []string{"point", "comma"}},
		{"dates", &o.Dates, []string{"dmy", "mdy"}},
		{"first-id", &o.FirstID, []string{"0", "1"}},
		{"sheet", &o.Sheet, nil},
		{"corpus", &o.Corpus, nil},
		{"vocabulary", &o.Vocabulary, nil},
		{"language", &o.Text.Language, nil},
	}
}

func (o *Options) switches() map[string]*bool {
	return map[string]*bool{"no-filter": &o.Text.NoFilter, "stem": &o.Text.Stem, "phrases": &o.Text.Phrases}
}

func (r Role) flag() string { return string(r) + "-columns" }

// With returns the options with the choices made, in order.
func (o Options) With(choices ...protocol.Choice) (Options, error) {
	roles := map[string]Role{}
	maps.Copy(roles, o.Roles)
	o.Roles, o.Text.StopWords = roles, slices.Clone(o.Text.StopWords)
	for _, choice := range choices {
		if err := o.choose(choice); err != nil {
			return o, fmt.Errorf("%q is not a value for %s", choice.Value, choice.Flag)
		}
	}
	return o, nil
}

func (o *Options) choose(choice protocol.Choice) (err error) {
	for _, option := range o.wordOptions() {
		if option.flag == choice.Flag {
			*option.value = choice.Value
		}
	}
	for _, role := range Roles {
		if role.flag() == choice.Flag {
			o.Roles[choice.Value] = role
		}
	}
	if on := o.switches()[choice.Flag]; on != nil {
		*on = true
	}
	switch choice.Flag {
	case "stop-word":
		o.Text.StopWords = append(o.Text.StopWords, splitStopWords(choice.Value)...)
	case "min-documents":
		o.Text.MinDocuments, err = strconv.Atoi(choice.Value)
	case "chunk":
		o.Text.Chunk, err = strconv.Atoi(choice.Value)
	case "max-share":
		o.Text.MaxShare, err = strconv.ParseFloat(choice.Value, 64)
	}
	return err
}

// Choices returns the choices that would make these options.
func (o Options) Choices() (choices []protocol.Choice) {
	add := func(flag, value string, isSet bool) {
		if isSet {
			choices = append(choices, protocol.Choice{Flag: flag, Value: value})
		}
	}
	for _, option := range o.wordOptions() {
		add(option.flag, *option.value, *option.value != "")
	}
	for _, column := range slices.Sorted(maps.Keys(o.Roles)) {
		add(o.Roles[column].flag(), column, true)
	}
	for _, flag := range slices.Sorted(maps.Keys(o.switches())) {
		add(flag, "", *o.switches()[flag])
	}
	add("min-documents", strconv.Itoa(o.Text.MinDocuments), o.Text.MinDocuments != 0)
	add("max-share", strconv.FormatFloat(o.Text.MaxShare, 'g', -1, 64), o.Text.MaxShare != 0)
	add("chunk", strconv.Itoa(o.Text.Chunk), o.Text.Chunk != 0)
	for _, word := range o.Text.StopWords {
		add("stop-word", word, true)
	}
	return choices
}
