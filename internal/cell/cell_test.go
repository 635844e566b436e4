package cell

import "testing"

func TestGuard(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-3": "'-3", "@me": "'@me", "\tx": "'\tx", "\rx": "'\rx", "'=1": "''=1",
		"": "", "'": "'", "'tis": "'tis", "a=b": "a=b",
	} {
		if got := Guard(text); got != want || Unguard(got) != text {
			t.Errorf("%q is guarded as %q and comes back as %q; want %q", text, got, Unguard(got), want)
		}
	}
}
