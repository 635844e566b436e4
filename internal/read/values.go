package read

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// typeMetadata makes a number or date column of each one whose values are all that, and writes them one way.
func (r *reading) typeMetadata(columns []corpus.Column) error {
	for c := range columns {
		column := &columns[c]
		values := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(column.Values))), isAbsent)
		if len(values) == 0 {
			continue
		}
		kind := corpus.Number
		typed, err := r.asNumbers(values, r.decimalOf[column.Name])
		if len(typed) < len(values) && err == nil {
			var dates map[string]string
			if dates, err = r.asDates(values); len(dates) > len(typed) {
				kind, typed = corpus.Date, dates
			}
		}
		if problem, isProblem := errors.AsType[*Problem](err); isProblem {
			problem.Cause = "in the metadata column " + say.Quote(column.Name) + ", " + problem.Cause
			return problem
		}
		if len(typed) < len(values) {
			if odd := slices.DeleteFunc(values, func(value string) bool { return typed[value] != "" }); 2*len(odd) < len(typed) {
				r.notice("The metadata column %s is a category, not a %s, because of %s.", say.Quote(column.Name), kind, say.Some(odd))
			}
			r.noteCases(column)
			continue
		}
		column.Kind = kind
		for d, value := range column.Values {
			column.Values[d] = typed[value]
		}
		r.noteSerialDates(column)
	}
	return nil
}

func isAbsent(value string) bool {
	_, holds := parseNumber(value, '.')
	return holds == isBlank || holds == isMissing || value == "NaT"
}

// noteCases points out categories that differ only in letter case, since they will be different groups.
func (r *reading) noteCases(column *corpus.Column) {
	spelling := map[string]string{}
	for _, value := range column.Values {
		if other, seen := spelling[strings.ToLower(value)]; seen && other != value {
			r.notice("The metadata column %s has both %s and %s, which are kept apart.", say.Quote(column.Name), say.Quote(other), say.Quote(value))
			return
		}
		spelling[strings.ToLower(value)] = value
	}
}

const units = "$€£¥% \u00a0"

var (
	leadingZero = regexp.MustCompile(`^0\d`)
	// Accounts write -3 as (3) or 3-. A year in brackets, or the open range 1990-, is no such number.
	ledgerNegative = regexp.MustCompile(`^(?:\((\D?\d{1,3}(?:[., ][\d., ]+)?|\d+[.,]\d+)\)|(\d{1,3}(?:[., ][\d., ]+)?|\d+[.,]\d+)-)$`)
)

// asNumbers returns the standard spelling of each value that is a number. usual is its file's decimal mark, or 0.
func (r *reading) asNumbers(values []string, usual byte) (map[string]string, error) {
	bare := make([]string, len(values))
	for i, value := range values {
		bare[i] = strings.Trim(value, units)
		if match := ledgerNegative.FindStringSubmatch(bare[i]); match != nil {
			bare[i] = "-" + strings.Trim(match[1]+match[2], units)
		}
	}
	decimal := r.options.decimalMark(slices.Values(bare), usual)
	typed, unclear := map[string]string{}, ""
	for i, value := range values {
		switch number, holds := parseNumber(bare[i], decimal); {
		case holds == isUnclear:
			typed[value], unclear = value, value
		case holds == isNumber && !leadingZero.MatchString(value) && (len(cleanNumber(value)) < 16 || strings.ContainsAny(cleanNumber(value), ".,")): // 007 and long ids are labels
			typed[value] = strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	if unclear != "" && len(typed) == len(values) {
		return nil, askDecimal(unclear)
	}
	return typed, nil
}
