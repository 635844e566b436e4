package main

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
)

type inspectCommand struct {
	JSON bool `help:"Print JSON."`
	corpusArguments
}

func (f *inspectCommand) Run(c *console) error {
	s, err := f.open(c, true)
	if err != nil {
		return err
	}
	found, err := s.Inspect()
	if err != nil {
		return err
	}
	if f.JSON {
		encoder := json.NewEncoder(c.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(found)
	}
	rows := [][]string{
		{"layout", found.Layout}, {"documents", say.Number(found.Documents)}, {"words", say.Number(found.Words)},
		{"tokens", say.Number(found.Tokens)}, {"nonzeros", say.Number(found.Nonzeros)},
	}
	for _, name := range slices.Sorted(maps.Keys(found.Metadata)) {
		rows = append(rows, []string{"metadata", name + " (" + string(found.Metadata[name]) + ")"})
	}
	for _, fit := range s.Overview().Fits {
		rows = append(rows, []string{"model", fit.Description})
	}
	return c.table(rows...)
}
