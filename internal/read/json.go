package read

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// records turns JSON objects into the rows of a table. Those with "counts", as Topoi writes them, also make a corpus.
type records struct {
	*reading
	in      *input
	columns numbering
	rows    []row
	words   numbering
	counts  [][]corpus.Entry
}

// openJSON reads JSON Lines, or an array of objects. It returns their counts too, if they have any.
func (r *reading) openJSON(in *input) (*table, *corpus.Corpus, error) {
	content, err := r.wholeText(in)
	if err != nil {
		return nil, nil, err
	}
	all := &records{reading: r, in: in, columns: newNumbering(), words: newNumbering()}
	if err := all.decode(withoutNaN(withoutComments(content)), 1); err != nil {
		return nil, nil, err
	}
	if len(all.columns.labels) == 0 && all.counts == nil {
		return nil, nil, refuse(in.Name, 0, 0, "the records have no fields")
	}
	t := &table{in: in, header: all.columns.labels, padded: true, complete: true, decimal: '.', sample: all.rows[:min(len(all.rows), sampleRows)]}
	t.scan = func(visit func(row) error) error {
		for _, row := range all.rows {
			if err := visit(row); err != nil {
				return err
			}
		}
		return nil
	}
	t.profile()
	if all.counts == nil {
		return t, nil, nil
	}
	all.counts = padded(all.counts, len(all.rows))
	return t, &corpus.Corpus{Words: all.words.labels, Documents: all.counts}, nil
}

func isJSONComment(line string) bool { return isComment(line) || strings.HasPrefix(line, "//") }

// withoutComments empties the lines that are comments. No line of valid JSON starts like one.
func withoutComments(content string) string {
	var kept strings.Builder
	kept.Grow(len(content))
	for line := range strings.Lines(content) {
		if isJSONComment(line) {
			line = "\n"
		}
		kept.WriteString(line)
	}
	return kept.String()
}

var stringOrNaN = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN`)

// withoutNaN puts null for the bare NaN that Python's json module writes for a missing value.
func withoutNaN(content string) string {
	if !strings.Contains(content, `": NaN`) && !strings.Contains(content, `":NaN`) {
		return content
	}
	return stringOrNaN.ReplaceAllStringFunc(content, func(match string) string {
		if match == "NaN" {
			return "null"
		}
		return match
	})
}

// wrapped looks into a file's only object. It returns the array of records in it, or nil if it is itself a record.
func (a *records) wrapped(object json.RawMessage) (json.RawMessage, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object, &fields); err != nil {
		return nil, refuse(a.in.Name, 0, 0, "this is not a JSON object: %v", err)
	}
	var arrays []json.RawMessage
	isRecord := false
	for key, value := range fields {
		switch {
		case key == "counts" && value[0] == '{', key == "tokens", value[0] == '"' && (textHeading(key) || len(fields) == 1):
			return nil, nil
		case value[0] == '[' && bytes.HasPrefix(bytes.TrimSpace(value[1:]), []byte("{")):
			arrays = append(arrays, value)
		case value[0] != '{' && value[0] != '[':
			isRecord = isRecord || labelHeading(key)
		}
	}
	if len(arrays) == 1 {
		return arrays[0], nil
	}
	if isRecord || len(fields) == 0 {
		return nil, nil
	}
	return nil, refuse(a.in.Name, 0, 0, `this JSON is one object, but a record for each document is needed, such as {"id": ..., "text": ...}. From pandas, use to_json(orient="records")`)
}

// decode adds the records of content, which starts on the given line.
func (a *records) decode(content string, line int) error {
	decoder := json.NewDecoder(strings.NewReader(content))
	isArray := strings.HasPrefix(strings.TrimSpace(content), "[")
	if isArray {
		_, _ = decoder.Token() // the bracket that was just seen
	}
	counted := 0
	for decoder.More() {
		start := len(content) - len(strings.TrimLeft(content[decoder.InputOffset():], ", \t\n"))
		line, counted = line+strings.Count(content[counted:start], "\n"), start
		var object json.RawMessage
		if err := decoder.Decode(&object); err != nil {
			return refuse(a.in.Name, line, 0, "this record is not valid JSON: %v", err)
		}
		if !isArray && len(a.rows) == 0 && blank(content[decoder.InputOffset():]) {
			if array, err := a.wrapped(object); err != nil {
				return err
			} else if array != nil {
				return a.decode(string(array), line+bytes.Count(object[:bytes.Index(object, array)], []byte("\n")))
			}
		}
		a.rows = append(a.rows, row{line: line})
		if err := a.addFields(object, "", 0); err != nil {
			return err
		}
		if err := a.ctx.Err(); err != nil {
			return err
		}
	}
	if token, err := decoder.Token(); isArray && token != json.Delim(']') || !isArray && !errors.Is(err, io.EOF) {
		return refuse(a.in.Name, line, 0, "the JSON after this record is broken or cut short")
	}
	return nil
}

// addFields adds an object's fields to the latest row, in the order in which they are written.
func (a *records) addFields(object json.RawMessage, prefix string, depth int) error {
	current := &a.rows[len(a.rows)-1]
	if object[0] != '{' {
		return refuse(a.in.Name, current.line, 0, "expected an object such as {\"id\": ..., \"text\": ...}")
	}
	decoder := json.NewDecoder(strings.NewReader(string(object)))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		token, _ := decoder.Token() // the object has been decoded once, so it is sound
		key, _ := token.(string)
		var value json.RawMessage
		switch err = decoder.Decode(&value); {
		case err != nil:
		case value[0] == '{' && key == "counts" && depth == 0:
			err = a.addCounts(value, current.line)
		case value[0] == '{' && key == "metadata" && depth == 0:
			err = a.addFields(value, cell.MetadataPrefix, 1)
		case value[0] == '{' && depth < 2:
			err = a.addFields(value, prefix+key+".", depth+1)
		case len(a.columns.labels) > 1000:
			err = refuse(a.in.Name, current.line, 0, "the records have more than 1,000 different fields; word counts belong in an object named \"counts\"")
		default:
			c := int(a.columns.id(prefix + key))
			current.cells = padded(current.cells, c+1)
			current.cells[c] = jsonCell(value)
		}
	}
	return err
}

func jsonCell(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return cell.Guard(text) // the table's reader takes the guard off again
	}
	var items []string
	if json.Unmarshal(value, &items) == nil {
		return strings.Join(items, " ")
	}
	return string(value)
}

func (a *records) addCounts(object json.RawMessage, line int) error {
	var counts map[string]json.RawMessage
	if err := json.Unmarshal(object, &counts); err != nil {
		return err
	}
	var entries []corpus.Entry
	for _, word := range slices.Sorted(maps.Keys(counts)) {
		count, problem := parseCount(strings.Trim(string(counts[word]), `"`), '.')
		if problem != nil {
			problem.Cause += " (word " + strconv.Quote(word) + ")"
			return problem.at(a.in.Name, line, 0)
		}
		entries = append(entries, corpus.Entry{Word: a.words.id(cell.Guard(word)), Count: count})
	}
	if len(a.words.labels) > maxWords {
		return tooManyWords(a.in.Name, line)
	}
	a.counts = padded(a.counts, len(a.rows))
	a.counts[len(a.rows)-1] = entries
	return nil
}

func (r *reading) readJSON(in *input, parts *parts) error {
	t, counts := in.table, in.counts
	if t == nil {
		r.Layout, r.Corpus = "JSON list of texts", &corpus.Corpus{Texts: in.items}
		return nil
	}
	roles, err := r.givenRoles(t)
	if err != nil {
		return err
	}
	if counts != nil {
		r.Layout, r.Corpus = "JSON Lines of counts", counts
		columns, lines, err := r.columns(t)
		if err != nil {
			return err
		}
		r.lineOf = lines
		r.describe(t, roles, columns)
		return r.mergeAll(in, true)
	}
	if !slices.Contains(roles, RoleText) {
		column, _ := t.textColumn(roles)
		if numbers, _ := t.census(); column < 0 || numbers >= 5 && !textHeading(t.header[column]) {
			return r.readTable(t, parts)
		}
		roles[column] = RoleText
	}
	err = r.readTextTable(t, roles)
	r.Layout = "JSON Lines of texts"
	return err
}
