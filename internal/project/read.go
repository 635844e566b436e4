package project

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/topoi-lda/topoi/lda/corpus"
)

// SignatureLength is how much of a file's start Is needs.
const SignatureLength = 30 + int64(len(manifestPart))

// maxUnpacked bounds the sum of the parts.
const maxUnpacked = 8 << 30

// Is says whether a file starts as a project does: as a zip whose first member is the manifest.
func Is(start []byte) bool {
	return bytes.HasPrefix(start, []byte("PK\x03\x04")) && len(start) > 30 && bytes.HasPrefix(start[30:], []byte(manifestPart))
}

// ErrNewer is returned for a file in a format that this release does not know.
var ErrNewer = errors.New("this project was saved by a newer Topoi")

// Read reads a project file, and checks every part against its checksum.
func Read(data []byte) (*Project, error) {
	p, err := read(data)
	if err != nil && !errors.Is(err, ErrNewer) {
		return nil, fmt.Errorf("the project file is damaged or cut short (%w)", err)
	}
	return p, err
}

// parts reads members of the zip. After the first failure it does nothing.
type parts struct {
	archive  *zip.Reader
	unpacked int64
	err      error
}

func (p *parts) bytes(name string) []byte {
	if p.err != nil {
		return nil
	}
	member, err := p.archive.Open(name)
	if p.err = err; err != nil {
		return nil
	}
	defer member.Close()
	if info, err := member.Stat(); err != nil || info.Size() < 0 || info.Size() > maxUnpacked-p.unpacked {
		p.err = errors.New("it would unpack to more than 8 GiB")
		return nil
	}
	data, err := io.ReadAll(member)
	if p.unpacked += int64(len(data)); err != nil {
		p.err = fmt.Errorf("%s: %w", name, err)
	}
	return data
}

func decode[T any](p *parts, name string, into *T) {
	if data := p.bytes(name); p.err == nil {
		p.err = json.Unmarshal(data, into)
	}
}

func (p *parts) floats(name string) []float32 {
	data := p.bytes(name)
	values := make([]float32, len(data)/4)
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return values
}

func read(data []byte) (*Project, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	in := &parts{archive: archive, err: err}
	var version struct {
		Format int `json:"format"`
	}
	if decode(in, manifestPart, &version); in.err == nil && version.Format > Format {
		return nil, fmt.Errorf("%w: it has format %d, and this one reads up to %d. Update Topoi to open it", ErrNewer, version.Format, Format)
	}
	if in.err == nil && version.Format < 1 {
		return nil, errors.New("it does not state its format")
	}
	head := manifest{Project: &Project{}}
	if decode(in, manifestPart, &head); head.HasCorpus {
		head.Corpus = in.corpus(head.HasTexts)
	}
	for _, fit := range head.Fits {
		if fit == nil || fit.Model == nil {
			return nil, errors.New("a fit has no model")
		}
		fit.Model.WordCounts, fit.Model.DocCounts = in.floats(wordsPart(fit)), in.floats(documentsPart(fit))
	}
	if in.err != nil {
		return nil, in.err
	}
	return head.Project, head.validate()
}

func (p *parts) corpus(hasTexts bool) *corpus.Corpus {
	var lists storedCorpus
	decode(p, corpusPart, &lists)
	c := &corpus.Corpus{Words: lists.Words, Names: lists.Names}
	for _, column := range lists.Metadata {
		c.Metadata = append(c.Metadata, corpus.Column(column))
	}
	if hasTexts {
		decode(p, textsPart, &c.Texts)
	}
	if data := p.bytes(countsPart); p.err == nil {
		c.Documents, p.err = decodeCounts(data)
	}
	return c
}

func decodeCounts(data []byte) (documents [][]corpus.Entry, err error) {
	next := func(limit int) int32 {
		value, size := binary.Uvarint(data)
		if size <= 0 || value > uint64(limit) {
			data, err = nil, errors.New("its counts cannot be read")
			return 0
		}
		data = data[size:]
		return int32(value)
	}
	for len(data) > 0 {
		document, word := make([]corpus.Entry, next(min(len(data)/2, math.MaxInt32))), int32(0)
		for i := range document {
			word += next(math.MaxInt32)
			document[i] = corpus.Entry{Word: word, Count: next(corpus.MaxCount)}
		}
		documents = append(documents, document)
	}
	return documents, err
}
