package read

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// cellKind is what a cell holds.
type cellKind uint8

const (
	isBlank cellKind = iota
	isNumber
	isMissing
	isText
	// isUnclear is a number such as 1,234 where the decimal mark is not known.
	isUnclear
)

const maxNumberBytes = 40

var (
	missingValues = []string{"na", "nan", "n/a", "#n/a", "null", "none", "<na>", "inf", "-inf", "#value!", "#ref!", "#div/0!", "-", "–", "—"}
	grouped       = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([.,'’ \x{a0}\x{202f}])\d{3}(?:[.,'’ \x{a0}\x{202f}]\d{3})*([.,]\d*)?$`)
	groupMarks    = strings.NewReplacer(".", "", ",", "", "'", "", "’", "", " ", "", "\u00a0", "", "\u202f", "")
)

// smallCount is the fast path for the cells that fill a count table: up to seven digits, and perhaps ".0".
func smallCount(cell string) (count int32, ok bool) {
	if len(cell) > 2 && cell[len(cell)-1] == '0' && cell[len(cell)-2] == '.' {
		cell = cell[:len(cell)-2]
	}
	for i := range len(cell) {
		digit := cell[i] - '0'
		if digit > 9 || i == 7 {
			return 0, false
		}
		count = count*10 + int32(digit)
	}
	return count, cell != ""
}

// parseNumber reads a number in its usual spellings. decimal is the file's decimal mark, or 0 if that is unknown.
func parseNumber(cell string, decimal byte) (float64, cellKind) {
	if count, ok := smallCount(cell); ok {
		return float64(count), isNumber
	}
	cell = cleanNumber(cell)
	switch {
	case cell == "":
		return 0, isBlank
	case len(cell) <= 7 && slices.Contains(missingValues, strings.ToLower(cell)):
		return 0, isMissing
	case len(cell) > maxNumberBytes || strings.Trim(cell, "0123456789+-.,eE'’ \u00a0\u202f") != "":
		return 0, isText
	}
	if match := grouped.FindStringSubmatch(cell); match != nil {
		mark, fraction := match[1], match[2]
		if fraction == "" && mark != "." && mark != "," && strings.ContainsAny(cell, ".,") || fraction == "" && strings.Contains(cell, ".") && strings.Contains(cell, ",") {
			fraction = cell[len(cell)-4:] // as in 1,234.567
		}
		lone := fraction == "" && strings.Count(cell, ".")+strings.Count(cell, ",") == 1
		switch {
		case lone && decimal == 0:
			return 0, isUnclear
		case strings.HasPrefix(fraction, mark):
			return 0, isText
		case !lone || mark[0] != decimal:
			cell = groupMarks.Replace(strings.TrimSuffix(cell, fraction)) + fraction
		}
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil {
		return 0, isText
	}
	return value, isNumber
}

// cleanNumber takes off the spaces around a number, and the apostrophe with which spreadsheets keep it as text.
// Full-width digits and marks and the true minus sign become ASCII.
func cleanNumber(cell string) string {
	if cell = strings.TrimPrefix(strings.TrimSpace(cell), "'"); len(cell) > maxNumberBytes {
		return cell
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '−':
			return '-'
		case r >= '，' && r <= '９':
			return r - '０' + '0'
		}
		return r
	}, cell)
}

// parseCount reads a count, with a blank as zero. A problem has only its cause and answers filled in.
func parseCount(cell string, decimal byte) (int32, *Problem) {
	value, holds := parseNumber(cell, decimal)
	var cause string
	switch shown := say.Clip(strings.TrimSpace(cell), 30); {
	case holds == isUnclear:
		return 0, askDecimal(shown)
	case holds == isMissing:
		cause = fmt.Sprintf("missing value %s where a count is needed; write 0 if the word does not occur", shown)
	case holds == isText:
		cause = fmt.Sprintf("%s is not a number, and a count is needed", say.Quote(shown))
	case value < 0:
		cause = "negative count " + shown
	case value != math.Trunc(value):
		cause = shown + " is a fraction, perhaps tf-idf or a proportion; the model needs raw counts, in whole numbers"
	case value > corpus.MaxCount:
		cause = fmt.Sprintf("the count %s is above the limit of %s", shown, say.Number(corpus.MaxCount))
	default:
		return int32(value), nil
	}
	return 0, &Problem{Cause: cause}
}

func askDecimal(cell string) *Problem {
	return refuse("", 0, 0, "%s could be in thousands or have three decimals. Which mark does this file use for decimals?", cell).ask(
		Answer{"A point, as in 1,234.5", "decimal", "point"}, Answer{"A comma, as in 1.234,5", "decimal", "comma"})
}

// at gives a problem its place.
func (p *Problem) at(file string, line, column int) *Problem {
	p.File, p.Line, p.Column = file, line, column
	return p
}

// decimalMark returns the decimal mark that the option or the cells show, or else usual.
func (o *Options) decimalMark(cells func(yield func(string) bool), usual byte) byte {
	if o.Decimal != "" {
		return map[string]byte{"point": '.', "comma": ','}[o.Decimal]
	}
	for cell := range cells {
		at := strings.LastIndexAny(cell, ".,")
		if at < 0 {
			continue
		}
		if _, holds := parseNumber(cell, 0); holds == isNumber {
			if strings.Count(cell, cell[at:at+1]) > 1 { // only a thousands mark repeats
				return '.' + ',' - cell[at]
			}
			return cell[at]
		}
	}
	return usual
}

func numeric(cell string) bool {
	_, holds := parseNumber(cell, '.')
	return holds == isNumber
}
