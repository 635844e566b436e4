package read

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// parts is what each file is for. Either corpus or texts is set.
type parts struct {
	corpus *input
	texts  []*input
	// companions are the other files. A reader takes out those that it uses.
	companions []*input
}

func (p *parts) name() string {
	switch {
	case p.corpus != nil:
		return p.corpus.Name
	case len(p.texts) == 1:
		return p.texts[0].Name
	}
	return ""
}

// theTexts, as Options.Corpus, chooses the text files over a table beside them.
const theTexts = "texts"

// How sure it is that a file is a corpus, rather than a companion.
const (
	never = iota
	possibly
	probably
	surely
)

func (r *reading) claim(in *input) int {
	switch {
	case in.Metadata:
		return never
	case in.kind == kindPairs || in.kind == kindTriplets || in.counts != nil:
		return surely
	case in.table != nil:
		return in.table.claim()
	case in.kind == kindJSON && !isList(in.items):
		return probably
	}
	return never
}

// cast decides which files are the corpus.
func (r *reading) cast() (*parts, error) {
	var texts, best []*input
	strongest := possibly
	for _, in := range r.inputs {
		switch claim := r.claim(in); {
		case in.Metadata:
		case r.isText(in):
			texts = append(texts, in)
		case named(in, r.options.Corpus):
			return r.around(in, nil), nil
		case claim > strongest:
			best, strongest = []*input{in}, claim
		case claim == strongest:
			best = append(best, in)
		}
	}
	if r.options.Corpus != "" && r.options.Corpus != theTexts {
		return nil, refuse("", 0, 0, "none of the tables is named %s", say.Quote(r.options.Corpus)).ask()
	}
	prose := 0 // beside a matrix, a text file may be a list of titles
	for _, in := range texts {
		if in.kind != kindList && (len(best) == 0 || best[0].kind == kindTable || best[0].kind == kindJSON) {
			prose++
		}
	}
	switch {
	case len(texts) > 0 && (len(best) == 0 || r.options.Corpus == theTexts || strongest < surely && r.describesTexts(best[0].table, prose)):
		return r.around(nil, texts), nil
	case len(best) == 0:
		if in := r.inputs[0]; !in.Metadata && in.kind == kindJSON {
			return r.around(in, nil), nil
		} else if !in.Metadata {
			return r.around(nil, r.inputs[:1]), nil
		}
		return nil, refuse(r.inputs[0].Name, 0, 0, "there is metadata but no corpus")
	case strongest == possibly:
		return r.around(slices.MaxFunc(best, func(a, b *input) int { return cmp.Compare(a.table.bulk(), b.table.bulk()) }), nil), nil
	case len(best) == 1 && prose <= 2:
		return r.around(best[0], nil), nil
	}
	var answers []Answer
	if prose > 2 {
		answers = append(answers, Answer{"The " + say.Count(len(texts), "text file"), "corpus", theTexts})
	}
	for _, in := range best {
		answers = append(answers, Answer{path.Base(in.Name), "corpus", in.Name})
	}
	return nil, refuse("", 0, 0, "these files hold more than one corpus. Which is to be read?").ask(answers...)
}

// describesTexts says whether a table is the metadata of the text files beside it, rather than a corpus with its notes.
func (r *reading) describesTexts(t *table, prose int) bool {
	if t == nil {
		return false
	}
	numbers, _ := t.census()
	return r.mentionsFiles(t) || t.claim() == possibly &&
		(prose > 1 || prose == 1 && numbers < 3 && !slices.ContainsFunc(t.profiles, profile.isProse) && t.longRoles(t.markedRoles()) == nil)
}

// isText says whether a file could be one text among others.
func (r *reading) isText(in *input) bool {
	switch in.kind {
	case kindProse, kindEmpty, kindList:
		return !in.namedAsStopList() || in.kind == kindProse && len(in.head) > 0 && strings.ContainsAny(in.head[0], ".!?")
	case kindTable: // a letter whose lines happen to hold as many commas each
		numbers, _ := in.table.census()
		return in.namedAsText() && in.table.claim() == possibly && !r.mentionsFiles(in.table) && slices.ContainsFunc(r.inputs, func(other *input) bool {
			return other != in && other.namedAsText() && (other.kind == kindProse || other.kind == kindTable && numbers == 0 && other.table.claim() == possibly)
		})
	}
	return false
}

// mentionsFiles says whether the table's rows name the other files.
func (r *reading) mentionsFiles(t *table) bool {
	keys, mentions := map[string]bool{}, 0
	for _, in := range r.inputs {
		keys[looseKey(in.Name)] = in != t.in
	}
	for _, row := range t.sample {
		mentions += btoi(slices.ContainsFunc(row.cells, func(cell string) bool { return len(cell) < 500 && keys[looseKey(cell)] }))
	}
	return mentions >= 2 || mentions == 1 && len(t.sample) == 1
}

// around returns the parts with every other file as a companion. One bare list of words beside prose is a stop list.
func (r *reading) around(corpus *input, texts []*input) *parts {
	isStopList := func(in *input) bool {
		return in.kind == kindList && !in.Enclosed && len(in.head) >= 3 && share(in.head, func(line string) bool { return len(strings.Fields(line)) <= 1 && !strings.Contains(line, ",") }) == 1
	}
	if others := slices.DeleteFunc(slices.Clone(texts), isStopList); len(others) == len(texts)-1 && len(others) > 0 {
		texts = others
	}
	used := map[*input]bool{corpus: true}
	for _, in := range texts {
		used[in] = true
	}
	return &parts{corpus, texts, slices.DeleteFunc(slices.Clone(r.inputs), func(in *input) bool { return used[in] })}
}
