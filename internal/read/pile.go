package read

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// pile collects documents until there are too many to hold, and from then on only counts them.
type pile struct {
	options   *Options
	file      string
	documents [][]corpus.Entry
	// block is carved up among documents, which spares the allocator many small requests.
	block           []corpus.Entry
	count, nonzeros int
	spilled         bool
}

func (r *reading) newPile(in *input) *pile { return &pile{options: &r.options, file: in.Name} }

// add keeps a copy of the entries, with room for a few more.
func (p *pile) add(entries []corpus.Entry, room int) error {
	p.count++
	p.nonzeros += len(entries)
	if err := p.options.admit(p.file, p.nonzeros); err != nil {
		return err
	}
	if p.spilled = p.options.StreamAbove > 0 && p.nonzeros > p.options.StreamAbove; p.spilled {
		p.documents, p.block = nil, nil
		return nil
	}
	size := len(entries) + room
	if size > len(p.block) {
		p.block = make([]corpus.Entry, max(size, min(p.nonzeros, 1<<17)))
	}
	p.documents = append(p.documents, append(p.block[:0:size], entries...))
	p.block = p.block[size:]
	return nil
}

func (o *Options) admit(file string, nonzeros int) error {
	if o.MaxNonzeros > 0 && nonzeros > o.MaxNonzeros {
		return refuse(file, 0, 0, "there are more than %s nonzero counts, which is the limit here. The command line has none", say.Number(o.MaxNonzeros))
	}
	return nil
}

// scanner visits a file's documents in order. It may reuse the entries.
type scanner func(visit func([]corpus.Entry) error) error

// deliver hands the first n documents to the result, each through finish: from the pile or, if that has
// spilled, as a stream that scans the file again.
func (r *reading) deliver(p *pile, n int, scan scanner, finish func(d int, entries []corpus.Entry) []corpus.Entry) {
	if r.Documents = n; !p.spilled {
		r.Corpus.Documents = p.documents[:n]
		for d, entries := range r.Corpus.Documents {
			r.Corpus.Documents[d] = finish(d, entries)
		}
		return
	}
	r.Stream = replay(n, len(r.Corpus.Words), scan, finish)
}

var errChanged = errors.New("the file changed while it was being read")

func replay(n, words int, scan scanner, finish func(int, []corpus.Entry) []corpus.Entry) iter.Seq2[[]corpus.Entry, error] {
	return func(yield func([]corpus.Entry, error) bool) {
		d, stopped := 0, false
		err := scan(func(entries []corpus.Entry) error {
			if d == n {
				return errEnough
			}
			entries = finish(d, slices.Clone(entries))
			if d++; len(entries) > 0 && (entries[0].Word < 0 || int(entries[len(entries)-1].Word) >= words) {
				return errChanged
			}
			if stopped = !yield(entries, nil); stopped {
				return errEnough
			}
			return nil
		})
		if err == nil && d < n && !stopped {
			err = errChanged
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

func byWord(a, b corpus.Entry) int { return cmp.Compare(a.Word, b.Word) }

// merge sorts a document's entries, adds up those of one word and drops zeros. It counts the repeats,
// and fails if a sum passes the limit.
func merge(entries []corpus.Entry) (merged []corpus.Entry, repeats int, ok bool) {
	slices.SortFunc(entries, byWord)
	merged = entries[:0]
	for _, e := range entries {
		if last := len(merged) - 1; last >= 0 && merged[last].Word == e.Word {
			repeats++
			if merged[last].Count += e.Count; merged[last].Count > corpus.MaxCount {
				return nil, repeats, false
			}
		} else if e.Count > 0 {
			merged = append(merged, e)
		}
	}
	return merged, repeats, true
}

func sumTooLarge(file string, line int) error {
	return refuse(file, line, 0, "one word's counts in one document add up to more than %s, which is the limit", say.Number(corpus.MaxCount))
}

func (r *reading) noteRepeats(repeats int) {
	if repeats > 0 {
		r.notice("A document and word were listed again %s; their counts were added up.", say.Count(repeats, "time"))
	}
}

func tooManyWords(file string, line int) error {
	return refuse(file, line, 0, "the vocabulary has more than %s words, which is the limit", say.Number(maxWords))
}

// mergeAll puts every document's entries in order.
func (r *reading) mergeAll(in *input, noteRepeats bool) error {
	total := 0
	for d, entries := range r.Corpus.Documents {
		merged, repeats, ok := merge(entries)
		if !ok {
			return sumTooLarge(in.Name, 0)
		}
		r.Corpus.Documents[d], total = merged, total+repeats
	}
	if noteRepeats {
		r.noteRepeats(total)
	}
	return nil
}
