package lesson

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// priorStops are where a prior's slider can stand. A link may name any value between the ends.
var priorStops = []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10, 20, 50, 100}

func (p *page) reject(name, wanted string) {
	p.Notices = append(p.Notices, say.Quote(p.values.Get(name))+" will not do for "+name+", which takes "+wanted+". Its default is used.")
}

func (p *page) integer(name string, fallback, least, most int) int {
	n, err := strconv.Atoi(strings.TrimSpace(p.values.Get(name)))
	if err == nil && n >= least && n <= most {
		return n
	}
	if p.values.Get(name) != "" {
		p.reject(name, "a whole number from "+say.Number(least)+" to "+say.Number(most))
	}
	return fallback
}

func (p *page) oneOf(name, fallback string, options []string) string {
	if value := p.values.Get(name); slices.Contains(options, value) {
		return value
	} else if value != "" {
		p.reject(name, "one of "+say.Some(options))
	}
	return fallback
}

func (p *page) add(control protocol.Control) {
	p.block().Controls = append(p.block().Controls, control)
}

// whole adds a control for a whole number, and returns its value.
func (p *page) whole(kind protocol.ControlKind, name, label string, fallback, least, most int) int {
	n := p.integer(name, fallback, least, most)
	p.add(protocol.Control{Kind: kind, Name: name, Label: label, Value: strconv.Itoa(n), Least: least, Most: most})
	return n
}

func (p *page) choice(kind protocol.ControlKind, name, label, fallback string, options ...string) string {
	value := p.oneOf(name, fallback, options)
	p.add(protocol.Control{Kind: kind, Name: name, Label: label, Value: value, Options: options})
	return value
}

func (p *page) prior(name, label string, fallback float64) float64 {
	value, err := strconv.ParseFloat(p.values.Get(name), 64)
	if err != nil || !(value >= priorStops[0] && value <= slices.Max(priorStops)) {
		if value = fallback; p.values.Get(name) != "" {
			p.reject(name, "a number from 0.01 to 100")
		}
	}
	control := protocol.Control{Kind: protocol.Slider, Name: name, Label: label, Value: plainNumber(value)}
	for _, stop := range slices.Compact(slices.Sorted(slices.Values(append([]float64{value}, priorStops...)))) {
		control.Options = append(control.Options, plainNumber(stop))
	}
	p.add(control)
	return value
}

func plainNumber(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// seed gives each picture a stream of its own, so that one control does not reshuffle another's picture.
type seed uint64

func (s seed) stream(n uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(s), n)) }

func (p *page) seed(fallback int) seed {
	return seed(p.whole(protocol.Seed, "seed", "Seed", fallback, 0, 1_000_000))
}

// table adds a control for rows of whole numbers, typed with new lines or slashes between the rows.
// What was typed stays in the control even if it is refused, so that it can be put right.
func (p *page) table(kind protocol.ControlKind, name, label, fallback, wanted string, valid func([][]int) bool) [][]int {
	typed := fallback
	if p.values.Get(name) != "" {
		typed = say.Clip(p.values.Get(name), 1000)
	}
	p.add(protocol.Control{Kind: kind, Name: name, Label: label, Value: typed})
	rows := parseRows(typed)
	if rows == nil || !valid(rows) {
		p.reject(name, wanted)
		return parseRows(fallback)
	}
	return rows
}

func parseRows(text string) (rows [][]int) {
	among := func(separators string) func(rune) bool {
		return func(r rune) bool { return strings.ContainsRune(separators, r) }
	}
	for line := range strings.FieldsFuncSeq(text, among("\n\r/;|")) {
		var row []int
		for field := range strings.FieldsFuncSeq(line, among(" ,\t")) {
			n, err := strconv.Atoi(field)
			if err != nil {
				return nil
			}
			row = append(row, n)
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

func within(rows [][]int, least, most int) bool {
	all := slices.Concat(rows...)
	return slices.Min(all) >= least && slices.Max(all) <= most
}
