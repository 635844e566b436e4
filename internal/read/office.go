package read

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

const workbookPart, documentPart = "xl/workbook.xml", "word/document.xml"

// element is an XML start tag.
type element xml.StartElement

func (e element) attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// walker has the handlers for one part of an Office file. Each may be nil.
type walker struct {
	start func(name string, tag element)
	// text is given the character data of an element, with that element's name.
	text func(name string, data []byte)
	end  func(name string) error
}

// walk streams a part's XML through the handlers. A part that is absent has none.
func (r *reading) walk(in *input, part string, w walker) error {
	member := memberOf(in.archive, part)
	if member == nil {
		return nil
	}
	source, err := member.Open()
	if err != nil {
		return damaged(in.Name, err)
	}
	defer release(source)
	decoder, current := xml.NewDecoder(source), ""
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return damaged(in.Name, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if current = token.Name.Local; current == "rPh" || current == "Fallback" { // both repeat text that stands elsewhere
				err = decoder.Skip()
			} else if w.start != nil {
				w.start(current, element(token))
			}
		case xml.CharData:
			if w.text != nil {
				w.text(current, token)
			}
		case xml.EndElement:
			if current, err = "", r.ctx.Err(); err == nil && w.end != nil {
				err = w.end(token.Name.Local)
			}
		}
		if err != nil {
			return err
		}
	}
}

// wordText returns the text of a Word document, with a blank line after each paragraph.
func (r *reading) wordText(in *input) (string, error) {
	var text strings.Builder
	err := r.walk(in, documentPart, walker{
		text: func(name string, data []byte) {
			if name == "t" {
				text.Write(data)
			}
		},
		end: func(name string) error {
			text.WriteString(map[string]string{"p": "\n\n", "br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}[name])
			return nil
		},
	})
	return text.String(), err
}
