//go:build !js

// Package charset finds the decoder of an encoding by its name on the web.
package charset

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder turns the named encoding into UTF-8. It passes UTF-8 through, so that bad bytes can be reported.
func Decoder(name string) (transform.Transformer, error) {
	chosen, err := htmlindex.Get(name)
	switch {
	case err != nil:
		return nil, err
	case chosen == unicode.UTF8:
		return transform.Nop, nil
	}
	return chosen.NewDecoder(), nil
}
