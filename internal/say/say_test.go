package say

import (
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Number(999), "999"}, {Number(1234567), "1,234,567"}, {Number(-123456), "-123,456"},
		{Count(1, "word"), "1 word"}, {Count(0, "word"), "0 words"},
		{Clip("héllo", 5), "héllo"}, {Clip("héllo", 3), "hé…"},
		{Some(strings.Fields("a b c d e f g h")), `"a", "b", "c", "d", "e", "f" and 2 more`},
		{Percent(0), "0%"}, {Percent(0.0123), "1.2%"}, {Percent(0.0996), "10%"},
		{Bytes(1), "1 MB"}, {Bytes(1_560_000_000), "1.6 GB"},
		{Shell("dir/é.csv"), "dir/é.csv"}, {Shell(""), "''"}, {Shell("it's $5"), `'it'\''s $5'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestCompareOrdersNumbersByValue(t *testing.T) {
	order := []string{"", "0", "2", "02", "10", "part", "part 2", "part 2b", "part 10", "parts"}
	for i, a := range order {
		for _, b := range order[i+1:] {
			if Compare(a, b) >= 0 || Compare(b, a) <= 0 {
				t.Errorf("%q is not before %q", a, b)
			}
		}
	}
}
