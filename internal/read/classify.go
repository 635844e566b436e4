package read

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/text"
)

// kind is the layout of a file, as its content shows it.
type kind int

const (
	kindEmpty kind = iota
	kindProse
	kindList // one short item a line: a vocabulary, names or a stop list
	kindTable
	kindJSON
	kindPairs    // LDA-C or LIBSVM
	kindTriplets // Matrix Market or UCI
)

// manyFiles is the number of files from which those named like texts, or with no extension, are taken for texts without a look.
const manyFiles = 12

var (
	pairsLine      = regexp.MustCompile(`^\s*([-+]?[\d.,]+|\d+:[^\s,;]+)(\s+qid:\d+)?(\s+\d+:[^\s;]+)*(\s+\d+:?)?\s*(#.*)?$`)
	wholeNumber    = regexp.MustCompile(`^\s*\d+\s*$`)
	tripletLine    = regexp.MustCompile(`^\s*\d+\s+\d+\s+\S+\s*$`)
	jsonStart      = regexp.MustCompile(`^\s*(\[\s*)?\{\s*["']|^\s*\[\s*"[^"]*"\s*[,\]]`)
	stopListName   = regexp.MustCompile(`(?i)stop[-_. ]?(word|list)|^stops?\.`)
	vocabularyName = regexp.MustCompile(`(?i)vocab|dict|lexicon|(^|[^a-z])(words|terms|features?|wordlist)[^a-z]`)
	markdownRule   = regexp.MustCompile(`^\|? *:?-{3,}:? *\|`)
	htmlStart      = regexp.MustCompile(`(?i)^\s*(<\?xml[^>]*>\s*)?<(!doctype\s+html|!--|html|head|body|div|p|h1|article|meta|title)[\s>]`)
)

// classify sets the input's kind, and opens it as a table if it is one.
func (r *reading) classify(in *input, amongMany bool) (err error) {
	in.kind, in.table = kindProse, nil
	if in.archive != nil {
		if memberOf(in.archive, workbookPart) != nil {
			in.kind = kindTable
			in.table, err = r.openWorkbook(in)
		}
		return err
	}
	if amongMany && (in.namedAsText() || in.extension() == "") && !in.namedAsStopList() && !in.namedAsVocabulary() && !in.Metadata {
		return nil
	}
	if err := r.readHead(in); err != nil {
		return err
	}
	filled := slices.DeleteFunc(slices.Clone(in.head), blank)
	code := slices.DeleteFunc(slices.Clone(filled), isJSONComment)
	start := strings.Join(code[:min(len(code), 3)], "\n")
	start = start[:min(len(start), 4096)]
	switch {
	case len(filled) == 0:
		in.kind = kindEmpty
	case len(code) > 0 && isMatrixMarket(code[0]) || isUCI(code):
		in.kind = kindTriplets
	case isPairs(filled) && (!in.namedAsVocabulary() || !isList(filled) || len(r.inputs) == 1):
		in.kind = kindPairs
	case jsonStart.MatchString(start):
		if in.kind, in.items = kindJSON, r.jsonList(in); in.items == nil {
			in.table, in.counts, err = r.openJSON(in)
		}
	case htmlStart.MatchString(start) || r.isMarkdown(in, filled) || r.options.Split != "" && len(r.inputs) == 1:
	default:
		in.table, err = r.openDelimited(in)
		if problem, isProblem := errors.AsType[*Problem](err); isProblem && !problem.Asks && r.needNotBeATable(in) {
			err = nil
		}
		if in.table != nil {
			in.kind = kindTable
		} else if isList(filled) {
			in.kind = kindList
		}
	}
	return err
}

// isMarkdown tells a page that has a table in it, such as a corpus's README, from a table.
func (r *reading) isMarkdown(in *input, lines []string) bool {
	rule := slices.IndexFunc(lines, markdownRule.MatchString)
	return in.namedAsText() && (rule > 1 || rule == 1 && len(r.inputs) > 1)
}

// needNotBeATable says whether a file that fails as a table is more likely a vocabulary, or one text among others.
func (r *reading) needNotBeATable(in *input) bool {
	hasDigit := func(line string) bool { return strings.ContainsAny(line, "0123456789") }
	return len(r.inputs) > 1 && !in.Metadata && (in.namedAsVocabulary() || in.namedAsText() && share(in.head, hasDigit) < 0.5)
}

func isList(lines []string) bool {
	return share(lines, func(line string) bool {
		return len(line) < 200 && len(strings.Fields(line)) <= 2 && text.Length(line) <= 4
	}) > 0.8
}

// readHead keeps enough of the first lines to judge the file by.
func (r *reading) readHead(in *input) error {
	in.head = nil
	size, filled := 0, 0
	return r.lines(in, func(_ int, line string) error {
		in.head = append(in.head, line)
		if size += len(line) + 1; !blank(line) {
			filled++
		}
		if filled >= 200 || filled >= 12 && size > 256<<10 || size > 16<<20 && filled != 1 || len(in.head) > 1<<20 {
			return errEnough
		}
		return nil
	})
}

// isBinary looks at raw bytes, since a binary file is seldom valid in any encoding.
func (r *reading) isBinary(in *input) bool {
	prefix, err := in.Prefix(1024)
	utf16 := strings.HasPrefix(strings.ToLower(r.options.Encoding), "utf-16") ||
		bytes.HasPrefix(prefix, []byte("\xff\xfe")) || bytes.HasPrefix(prefix, []byte("\xfe\xff"))
	controls := 0
	for _, b := range prefix {
		if b < '\t' || b > '\r' && b < 0x1a {
			controls++
		}
	}
	return err == nil && in.archive == nil && !utf16 && controls*50 > len(prefix)
}
