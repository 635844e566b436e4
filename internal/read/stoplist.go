package read

import (
	"context"
	"slices"
	"strings"
)

// StopWords reads a stop list from a file.
func StopWords(ctx context.Context, file File, options Options) ([]string, error) {
	r := &reading{ctx: ctx, options: options}
	inputs, err := r.unpackOne(file, 0)
	var words []string
	for _, in := range inputs {
		var more []string
		if more, err = r.stopWords(in); err != nil {
			break
		}
		words = append(words, more...)
	}
	return words, err
}

func (r *reading) stopWords(in *input) ([]string, error) {
	if words := r.jsonList(in); words != nil {
		return words, nil
	}
	if in.archive != nil {
		return nil, refuse(in.Name, 0, 0, "a stop list must be plain text, CSV or JSON")
	}
	content, err := r.wholeText(in)
	return splitStopWords(content), err
}

// splitStopWords cuts a stop list at line ends, commas and spaces. A # or | starts a comment.
func splitStopWords(list string) []string {
	var words []string
	for line := range strings.Lines(list) {
		if at := strings.IndexAny(line, "#|"); at >= 0 {
			line = line[:at]
		}
		words = slices.AppendSeq(words, strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;"，、`+"\u00a0", r) }))
	}
	return words
}
