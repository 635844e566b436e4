package say

import (
	"cmp"
	"strings"
)

// Compare orders names as people do: "part 2" before "part 10".
func Compare(a, b string) int {
	for x, y := a, b; x != "" && y != ""; {
		left, right := leadingDigits(x), leadingDigits(y)
		if left == "" || right == "" {
			left, right = x[:1], y[:1]
		}
		x, y = x[len(left):], y[len(right):]
		if len(left)+len(right) > 2 {
			left, right = strings.TrimLeft(left, "0"), strings.TrimLeft(right, "0")
		}
		if order := cmp.Or(len(left)-len(right), strings.Compare(left, right)); order != 0 {
			return order
		}
	}
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}
