package project

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/topoi-lda/topoi/internal/shared/expect"
	"github.com/topoi-lda/topoi/lda/corpus"
)

func saved(t *testing.T, p *Project) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := p.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestRoundTrip(t *testing.T) {
	for name, change := range map[string]func(p *Project){
		"whole":       func(*Project) {},
		"no fit":      func(p *Project) { p.Fits, p.Current, p.Sweep = nil, 0, nil },
		"no corpus":   func(p *Project) { p.Corpus, p.Fits, p.Current = nil, p.Fits[:2], 1 },
		"counts only": func(p *Project) { p.Corpus = &corpus.Corpus{Words: p.Corpus.Words, Documents: p.Corpus.Documents} },
		"extremes": func(p *Project) {
			p.Corpus, p.Fits[0].Model.Options.Seed, p.Fits[0].Labels[0] = new(*p.Corpus), 1<<64-1, "<\"\x00 话题"
			p.Corpus.Documents[0][0].Count, p.Corpus.Documents[11] = corpus.MaxCount, nil
		},
	} {
		p := expect.Must(Read(format1()))
		saved(t, p) // the packed corpus must not outlive a change
		change(p)
		file := saved(t, p)
		again := expect.Must(Read(file))
		if same(t, name, again, p); !Is(file[:SignatureLength]) || !bytes.Equal(saved(t, again), file) {
			t.Errorf("%s: the file has no signature, or changes when it is saved again", name)
		}
	}
}

func TestDamageIsNoticedOrHarmless(t *testing.T) {
	file := format1()
	want := expect.Must(Read(file))
	for at := range file {
		if _, err := Read(file[:at]); !strings.Contains(fmt.Sprint(err), "damaged or cut short") {
			t.Fatalf("cut at %d: %v", at, err)
		}
		flipped := slices.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		if got, err := Read(flipped); err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("a flipped bit at %d changed the project unnoticed", at)
		}
	}
}

// edited returns the fixture with a replacement in one part, and good checksums.
func edited(t *testing.T, part, old, replacement string) []byte {
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for _, member := range expect.Must(zip.NewReader(bytes.NewReader(format1()), int64(len(format1())))).File {
		content := string(expect.Must(io.ReadAll(expect.Must(member.Open()))))
		if member.Name == part {
			content = strings.Replace(content, old, replacement, 1)
		}
		expect.Must(io.WriteString(expect.Must(out.Create(member.Name)), content))
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestANewerFileSaysSo(t *testing.T) {
	_, err := Read(edited(t, manifestPart, `"format":1,"has_corpus":true`, `"format":99,"has_corpus":"in a new way"`))
	if !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), "format 99") {
		t.Errorf("the error is %v", err)
	}
	if _, err := Read(edited(t, manifestPart, `"format":1`, `"format":1,"added_later":[]`)); err != nil {
		t.Errorf("an unknown field gave %v", err)
	}
}

func TestContradictionsAreRefused(t *testing.T) {
	for _, c := range []struct{ part, old, replacement, want string }{
		{manifestPart, `"format":1,`, ``, "does not state its format"},
		{manifestPart, `"current_fit":4`, `"current_fit":9`, "does not hold"},
		{manifestPart, `"id":3`, `"id":1`, "number of their own"},
		{manifestPart, `"id":3`, `"id":8`, "fits/8/word_counts.f32"},
		{manifestPart, `"fits":[`, `"fits":[null,`, "no model"},
		{manifestPart, `"Football",`, ``, "do not match"},
		{manifestPart, `"eta":0.05`, `"eta":-1`, "out of range"},
		{manifestPart, `"similarities":[`, `"similarities":[[1],`, "do not match"},
		{corpusPart, `,"saved"`, ``, "outside the vocabulary"},
		{corpusPart, `"Rolls",`, ``, "one item for each document"},
		{corpusPart, `"2021-03-01"`, `"March"`, "not a date"},
		{countsPart, ``, "\xff\xff\x7f", "counts cannot be read"},
		{"fits/4/doc_counts.f32", ``, "\x00\x00\x00\x00\x00\x00\x00\x00", "do not match"},
	} {
		if _, err := Read(edited(t, c.part, c.old, c.replacement)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q for %q gave %v, want %q", c.replacement, c.old, err, c.want)
		}
	}
}

func TestRemoveTextsLeavesCountsAndFits(t *testing.T) {
	original := expect.Must(Read(format1()))
	p := new(*original)
	p.Corpus = new(*p.Corpus)
	p.Corpus.Metadata = append(slices.Clip(p.Corpus.Metadata), corpus.Column{Name: "opening", Kind: corpus.Category, Values: p.Corpus.Texts})
	p.RemoveTexts()
	p = expect.Must(Read(saved(t, p)))
	same(t, "the original", original, expect.Must(Read(format1())))

	want := original.Corpus.Reindex(slices.Sorted(slices.Values(original.Corpus.Words)))
	want.Texts = nil
	same(t, "corpus", p.Corpus, want)
	before, after := original.Fit(4).Model, p.Fit(4).Model
	for w, word := range before.Words {
		same(t, word, after.WordCounts[2*slices.Index(after.Words, word):][:2], before.WordCounts[2*w:][:2])
	}
	if !slices.IsSorted(after.Words) || p.Source.Notices != nil {
		t.Errorf("words %v, notices %v", after.Words, p.Source.Notices)
	}
}
