package read

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// LDA-C and LIBSVM both have a line for each document: a first field, then id:count pairs.
// In LDA-C the first field is the number of pairs, and in LIBSVM a label.

func isPairs(lines []string) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), isComment)
	hasPairs := false
	return share(lines, func(line string) bool {
		if len(line) > 200 { // the start of a line tells enough
			line = line[:max(strings.LastIndexAny(line[:200], " \t"), 0)]
		}
		fits := pairsLine.MatchString(line)
		hasPairs = hasPairs || fits && strings.Contains(line, ":")
		return fits
	}) > 0.7 && hasPairs
}

// isLDAC says whether the first fields count the pairs. In a short LIBSVM file they may by chance, so its name has a say.
func isLDAC(in *input) bool {
	lines := slices.DeleteFunc(slices.Clone(in.head), func(line string) bool { return blank(line) || isComment(line) })
	return !strings.Contains(in.extension(), "svm") && share(lines, func(line string) bool {
		return strings.Fields(line)[0] == strconv.Itoa(strings.Count(line, ":"))
	}) > 0.7
}

// statedFirstID returns the first id that scikit-learn's comment gives, or "".
func statedFirstID(in *input) string {
	for id, word := range []string{"zero", "one"} {
		if slices.Contains(in.head, "# Column indices are "+word+"-based") {
			return strconv.Itoa(id)
		}
	}
	return ""
}

// pairFile scans such a file, and notes what it has seen.
type pairFile struct {
	*reading
	in     *input
	isLDAC bool
	// limit is the first id that is out of range, and beyond says why.
	limit                int
	beyond               func(line, id int) error
	least, most, repeats int
	lineOfMost           int
}

func (f *pairFile) scan(visit func(line int, label string, entries []corpus.Entry) error) error {
	var entries []corpus.Entry
	return f.lines(f.in, func(number int, line string) error {
		if line, _, _ = strings.Cut(line, "#"); blank(line) || isComment(line) {
			return nil
		}
		label, column := "", 0
		entries = entries[:0]
		for field := range strings.FieldsSeq(line) {
			id, count, isPair := strings.Cut(field, ":")
			if column++; column == 1 && !isPair {
				label = field
			} else if id != "qid" {
				entry, err := f.entry(number, column, id, count)
				if err != nil {
					return err
				}
				entries = append(entries, entry)
			}
		}
		if f.isLDAC && label != strconv.Itoa(len(entries)) {
			return refuse(f.in.Name, number, 1, "the line announces %s words but has %d", label, len(entries))
		}
		merged, repeats, ok := merge(entries)
		if f.repeats += repeats; !ok {
			return sumTooLarge(f.in.Name, number)
		}
		return visit(number, label, merged)
	})
}

func (f *pairFile) entry(line, column int, idText, countText string) (corpus.Entry, error) {
	id, err := strconv.Atoi(idText)
	if err != nil || id < 0 || countText == "" {
		return corpus.Entry{}, refuse(f.in.Name, line, column, "expected a word id, a colon and a count")
	}
	if id >= f.limit {
		return corpus.Entry{}, f.beyond(line, id)
	}
	count, ok := smallCount(countText)
	if !ok {
		var problem *Problem
		if count, problem = parseCount(countText, '.'); problem != nil {
			return corpus.Entry{}, problem.at(f.in.Name, line, column)
		}
	}
	if f.least = min(f.least, id); id > f.most {
		f.most, f.lineOfMost = id, line
	}
	return corpus.Entry{Word: int32(id), Count: count}, nil
}

func (r *reading) readPairs(in *input, parts *parts) error {
	f := &pairFile{reading: r, in: in, isLDAC: isLDAC(in), least: math.MaxInt, limit: maxWords}
	f.beyond = func(line, _ int) error { return tooManyWords(in.Name, line) }
	r.Layout, r.Corpus = "LDA-C", &corpus.Corpus{}
	documents := r.newPile(in)
	var labels []string
	if err := f.scan(func(line int, label string, entries []corpus.Entry) error {
		if r.lineOf = append(r.lineOf, line); !f.isLDAC {
			labels = append(labels, strings.Clone(strings.ReplaceAll(label, ",", ", "))) // 1,2 is two labels
		}
		return documents.add(entries, 0)
	}); err != nil {
		return err
	}
	r.noteRepeats(f.repeats)
	vocabulary, err := r.takeVocabulary(parts, documents.count, f.most)
	if err != nil {
		return err
	}
	r.options.FirstID = cmp.Or(r.options.FirstID, statedFirstID(in))
	vocabulary = r.withoutHeading(vocabulary, f.most+btoi(f.least == 0 || f.isLDAC))
	first := 0
	if !f.isLDAC || r.options.FirstID != "" {
		if first, err = r.firstID(in, f.least, f.most, vocabulary); err != nil {
			return err
		}
	}
	if !f.isLDAC {
		if r.Layout = "LIBSVM"; distinct(labels) > 1 && (labels[0] != "0" || !isSequence(labels)) { // Spark's labels only number the documents
			r.addMetadata("label", labels, '.')
		}
	}
	if vocabulary == nil {
		err = checkIDs(in, f.lineOfMost, f.most, documents.nonzeros, "word")
	} else if f.most-first >= len(vocabulary.items) {
		f.limit, f.beyond = len(vocabulary.items)+first, func(line, id int) error {
			problem := vocabulary.tooShort(in, line, id, first)
			if first == 0 && f.least > 0 && f.most == len(vocabulary.items) {
				return problem.offer(Answer{"The ids start at 1", "first-id", "1"})
			}
			return problem
		}
		err = f.scan(func(int, string, []corpus.Entry) error { return nil }) // to find the first line at fault
	}
	if err != nil {
		return err
	}
	if vocabulary != nil && f.most-first+1 < len(vocabulary.items) {
		r.notice("The vocabulary has %s, but the ids reach only the first %s: the rest were taken to be unused.", say.Count(len(vocabulary.items), "word"), say.Number(f.most-first+1))
	}
	if err := r.useVocabulary(vocabulary, max(f.most-first+1, 0), first); err != nil {
		return err
	}
	r.deliver(documents, documents.count, func(visit func([]corpus.Entry) error) error {
		return f.scan(func(_ int, _ string, entries []corpus.Entry) error { return visit(entries) })
	}, func(_ int, entries []corpus.Entry) []corpus.Entry {
		for i := range entries {
			entries[i].Word -= int32(first)
		}
		return entries
	})
	return r.takeNames(parts, documents.count)
}
