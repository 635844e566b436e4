package read

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/cell"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Matrix Market and UCI bag-of-words both give their size, then a line for each count: row, column, count.

func isMatrixMarket(line string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(line[:min(len(line), 40)])), "%%matrixmarket")
}

func isUCI(lines []string) bool {
	return len(lines) > 3 && share(lines[:3], wholeNumber.MatchString) == 1 && tripletLine.MatchString(lines[3])
}

// errUnordered ends a scan that expected the documents in order.
var errUnordered = errors.New("documents are out of order")

type tripletFile struct {
	*reading
	in                      *input
	dense, pattern, mirrors bool
	transposed              bool
	// size is rows, columns and entries, and ends on sizeLine.
	size              []int
	sizeLine, repeats int
	mostWord          int
}

func (f *tripletFile) readSize() error {
	wanted := 3
	for i, line := range f.in.head {
		if lower := strings.ToLower(line); isMatrixMarket(line) {
			f.Layout = "Matrix Market"
			f.dense, f.pattern, f.mirrors = strings.Contains(lower, "array"), strings.Contains(lower, "pattern"), strings.Contains(lower, "symmetric")
			wanted -= btoi(f.dense)
		}
		if strings.HasPrefix(strings.TrimSpace(line), "%") || isComment(line) {
			continue
		}
		for field := range strings.FieldsSeq(line) {
			number, err := strconv.Atoi(field)
			if err != nil || number < 0 {
				return refuse(f.in.Name, i+1, 0, "expected the size of the matrix, not %s", say.Quote(field))
			}
			f.size = append(f.size, number)
		}
		if f.sizeLine = i + 1; len(f.size) == wanted && f.size[0] > 0 && f.size[1] > 0 {
			if f.dense {
				f.size = append(f.size, -1)
			}
			return nil
		}
	}
	return refuse(f.in.Name, f.sizeLine, 0, "expected the numbers of rows, columns and counts at the top of the file")
}

// scan visits each count, with its document and word numbered from 0.
func (f *tripletFile) scan(visit func(line, document int, entry corpus.Entry) error) error {
	read, next := 0, [2]int{1, 1}
	err := f.lines(f.in, func(number int, line string) error {
		if number <= f.sizeLine || blank(line) || line[0] == '%' || isComment(line) {
			return nil
		}
		place, count, err := f.parse(number, line, next)
		if err != nil {
			return err
		}
		if next[0]++; next[0] > f.size[0] { // a dense file runs down each column, a symmetric one from the diagonal
			next = [2]int{max(1, (next[1]+1)*btoi(f.mirrors)), next[1] + 1}
		}
		read++
		document, word := place[btoi(f.transposed)]-1, place[btoi(!f.transposed)]-1
		if f.mostWord = max(f.mostWord, word, document*btoi(f.mirrors)); f.mostWord >= maxWords {
			return tooManyWords(f.in.Name, number)
		}
		if err := visit(number, document, corpus.Entry{Word: int32(word), Count: count}); err != nil || !f.mirrors || word == document {
			return err
		}
		return visit(number, word, corpus.Entry{Word: int32(document), Count: count})
	})
	if err == nil && (f.dense && next[1] <= f.size[1] || !f.dense && read != f.size[2]) && f.ctx.Err() == nil {
		return refuse(f.in.Name, f.sizeLine, 0, "the header announces %s, but the file has %s; is it cut short?",
			say.Count(max(f.size[2], btoi(f.dense)*f.size[0]*f.size[1]), "count"), say.Number(read))
	}
	return err
}

func (f *tripletFile) parse(number int, line string, place [2]int) ([2]int, int32, error) {
	fields, found := [3]string{2: "1"}, 2*btoi(f.dense)
	for field := range strings.FieldsSeq(line) {
		if found < len(fields) {
			fields[found] = field
		}
		found++
	}
	if found != 3-btoi(f.pattern) {
		return place, 0, refuse(f.in.Name, number, 0, "expected a row, a column and a count")
	}
	for i := range place {
		var err error
		if !f.dense {
			place[i], err = strconv.Atoi(fields[i])
		}
		if err != nil || place[i] < 1 || place[i] > f.size[i] {
			return place, 0, refuse(f.in.Name, number, i+1, "id %s is not between 1 and %d, as the header requires", say.Quote(fields[i]), f.size[i])
		}
	}
	count, problem := parseCount(fields[2], '.')
	if problem != nil {
		return place, 0, problem.at(f.in.Name, number, 3)
	}
	return place, count, nil
}

func (f *tripletFile) documentCount() int { return f.size[btoi(f.transposed)] }

// scanInOrder visits each document of a file that lists them one after another.
func (f *tripletFile) scanInOrder(visit func([]corpus.Entry) error) error {
	var entries []corpus.Entry
	current, read, stopped := 0, 0, false
	advance := func(line, document int) error {
		for ; current < document; current++ {
			merged, repeats, ok := merge(entries)
			if f.repeats, entries = f.repeats+repeats, entries[:0]; !ok {
				return sumTooLarge(f.in.Name, line)
			}
			if err := visit(merged); err != nil {
				stopped = true
				return err
			}
		}
		return nil
	}
	err := f.scan(func(line, document int, entry corpus.Entry) error {
		if read++; document < current || document > read+maxSkippedIDs {
			return errUnordered
		}
		err := advance(line, document)
		entries = append(entries, entry)
		return err
	})
	if stopped {
		return errEnough
	}
	if err == nil {
		err = checkIDs(f.in, f.sizeLine, f.documentCount(), read, "document")
	}
	if err != nil {
		return err
	}
	return advance(0, f.documentCount())
}

// gather reads a file in any order into memory.
func (f *tripletFile) gather() error {
	documents, read := map[int][]corpus.Entry{}, 0
	err := f.scan(func(_, document int, entry corpus.Entry) error {
		if read++; entry.Count > 0 {
			documents[document] = append(documents[document], entry)
		}
		return f.options.admit(f.in.Name, read)
	})
	if err == nil {
		err = checkIDs(f.in, f.sizeLine, f.documentCount(), read, "document")
	}
	if err != nil {
		return err
	}
	f.Corpus.Documents = make([][]corpus.Entry, f.documentCount())
	for d, entries := range documents {
		f.Corpus.Documents[d] = entries
	}
	return f.mergeAll(f.in, true)
}

// orient finds the vocabulary, and from its length whether the documents are the rows or the columns.
func (f *tripletFile) orient(parts *parts) (*list, error) {
	rows, columns := f.size[0], f.size[1]
	fixed := f.options.Documents != "" || f.Layout != "Matrix Market" || slices.Contains(f.in.head, cell.RowsAreDocuments)
	f.transposed = f.options.Documents == "columns"
	vocabulary, err := f.takeVocabulary(parts, f.documentCount(), f.size[btoi(!f.transposed)])
	switch {
	case vocabulary == nil && !fixed:
		f.notice("The rows were taken to be the documents.")
		fallthrough
	case vocabulary == nil:
		return nil, err
	case !fixed && rows == columns:
		return nil, refuse(f.in.Name, f.sizeLine, 0, "the matrix is square. Are the documents its rows or its columns?").ask(
			Answer{"Each row is a document", "documents", "rows"}, Answer{"Each column is a document", "documents", "columns"})
	case !fixed && vocabulary.fit(columns) == nil && vocabulary.fit(rows) != nil:
		f.transposed = true
		f.notice("The vocabulary matches the rows, so the columns are the documents.")
	}
	words := f.size[btoi(!f.transposed)]
	if exact := vocabulary.fit(words); exact != nil {
		return exact, nil
	}
	if len(vocabulary.items) < words {
		return nil, vocabulary.tooShort(f.in, f.sizeLine, words, 1)
	}
	f.notice("The vocabulary has %s, but the matrix only %s: the last ones were taken to be unused.", say.Count(len(vocabulary.items), "word"), say.Number(words))
	return vocabulary, nil
}

func (r *reading) readTriplets(in *input, parts *parts) error {
	r.Layout, r.Corpus = "UCI bag of words", &corpus.Corpus{}
	f := &tripletFile{reading: r, in: in}
	if err := f.readSize(); err != nil {
		return err
	}
	if f.mirrors && f.size[0] != f.size[1] {
		return refuse(in.Name, f.sizeLine, 0, "a symmetric matrix must be square")
	}
	vocabulary, err := f.orient(parts)
	if err != nil {
		return err
	}
	if f.size[btoi(!f.transposed)] > maxWords {
		return tooManyWords(in.Name, f.sizeLine)
	}
	documents := r.newPile(in)
	var full error
	err = f.scanInOrder(func(entries []corpus.Entry) error {
		full = documents.add(entries, 0)
		return full
	})
	ordered := !errors.Is(err, errUnordered)
	if !ordered {
		err = f.gather()
	}
	if err := cmp.Or(full, err); err != nil {
		return err
	}
	if vocabulary == nil {
		if err := checkIDs(in, 0, f.mostWord, max(documents.nonzeros, r.Corpus.Nonzeros()), "word"); err != nil {
			return err
		}
	}
	if err := r.useVocabulary(vocabulary, min(f.size[btoi(!f.transposed)], f.mostWord+1+maxSkippedIDs), 1); err != nil {
		return err
	}
	if ordered {
		r.noteRepeats(f.repeats)
		r.deliver(documents, documents.count, f.scanInOrder, func(_ int, entries []corpus.Entry) []corpus.Entry { return entries })
	}
	return r.takeNames(parts, f.documentCount())
}
