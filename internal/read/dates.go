package read

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var (
	timeOfDay  = regexp.MustCompile(`(?i)[T ,]+\d{1,2}:\d\d.*$`)
	dateExtras = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |(\d)(?:st|nd|rd|th)\b|\bof\b`)
	dateMarks  = regexp.MustCompile(`[-/., 年月日]+`)
	// Layouts are matched once every mark has become a space.
	clearLayouts = []string{"2006 1 2", "2006 1", "1 2006", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "January 2006", "Jan 2006", "2006 Jan 2", "2 Jan 06"}
	dayFirst     = []string{"2 1 2006", "2 1 06"}
	monthFirst   = []string{"1 2 2006", "1 2 06"}
)

// asDates returns each value that is a date as 2006-01-02. It asks if day and month could be either way round.
func (r *reading) asDates(values []string) (map[string]string, error) {
	dmy, mdy, unclear := map[string]string{}, map[string]string{}, ""
	for i, value := range values {
		if i >= 20 && len(dmy)+len(mdy) == 0 {
			break // not a column of dates
		}
		bare := dateExtras.ReplaceAllString(timeOfDay.ReplaceAllString(value, ""), "$2")
		bare = strings.Replace(strings.TrimSpace(dateMarks.ReplaceAllString(bare, " ")), "Sept ", "Sep ", 1)
		if date := parseDate(bare, clearLayouts, dayFirst); date != "" {
			dmy[value] = date
		}
		if date := parseDate(bare, clearLayouts, monthFirst); date != "" && (!strings.Contains(value, ".") || date == dmy[value] || dmy[value] == "") {
			mdy[value] = date // dates with points put the day first
		}
		if dmy[value] != mdy[value] {
			unclear = value
		}
	}
	switch {
	case r.options.Dates == "mdy" || r.options.Dates == "" && len(mdy) > len(dmy):
		return mdy, nil
	case r.options.Dates == "" && len(mdy) == len(values) && len(dmy) == len(values) && unclear != "":
		return nil, refuse("", 0, 0, "does %s put the day or the month first?", say.Quote(unclear)).ask(
			Answer{"The day: it is " + dmy[unclear], "dates", "dmy"}, Answer{"The month: it is " + mdy[unclear], "dates", "mdy"})
	}
	return dmy, nil
}

func parseDate(value string, layouts ...[]string) string {
	for _, layout := range slices.Concat(layouts...) {
		if date, err := time.Parse(layout, value); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return ""
}

// noteSerialDates points out a column of dates that a spreadsheet has saved as its count of days.
func (r *reading) noteSerialDates(column *corpus.Column) {
	const year1913, year2119 = 5000, 80000
	if p := profileOf(column.Values, '.'); headed(column.Name, "date day datum fecha") && p.least > year1913 && p.most < year2119 {
		r.notice("The metadata column %s holds numbers such as %.0f, not dates. If a spreadsheet made them, format the column as dates there and save it again.", say.Quote(column.Name), p.least)
	}
}
