package project

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/topoi-lda/topoi/lda/corpus"
)

const (
	manifestPart, corpusPart, countsPart, textsPart = "topoi.json", "corpus.json", "counts.bin", "texts.json"

	// zipEpoch is 1 January 1980 as a zip date. A fixed date keeps the file the same from run to run.
	zipEpoch = 1<<5 | 1
)

func wordsPart(fit *Fit) string     { return fmt.Sprintf("fits/%d/word_counts.f32", fit.ID) }
func documentsPart(fit *Fit) string { return fmt.Sprintf("fits/%d/doc_counts.f32", fit.ID) }

type manifest struct {
	Format    int  `json:"format"`
	HasCorpus bool `json:"has_corpus"`
	HasTexts  bool `json:"has_texts"`
	*Project
}

type storedCorpus struct {
	Words    []string       `json:"words"`
	Names    []string       `json:"names,omitempty"`
	Metadata []storedColumn `json:"metadata,omitempty"`
}

type storedColumn struct {
	Name   string      `json:"name"`
	Kind   corpus.Kind `json:"kind"`
	Values []string    `json:"values"`
}

// part is a member of the zip, ready to be written.
type part struct {
	header zip.FileHeader
	data   []byte
}

func stored(name string, data []byte) part {
	size := uint64(len(data))
	return part{zip.FileHeader{
		Name: name, Method: zip.Store, CreatorVersion: 20, ReaderVersion: 20, ModifiedDate: zipEpoch, //nolint:staticcheck // CreateRaw ignores Modified
		CRC32: crc32.ChecksumIEEE(data), CompressedSize64: size, UncompressedSize64: size,
	}, data}
}

func deflated(name string, data []byte) part {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed) // neither a valid level nor a buffer can fail
	_, _ = packer.Write(data)
	_ = packer.Close()
	p := stored(name, data)
	p.header.Method, p.header.CompressedSize64, p.data = zip.Deflate, uint64(packed.Len()), packed.Bytes()
	return p
}

// Write writes the project file.
func (p *Project) Write(w io.Writer) error {
	head, err := json.Marshal(manifest{Format, p.Corpus != nil, p.Corpus != nil && p.Corpus.Texts != nil, p})
	if err = errors.Join(err, p.packCorpus()); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	add := func(parts ...part) {
		for _, next := range parts {
			var member io.Writer
			if err == nil {
				member, err = archive.CreateRaw(&next.header)
			}
			if err == nil {
				_, err = member.Write(next.data)
			}
		}
	}
	add(deflated(manifestPart, head))
	add(p.packed.parts...)
	for _, fit := range p.Fits {
		add(stored(wordsPart(fit), floatBytes(fit.Model.WordCounts)), stored(documentsPart(fit), floatBytes(fit.Model.DocCounts)))
	}
	return errors.Join(err, archive.Close())
}

func floatBytes(values []float32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values) // floats have a fixed size
	return data
}

func (p *Project) packCorpus() error {
	c := p.Corpus
	if p.packed.of == c {
		return nil
	}
	if p.packed.of, p.packed.parts = nil, nil; c == nil {
		return nil
	}
	lists := storedCorpus{Words: c.Words, Names: c.Names}
	for _, column := range c.Metadata {
		lists.Metadata = append(lists.Metadata, storedColumn(column))
	}
	described, err := json.Marshal(lists)
	if err != nil {
		return err
	}
	parts := []part{deflated(corpusPart, described), deflated(countsPart, encodeCounts(c.Documents))}
	if c.Texts != nil {
		texts, err := json.Marshal(c.Texts)
		if err != nil {
			return err
		}
		parts = append(parts, deflated(textsPart, texts))
	}
	p.packed.of, p.packed.parts = c, parts
	return nil
}

// encodeCounts writes, as varints, each document's number of entries, then each entry's step in word id and its count.
func encodeCounts(documents [][]corpus.Entry) []byte {
	var data []byte
	for _, document := range documents {
		data = binary.AppendUvarint(data, uint64(len(document)))
		previous := int32(0)
		for _, e := range document {
			data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(e.Word-previous)), uint64(e.Count))
			previous = e.Word
		}
	}
	return data
}
