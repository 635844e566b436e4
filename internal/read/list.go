package read

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	idThenItem    = regexp.MustCompile(`^"?(\d+)"?[\t,; ]+(.*?)(\t\d+)?$`) // as gensim, pandas and R write a dictionary
	wordThenCount = regexp.MustCompile(`^(\D.*?|.*\D)[\t,; ]+\d+$`)
	itemThenID    = regexp.MustCompile(`^(.*)[\t,; ](\d+)$`)
)

// readList returns a file's items in order: its lines or, if they carry ids, its items in the order of those.
// A table is a list only if it has ids or a column of words.
func (r *reading) readList(in *input) ([]string, error) {
	if in.kind == kindJSON {
		return in.items, nil
	}
	if items := in.table.wordColumn(); items != nil || in.archive != nil {
		return items, nil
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
	switch t := in.table; {
	case len(lines) == 1 && t != nil && !t.headerless:
		return t.header, err
	case in.namedAsVocabulary() && len(lines) > 1 && share(lines, wordThenCount.MatchString) == 1:
		for i, line := range lines {
			lines[i] = wordThenCount.FindStringSubmatch(line)[1]
		}
	case t != nil && len(t.header) > 1 && t.separator != ' ' && !in.namedAsVocabulary():
		return nil, err
	}
	if in.namedAsTable() || share(lines, func(line string) bool { return len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' }) == 1 {
		for i, line := range lines {
			lines[i] = unquote(line)
		}
	}
	for i, line := range lines {
		lines[i] = clean(line)
	}
	return lines, err
}

// wordColumn returns the distinct words under a heading such as "term", in the order of their ids if they have any.
// It returns nil for any other table, or none.
func (t *table) wordColumn() []string {
	if t == nil || t.headerless {
		return nil
	}
	word := slices.IndexFunc(t.header, func(heading string) bool { return wordHeading(heading) && !endsInID.MatchString(heading) })
	if word < 0 {
		return nil
	}
	id := slices.IndexFunc(t.header, labelHeading)
	var words []string
	ids := map[int]string{}
	_, err := t.body(func(r row) error {
		if words = append(words, clean(r.cells[word])); id < 0 {
			return nil
		}
		if number, ok := smallCount(r.cells[id]); ok {
			ids[int(number)] = r.cells[word]
		}
		return nil
	})
	if err != nil || distinct(words) < len(words) {
		return nil
	}
	if ordered := inOrder(ids, len(words)); ordered != nil {
		return ordered
	}
	return words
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
	if ordered := inOrder(items, len(lines)); share(ordered, numeric) < 1 { // not the words 1,000 and 2,000
		return ordered
	}
	return nil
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

// jsonList returns the items of a JSON array of strings, or of an object between words and ids, or else nil.
func (r *reading) jsonList(in *input) []string {
	if in.Size > 128<<20 || len(in.head) > 1 && strings.HasPrefix(in.head[0], "{") && strings.HasPrefix(in.head[1], "{") {
		return nil
	}
	content, err := r.wholeText(in)
	if err != nil {
		return nil
	}
	var array []string
	var words map[int]string
	var ids map[string]json.Number
	items := map[int]string{}
	switch data := []byte(withoutComments(content)); {
	case json.Unmarshal(data, &array) == nil:
		items = maps.Collect(slices.All(array))
	case json.Unmarshal(data, &words) == nil:
		items = words
	case json.Unmarshal(data, &ids) == nil:
		for item, number := range ids {
			if id, ok := smallCount(number.String()); ok {
				items[int(id)] = item
			}
		}
	}
	if len(items) == 0 || len(items) < len(ids) {
		return nil
	}
	return inOrder(items, len(items))
}
