package charset

import (
	"fmt"
	"syscall/js"

	"golang.org/x/text/transform"
)

// Decoder is the browser's own here, which keeps 400 kB of tables out of the worker.
func Decoder(name string) (_ transform.Transformer, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	native := js.Global().Get("TextDecoder").New(name)
	if native.Get("encoding").String() == "utf-8" {
		return transform.Nop, nil
	}
	return &decoder{native: native}, nil
}

type decoder struct {
	transform.NopResetter
	native js.Value
	// decoded is what has not yet found room.
	decoded []byte
}

func (d *decoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	bytes := js.Global().Get("Uint8Array").New(len(src))
	read = js.CopyBytesToJS(bytes, src)
	d.decoded = append(d.decoded, d.native.Call("decode", bytes, map[string]any{"stream": !atEOF}).String()...)
	written = copy(dst, d.decoded)
	if d.decoded = d.decoded[written:]; len(d.decoded) > 0 {
		err = transform.ErrShortDst
	}
	return written, read, err
}
