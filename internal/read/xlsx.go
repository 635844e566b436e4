package read

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/topoi-lda/topoi/internal/say"
)

// maxSheetColumns is Excel's own limit.
const maxSheetColumns = 16384

// dateFormats lists the built-in number formats that show a date, East Asian ones included.
var dateFormats = []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58}

type sheet struct{ name, part string }

// workbook holds what the cells of an .xlsx file refer to.
type workbook struct {
	*reading
	in      *input
	sheets  []sheet
	strings []string
	// isDate says, for each cell style, whether it shows numbers as dates.
	isDate []bool
	epoch  time.Time
}

// openWorkbook opens the sheet that the options name, or the only one that holds a table.
func (r *reading) openWorkbook(in *input) (*table, error) {
	b := &workbook{reading: r, in: in, epoch: time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)}
	if err := cmp.Or(b.readSheets(), b.readStrings(), b.readStyles()); err != nil {
		return nil, err
	}
	var tables []*table
	var answers []Answer
	for _, s := range b.sheets {
		t, err := r.newTable(in, '.', func(visit func(row) error) error { return b.scan(s, visit) }, func(t *table) { t.padded = true })
		if problem, isProblem := errors.AsType[*Problem](err); isProblem && problem.Cause == noCells {
			continue
		} else if err != nil || strings.EqualFold(s.name, r.options.Sheet) {
			return t, err
		}
		tables, answers = append(tables, t), append(answers, Answer{"The sheet " + say.Quote(s.name), "sheet", s.name})
	}
	if len(tables) == 0 {
		return nil, refuse(in.Name, 0, 0, noCells)
	}
	if len(tables) == 1 && (r.options.Sheet == "" || len(r.inputs) > 1) {
		return tables[0], nil
	}
	rank := func(t *table) int { return min(t.claim(), probably)*2 + btoi(len(t.sample) > 1 && len(t.header) > 1) }
	best := slices.MaxFunc(tables, func(a, b *table) int { return rank(a) - rank(b) })
	if r.options.Sheet != "" || slices.ContainsFunc(tables, func(t *table) bool { return t != best && rank(t) == rank(best) }) {
		return nil, refuse(in.Name, 0, 0, "which sheet is to be read?").ask(answers...)
	}
	r.notice("%s has %d sheets with something in them; only %s was read.", path.Base(in.Name), len(tables), say.Quote(answers[slices.Index(tables, best)].Value))
	return best, nil
}

func (b *workbook) readSheets() error {
	parts := map[string]string{}
	return cmp.Or(b.walk(b.in, "xl/_rels/workbook.xml.rels", walker{start: func(_ string, tag element) {
		target := tag.attribute("Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join("/xl", target)
		}
		parts[tag.attribute("Id")] = target[1:]
	}}), b.walk(b.in, workbookPart, walker{start: func(name string, tag element) {
		if state := tag.attribute("state"); name == "sheet" && (state == "" || state == "visible") {
			b.sheets = append(b.sheets, sheet{tag.attribute("name"), parts[tag.attribute("id")]})
		}
		if from1904, _ := strconv.ParseBool(tag.attribute("date1904")); from1904 {
			b.epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		}
	}}))
}

func (b *workbook) readStrings() error {
	var text []byte
	return b.walk(b.in, "xl/sharedStrings.xml", walker{
		text: func(name string, data []byte) {
			if name == "t" {
				text = append(text, data...)
			}
		},
		end: func(name string) error {
			if name == "si" {
				b.strings, text = append(b.strings, unescapeCell(string(text))), text[:0]
			}
			return nil
		},
	})
}

var (
	escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)
	formatLiterals   = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)
)

// unescapeCell restores the control characters that Excel writes as _x000D_.
func unescapeCell(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern admits only hex digits
		return string(rune(code))
	})
}

func (b *workbook) readStyles() error {
	custom, inCellStyles := map[int]bool{}, false
	return b.walk(b.in, "xl/styles.xml", walker{
		start: func(name string, tag element) {
			id, _ := strconv.Atoi(tag.attribute("numFmtId")) // absent means General
			switch {
			case name == "numFmt":
				custom[id] = strings.ContainsAny(formatLiterals.ReplaceAllString(tag.attribute("formatCode"), ""), "yYdD")
			case name == "cellXfs":
				inCellStyles = true
			case name == "xf" && inCellStyles:
				b.isDate = append(b.isDate, custom[id] || slices.Contains(dateFormats, id))
			}
		},
		end: func(name string) error {
			inCellStyles = inCellStyles && name != "cellXfs"
			return nil
		},
	})
}

// scan visits the rows of a sheet, with each cell as the text that a CSV would hold.
func (b *workbook) scan(s sheet, visit func(row) error) error {
	var current row
	var tag element
	var value []byte
	hasFormula, column := false, 0
	return b.walk(b.in, s.part, walker{
		start: func(name string, started element) {
			switch name {
			case "row":
				number, _ := strconv.Atoi(started.attribute("r")) // absent means the next
				current, column = row{max(number, current.line+1), current.cells[:0]}, 0
			case "c":
				tag, value, hasFormula = started, value[:0], false
				column = max(column+1, columnNumber(started.attribute("r")))
			case "f":
				hasFormula = true
			}
		},
		text: func(name string, data []byte) {
			if name == "v" || name == "t" {
				value = append(value, data...)
			}
		},
		end: func(name string) error {
			switch {
			case name == "row":
				return visit(current)
			case name != "c" || len(value) == 0 && (!hasFormula || tag.attribute("t") == "str"):
			case len(value) == 0:
				return refuse(b.in.Name, current.line, column, "this formula has no saved result; open the workbook in a spreadsheet and save it again")
			case column > maxSheetColumns || column <= len(current.cells):
				return refuse(b.in.Name, current.line, 0, "the workbook is damaged: a cell lies outside the sheet")
			default:
				current.cells = append(padded(current.cells, column-1), b.show(tag, string(value)))
			}
			return nil
		},
	})
}

// columnNumber returns the column of a reference such as AB12, from 1.
func columnNumber(reference string) (column int) {
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > maxSheetColumns {
			break
		}
		column = column*26 + int(letter-'A') + 1
	}
	return column
}

func (b *workbook) show(tag element, value string) string {
	switch tag.attribute("t") {
	case "s":
		if index, err := strconv.Atoi(value); err == nil && index >= 0 && index < len(b.strings) {
			return b.strings[index]
		}
		return "#REF!"
	case "b":
		return strconv.FormatBool(value == "1")
	case "", "n":
		number, err := strconv.ParseFloat(value, 64)
		if err != nil {
			return value
		}
		if style, err := strconv.Atoi(tag.attribute("s")); err == nil && style >= 0 && style < len(b.isDate) && b.isDate[style] {
			return b.epoch.AddDate(0, 0, int(number)).Format(time.DateOnly)
		}
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return unescapeCell(value)
}
