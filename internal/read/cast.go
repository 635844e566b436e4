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

func named(in *input, name string) bool { return name == in.Name || name == path.Base(in.Name) }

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

// readCompanions uses the files that the corpus's reader has left: lists of names, metadata and stop lists.
func (r *reading) readCompanions(parts *parts) error {
	var tables []*table
	for _, in := range parts.companions {
		var err error
		switch {
		case in.Metadata && in.kind == kindEmpty:
			err = refuse(in.Name, 0, 0, "the file is empty")
		case in.namedAsStopList() && !in.Metadata:
			err = r.addStopList(in)
		case in.table != nil && (in.Metadata || r.options.Corpus == "" || in.table.claim() < surely):
			tables = append(tables, in.table)
		case in.Metadata && in.archive != nil:
			err = refuse(in.Name, 0, 0, "this is a Word document, not a table of metadata")
		case in.Metadata:
			in.table, err = r.openWith(in, ',')
			tables = append(tables, in.table)
		case in.kind == kindList || in.items != nil:
			err = r.useList(in, &tables)
		default:
			r.notice("%s was not used: it is not a vocabulary, names, metadata or a stop list for this corpus.", say.Quote(path.Base(in.Name)))
		}
		if err != nil {
			return err
		}
	}
	for _, t := range tables {
		if err := r.join(t); err != nil {
			return err
		}
	}
	return nil
}

// useList takes a list for the documents' names, for one column of metadata, or else for a stop list.
func (r *reading) useList(in *input, tables *[]*table) error {
	items, err := r.readList(in)
	if err != nil {
		return err
	}
	vocabulary := map[string]bool{}
	for _, word := range r.Corpus.Words {
		vocabulary[strings.ToLower(word)] = true
	}
	known := share(items, func(item string) bool { return vocabulary[strings.ToLower(item)] })
	switch {
	case r.Corpus.Texts == nil && known*float64(len(items)) > float64(len(vocabulary))-0.5:
		r.notice("%s was not used: the table already has these words.", say.Quote(path.Base(in.Name)))
	case len(items) == r.Documents && r.Corpus.Names == nil && r.Corpus.Texts == nil && known < 0.5 && distinct(items) == len(items):
		r.Corpus.Names = items
		r.notice("The documents' names were taken from %s.", say.Quote(path.Base(in.Name)))
	case len(items) == r.Documents+1 && known < 0.5 && in.kind == kindList && (distinct(items) < len(items) || in.namedAsTable()):
		t, err := r.openWith(in, ',')
		*tables = append(*tables, t)
		return err
	default:
		return r.addStopList(in)
	}
	return nil
}

func (r *reading) addStopList(in *input) error {
	words, err := r.stopWords(in)
	r.options.Text.StopWords = slices.Concat(r.options.Text.StopWords, words)
	r.notice("%s was used as a stop list.", say.Quote(path.Base(in.Name)))
	if err == nil && r.Stream != nil {
		return refuse(in.Name, 0, 0, "a corpus that is streamed cannot take a stop list as a companion; give it with --stop-words")
	}
	return err
}

func distinct(items []string) int { return len(slices.Compact(slices.Sorted(slices.Values(items)))) }
