// Package say writes numbers and lists as they appear in messages.
package say

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Number writes a whole number with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a number with a noun whose plural ends in s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Clip shortens a text to at most so many characters.
func Clip(text string, characters int) string {
	seen, cut := 0, 0
	for at := range text {
		if seen++; seen == characters {
			cut = at
		} else if seen > characters {
			return text[:cut] + "…"
		}
	}
	return text
}

// Quote puts a user's text, shortened, in quotation marks.
func Quote(text string) string { return strconv.Quote(Clip(text, 60)) }

// Some quotes the first few items, and counts the rest.
func Some(items []string) string {
	const shown = 6
	quoted := make([]string, min(len(items), shown))
	for i := range quoted {
		quoted[i] = Quote(items[i])
	}
	if len(items) > shown {
		return strings.Join(quoted, ", ") + " and " + Number(len(items)-shown) + " more"
	}
	return strings.Join(quoted, ", ")
}

// Percent writes a share, with a decimal where it is small.
func Percent(share float64) string {
	if share > 0 && share < 0.0995 {
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// Bytes writes a size in megabytes or gigabytes.
func Bytes(n int) string {
	if n >= 1e9 {
		return fmt.Sprintf("%.1f GB", float64(n)/1e9)
	}
	return fmt.Sprintf("%d MB", (n+999_999)/1_000_000)
}

// Shell quotes an argument for a POSIX shell, if it needs that.
func Shell(argument string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./,:=+", r)
	}
	if argument != "" && !strings.ContainsFunc(argument, special) {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}
