package charset

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/transform"
)

func TestDecodersAgreeNativelyAndInWasm(t *testing.T) {
	const times = 5000 // more than a buffer holds
	for name, pair := range map[string][2]string{
		"windows-1252": {"caf\xe9", "café"}, "Shift_JIS": {"a\x94\x4c", "a猫"}, "utf-16le": {"\x2b\x73", "猫"}, "utf8": {"a\xff", "a\xff"},
	} {
		for _, deliver := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.DataErrReader} {
			decoder, err := Decoder(name)
			if err != nil {
				t.Fatal(err)
			}
			got, err := io.ReadAll(transform.NewReader(deliver(strings.NewReader(strings.Repeat(pair[0], times))), transform.Chain(decoder, transform.Nop)))
			if err != nil || string(got) != strings.Repeat(pair[1], times) {
				t.Errorf("%s: %d bytes, %.20q, %v", name, len(got), got, err)
			}
		}
	}
	if _, err := Decoder("klingon"); err == nil {
		t.Error("an unknown name was taken")
	}
}
