package read

import (
	"math"
	"strings"

	"github.com/topoi-lda/topoi/internal/text"
)

// profile sums up the cells of a column.
type profile struct {
	blanks, numbers, missing, texts int
	words, fractions                int
	least, most, sum                float64
}

func (p *profile) add(cell string, decimal byte) {
	switch value, holds := parseNumber(cell, decimal); holds {
	case isBlank:
		p.blanks++
	case isMissing:
		p.missing++
	case isText:
		p.texts++
		p.words += text.Length(cell[:min(len(cell), 4096)])
	default:
		if p.numbers++; p.numbers == 1 {
			p.least = value
		}
		p.fractions += btoi(value != math.Trunc(value))
		p.least, p.most, p.sum = min(p.least, value), max(p.most, value), p.sum+value
	}
}

func profileOf(cells []string, decimal byte) (p profile) {
	for _, cell := range cells {
		p.add(cell, decimal)
	}
	return p
}

func (p profile) isEmpty() bool { return p.numbers+p.missing+p.texts == 0 }

func (p profile) isText() bool { return p.texts > p.numbers }

func (p profile) isProse() bool { return p.isText() && p.meanWords() >= 3 }

func (p profile) meanWords() float64 { return float64(p.words) / float64(max(p.texts, 1)) }

func (t *table) sampled(c int) []string {
	var cells []string
	for _, row := range t.sample {
		if c < len(row.cells) {
			cells = append(cells, strings.TrimSpace(row.cells[c]))
		}
	}
	return cells
}

// profile sums up each column of the sample, without the rows that are notes or repeat the header.
func (t *table) profile() {
	t.profiles = make([]profile, len(t.header))
	for _, row := range t.sample {
		if (filled(row.cells) > 1 || len(t.header) <= 2 || t.complete) && !t.repeatsHeader(row.cells) {
			for c, cell := range row.cells[:min(len(row.cells), len(t.header))] {
				t.profiles[c].add(cell, t.decimal)
			}
		}
	}
}
