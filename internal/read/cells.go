package read

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/topoi-lda/topoi/internal/cell"
)

// clean returns a cell or line as a word, name or label.
func clean(text string) string {
	return strings.Clone(norm.NFC.String(cell.Unguard(strings.TrimSpace(text))))
}

func cleanAll(cells []string) []string {
	cleaned, known := make([]string, len(cells)), map[string]string{}
	for i, cell := range cells {
		if cleaned[i] = known[cell]; cleaned[i] == "" {
			if cleaned[i] = clean(cell); len(known) < 1000 {
				known[cell] = cleaned[i]
			}
		}
	}
	return cleaned
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func filled(cells []string) int {
	count := 0
	for _, cell := range cells {
		if !blank(cell) {
			count++
		}
	}
	return count
}

func distinct(items []string) int { return len(slices.Compact(slices.Sorted(slices.Values(items)))) }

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

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// padded returns at least n items, with zero values for those that are missing.
func padded[T any](items []T, n int) []T { return append(items, make([]T, max(0, n-len(items)))...) }
