// Package rank picks the largest of many scores without sorting them all.
package rank

import (
	"cmp"
	"slices"
	"sort"
)

// Top returns the indices of the n largest scores, largest first. Ties keep their order.
func Top[T cmp.Ordered](scores []T, n int) []int {
	if n > 200 { // insertion only pays for short lists
		all := make([]int, len(scores))
		for i := range all {
			all[i] = i
		}
		slices.SortFunc(all, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
		return all[:min(n, len(all))]
	}
	top := make([]int, 0, n+1)
	for i, score := range scores {
		if len(top) == n && (n == 0 || score <= scores[top[n-1]]) {
			continue
		}
		place := sort.Search(len(top), func(j int) bool { return scores[top[j]] < score })
		top = slices.Insert(top, place, i)
		top = top[:min(n, len(top))]
	}
	return top
}
