package read

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/topoi-lda/topoi/internal/charset"
	"github.com/topoi-lda/topoi/internal/say"
)

const binaryCause = "this is a binary file" + notText + " (or it is UTF-16 with no byte-order mark, which needs the encoding utf-16le)"

// errEnough ends a scan early, without an error.
var errEnough = errors.New("enough")

func (o *Options) encodingName() string { return cmp.Or(o.Encoding, "utf-8") }

// withText hands the file to use as UTF-8 whose lines end in a line feed.
func (r *reading) withText(in *input, use func(io.Reader) error) error {
	decoder, err := charset.Decoder(r.options.encodingName())
	if err != nil {
		return err
	}
	source, err := in.Open()
	if err != nil {
		return damaged(in.Name, err)
	}
	defer release(source)
	decoded := transform.NewReader(source, transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator))
	if err := use(&lineGuard{ctx: r.ctx, source: decoded, name: in.Name, line: 1, amongOthers: len(r.inputs) > 1}); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

// lineGuard evens out line endings, and knows the line on which a file goes wrong.
type lineGuard struct {
	ctx                      context.Context
	source                   io.Reader
	name                     string
	line, length             int
	afterReturn, amongOthers bool
}

func (g *lineGuard) Read(p []byte) (int, error) {
	n, err := g.source.Read(p)
	chunk := g.withoutReturns(p[:n])
	if at := bytes.IndexByte(chunk, 0); at >= 0 {
		return 0, refuse(g.name, g.line+bytes.Count(chunk[:at], []byte{'\n'}), 0, "there is a NUL byte here, which text never holds. Remove it, or save the file again as UTF-8")
	}
	if last := bytes.LastIndexByte(chunk, '\n'); last >= 0 {
		g.line, g.length = g.line+bytes.Count(chunk, []byte{'\n'}), len(chunk)-last-1
	} else {
		g.length += len(chunk)
	}
	switch {
	case g.ctx.Err() != nil:
		return 0, g.ctx.Err()
	case g.length > maxLine:
		return 0, refuse(g.name, g.line, 0, "the line is longer than %s, which is the limit", say.Bytes(maxLine))
	case errors.Is(err, encoding.ErrInvalidUTF8):
		caution := ""
		if g.amongOthers {
			caution = " The answer holds for all the files, so if the others are UTF-8, save this one again as UTF-8 instead."
		}
		return 0, refuse(g.name, g.line, 0, "this is not UTF-8.%s Which encoding is it?", caution).ask(
			Answer{"Western European, as Excel saves it on Windows", "encoding", "windows-1252"},
			Answer{"Western European, from an old Mac", "encoding", "macintosh"},
			Answer{"Central European", "encoding", "windows-1250"},
			Answer{"Cyrillic", "encoding", "windows-1251"},
			Answer{"Simplified Chinese", "encoding", "gbk"},
			Answer{"Japanese", "encoding", "shift_jis"})
	case err != nil && !errors.Is(err, io.EOF):
		return 0, damaged(g.name, err)
	}
	return len(chunk), err
}

func (g *lineGuard) withoutReturns(chunk []byte) []byte {
	if !g.afterReturn && bytes.IndexByte(chunk, '\r') < 0 {
		return chunk
	}
	kept := chunk[:0]
	for _, b := range chunk {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !g.afterReturn:
			kept = append(kept, b)
		}
		g.afterReturn = b == '\r'
	}
	return kept
}

// lines visits each line of a file with its number. A line that a read error cuts short is not visited.
func (r *reading) lines(in *input, visit func(number int, line string) error) error {
	return r.withText(in, func(source io.Reader) error {
		buffered := bufio.NewReader(source)
		for number := 1; ; number++ {
			line, err := buffered.ReadString('\n')
			if errors.Is(err, io.EOF) && line == "" {
				return nil
			} else if err != nil && !errors.Is(err, io.EOF) {
				return err
			}
			if err := visit(number, strings.TrimSuffix(line, "\n")); err != nil {
				return err
			}
		}
	})
}

func (r *reading) wholeText(in *input) (string, error) {
	if err := r.hold(in); err != nil {
		return "", err
	}
	var text strings.Builder
	err := r.withText(in, func(source io.Reader) error {
		_, err := io.CopyBuffer(&text, source, make([]byte, 4096))
		return err
	})
	return text.String(), err
}
