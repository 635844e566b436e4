package main

import (
	"strconv"
	"strings"
)

// writer writes one kernel, for a whole row of the given length or, if looped, for blocks of that length.
type writer struct {
	out *strings.Builder
	kernel
	vectors int
	looped  bool
	// nonzero replaces $ in the names of the variables that belong to one nonzero.
	nonzero string
}

func (w writer) line(text string) {
	if text != "" {
		w.out.WriteString(strings.ReplaceAll(text, "$", w.nonzero) + "\n")
	}
}

// each writes the text once for each vector, with # as its number and @ as its index in the row.
func (w writer) each(text string) {
	for i := range w.vectors {
		number := strconv.Itoa(i)
		index := number
		if w.looped {
			index = "j+" + number
		}
		w.line(strings.NewReplacer("#", number, "@", index).Replace(text))
	}
}

func (w writer) function(suffix string) {
	w.line("\nfunc " + w.name + suffix + "(p *Pass) {")
	w.line("doc, words, counts := base(p.DocWeights), base(p.WordWeights), base(p.DocCounts)")
	w.line("entries, i, n := unsafe.Pointer(unsafe.SliceData(p.Entries)), 0, len(p.Entries)")
	w.line(w.setup)
	if w.looped {
		w.line("vectors, scratch := len(p.DocWeights)/width, base(p.Scratch)\nclear(p.DocCounts)")
	} else {
		// A row in variables costs no address arithmetic, even where the compiler has to keep it on the stack.
		w.line("const vectors = " + strconv.Itoa(w.vectors))
		for _, row := range w.constantRows {
			w.each(row + "# := load(" + row + ", #)")
		}
		w.each("var count# vec")
	}
	if !w.looped && w.vectors <= maxPaired {
		w.loop("for ; i+1 < n; i += 2 {", "A", "B")
		w.loop("if i < n {", "")
	} else {
		w.loop("for ; i < n; i++ {", "")
	}
	if !w.looped {
		w.each("store(counts, #, count#)")
	}
	w.line("leave()\n}")
}

func (w writer) loop(head string, nonzeros ...string) {
	w.line(head)
	for offset := range nonzeros {
		w.nonzero = nonzeros[offset]
		w.line("index$ := i + " + strconv.Itoa(offset) + "\ne$ := entryAt(entries, index$)")
		w.line("at$ := int(e$.Word) * vectors * vectorBytes\nword$, mass$ := unsafe.Add(words, at$), splatCount(e$.Count)")
	}
	for _, s := range w.stages {
		for _, w.nonzero = range nonzeros {
			w.stage(s)
		}
	}
	w.line("}")
}

func (w writer) stage(s stage) {
	w.line(s.before)
	if w.looped {
		w.loopedWalk(s)
	} else {
		w.straightWalk(s)
	}
	w.line(s.after)
}

func (w writer) straightWalk(s stage) {
	for _, row := range w.constantRows {
		s.body = strings.ReplaceAll(s.body, "load("+row+", @)", row+"#")
	}
	if s.deposits != "" {
		s.body += "\ncount# = count#.Add(" + s.deposits + "#)"
	}
	if w.each(s.body); s.sum != "" {
		w.line(s.sum + " := spread(" + tree(s.makes, 0, w.vectors) + ")")
	}
}

// loopedWalk hands each stage's row to the next through the scratch space.
func (w writer) loopedWalk(s stage) {
	if s.sum != "" {
		w.line("var " + s.sum + " vec")
		s.body += "\nstore(scratch, @, " + s.makes + "#)"
	}
	if s.reads != "" {
		s.body = s.reads + "# := load(scratch, @)\n" + s.body
	}
	if s.deposits != "" {
		s.body += "\nstore(counts, @, load(counts, @).Add(" + s.deposits + "#))"
	}
	w.line("for j := 0; j < vectors; j += blockVectors {")
	if w.each(s.body); s.sum == "" {
		w.line("}")
		return
	}
	w.line(s.sum + " = " + s.sum + ".Add(" + tree(s.makes, 0, w.vectors) + ")\n}\n" + s.sum + " = spread(" + s.sum + ")")
}

// tree sums numbered variables pairwise, which shortens the chain of dependent additions.
func tree(name string, from, to int) string {
	if to-from == 1 {
		return name + strconv.Itoa(from)
	}
	middle := (from + to + 1) / 2
	return tree(name, from, middle) + ".Add(" + tree(name, middle, to) + ")"
}
