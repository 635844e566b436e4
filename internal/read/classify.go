package read

import (
	"bytes"
	"path"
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

// manyFiles is the number of files from which those named like texts are taken for texts without a look.
const manyFiles = 12

var (
	pairsLine   = regexp.MustCompile(`^\s*[-+]?[\d.,]*(\s+qid:\d+)?(\s*\d+:\S+)*\s*(#.*)?$`)
	wholeNumber = regexp.MustCompile(`^\s*\d+\s*$`)
	tripletLine = regexp.MustCompile(`^\s*\d+\s+\d+\s+\S+\s*$`)
	jsonStart   = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"|^\s*\[\s*"[^"]*"\s*[,\]]`)
	htmlStart   = regexp.MustCompile(`(?i)^\s*(<\?xml[^>]*>\s*)?<(!doctype\s+html|!--|html|head|body|div|p|h1|article|meta|title)[\s>]`)
)

func (in *input) extension() string {
	return strings.ToLower(path.Ext(strings.TrimSuffix(in.Name, ".gz")))
}

func (in *input) namedAsText() bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".markdown", ".html", ".htm", ".docx"}, in.extension())
}

func (in *input) namedAsStopList() bool {
	name := strings.ToLower(path.Base(in.Name))
	return strings.Contains(name, "stop") && (strings.Contains(name, "word") || strings.Contains(name, "list") || strings.HasPrefix(name, "stop."))
}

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
	if amongMany && in.namedAsText() && !in.namedAsStopList() && !in.Metadata {
		return nil
	}
	if err := r.readHead(in); err != nil {
		return err
	}
	filled := slices.DeleteFunc(slices.Clone(in.head), blank)
	start := strings.Join(filled[:min(len(filled), 3)], "\n")
	start = start[:min(len(start), 4096)]
	switch {
	case len(filled) == 0:
		in.kind = kindEmpty
	case isMatrixMarket(filled[0]) || isUCI(filled):
		in.kind = kindTriplets
	case isPairs(filled):
		in.kind = kindPairs
	case jsonStart.MatchString(start):
		in.kind = kindJSON
	case htmlStart.MatchString(start) || r.options.Split != "" && len(r.inputs) == 1:
	default:
		if in.table, err = r.openDelimited(in); in.table != nil {
			in.kind = kindTable
		} else if share(filled, func(line string) bool { return len(strings.Fields(line)) <= 2 && text.Length(line) <= 4 }) > 0.8 {
			in.kind = kindList
		}
	}
	return err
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
		if filled >= 200 || filled >= 12 && size > 256<<10 || size > 16<<20 && filled != 1 {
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
	return err == nil && in.archive == nil && !utf16 && (bytes.IndexByte(prefix, 0) >= 0 || controls*50 > len(prefix))
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// share returns the part of the items that pass the test.
func share[T any](items []T, test func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}
