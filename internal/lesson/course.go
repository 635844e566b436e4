// Package lesson is the Learn tab. A lesson is a function from the page's address to prose, controls and pictures,
// so a link holds its whole state. docs/teaching.md is the teacher's guide.
package lesson

import (
	"context"
	"net/url"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
)

// Course keeps the slow lessons' latest fits, so that their other controls act at once. Its zero value is ready.
type Course struct {
	race       *race
	federalist federalist
}

// Show works out a lesson. The files are the Federalist sample's, or nil if they were given before or are not needed.
func (c *Course) Show(ctx context.Context, query protocol.LessonQuery, files []read.File) (protocol.LessonView, error) {
	values, err := url.ParseQuery(strings.TrimPrefix(query.Address, "#"))
	p := &page{values: values, width: float64(min(max(query.Width, 200), 1400))}
	if err != nil {
		p.Notices = append(p.Notices, "Part of the link could not be read, so its settings have their defaults.")
	}
	if err = nil; files != nil {
		c.federalist.files = files
	}
	switch p.Number = p.integer("lesson", 1, 1, len(protocol.LessonTitles)); p.Number {
	case 1:
		err = story(p)
	case 2:
		priors(p)
	case 3:
		err = evidence(p)
	case 4:
		byHand(p)
	case 5:
		err = c.recovery(ctx, p)
	case 6:
		err = c.federalist.show(ctx, p)
	}
	return p.LessonView, err
}
