package read

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/topoi-lda/topoi/internal/cell"
)

// clean returns a cell or line as a word, name or label.
func clean(text string) string {
	return strings.Clone(norm.NFC.String(cell.Unguard(strings.TrimSpace(text))))
}

var (
	idThenItem = regexp.MustCompile(`^"?(\d+)"?[\t,; ]+(.*?)(\t\d+)?$`) // as gensim, pandas and R write a dictionary
	itemThenID = regexp.MustCompile(`^(.*)[\t,; ](\d+)$`)
)

// readList returns a file's items in order: its lines or, if they carry ids, its items in the order of those.
func (r *reading) readList(in *input) ([]string, error) {
	if in.kind == kindJSON {
		return r.jsonList(in), nil
	}
	var lines []string
	err := r.lines(in, func(_ int, line string) error {
		if !blank(line) {
			lines = append(lines, strings.TrimSpace(line))
		}
		return nil
	})
	for skip := 0; skip <= 1 && len(lines) > skip+1; skip++ { // gensim starts with a document count, others with a header
		if items := byID(lines[skip:], idThenItem, 1, 2); items != nil {
			return items, err
		}
		if items := byID(lines[skip:], itemThenID, 2, 1); items != nil && strings.ContainsAny(lines[skip], "\t,;") {
			return items, err
		}
	}
	if share(lines, func(line string) bool { return len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' }) == 1 {
		for i, line := range lines {
			lines[i] = unquote(line)
		}
	}
	for i, line := range lines {
		lines[i] = clean(line)
	}
	return lines, err
}

func unquote(field string) string {
	if fields, err := csv.NewReader(strings.NewReader(field)).Read(); err == nil && len(fields) == 1 {
		return fields[0]
	}
	return field
}

// byID orders items by their ids. It returns nil unless every line has one and they run from 0 or 1 without a gap.
func byID(lines []string, pattern *regexp.Regexp, idGroup, itemGroup int) []string {
	items := map[int]string{}
	for _, line := range lines {
		match := pattern.FindStringSubmatch(line)
		if match == nil {
			return nil
		}
		id, _ := strconv.Atoi(match[idGroup]) // one that overflows leaves a gap
		items[id] = unquote(match[itemGroup])
	}
	return inOrder(items, len(lines))
}

func inOrder(items map[int]string, n int) []string {
	first, ordered := 1, make([]string, n)
	if _, fromZero := items[0]; fromZero {
		first = 0
	}
	for i := range ordered {
		item, found := items[first+i]
		if !found {
			return nil
		}
		ordered[i] = clean(item)
	}
	return ordered
}

// jsonList returns the items of a JSON array of strings or of an object from word to id, or else nil.
func (r *reading) jsonList(in *input) []string {
	if in.Size > 128<<20 {
		return nil
	}
	content, err := r.wholeText(in)
	var array []string
	if err != nil || json.Unmarshal([]byte(content), &array) == nil {
		return array
	}
	var ids map[string]int
	if json.Unmarshal([]byte(content), &ids) != nil {
		return nil
	}
	items := map[int]string{}
	for item, id := range ids {
		items[id] = item
	}
	return inOrder(items, len(ids))
}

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
	content, err := r.wholeText(in)
	return SplitStopWords(content), err
}

// SplitStopWords cuts a stop list at line ends, commas and spaces. A # or | starts a comment.
func SplitStopWords(list string) []string {
	var words []string
	for line := range strings.Lines(list) {
		if at := strings.IndexAny(line, "#|"); at >= 0 {
			line = line[:at]
		}
		words = slices.AppendSeq(words, strings.FieldsFuncSeq(line, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;"，、`+"\u00a0", r) }))
	}
	return words
}
