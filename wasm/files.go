//go:build js && wasm

package main

import (
	"bufio"
	"fmt"
	"io"
	"syscall/js"

	"github.com/topoi-lda/topoi/internal/read"
)

// chunkSize is how much of a file is fetched at a time. Each fetch is a round trip to the browser's own process.
const chunkSize = 4 << 20

func filesOf(list js.Value) (files []read.File) {
	for i := range list.Length() {
		item := list.Index(i)
		file := &blob{value: item.Get("blob"), name: item.Get("path").String(), size: int64(item.Get("blob").Get("size").Float())}
		files = append(files, read.File{Name: file.name, Size: file.size, Enclosed: item.Get("enclosed").Truthy(), Open: file.open})
	}
	return files
}

// blob is a file that stays in the browser's hands. Its start is kept, since readers look there several times.
type blob struct {
	value js.Value
	name  string
	size  int64
	start []byte
}

func (b *blob) open() (io.ReadCloser, error) {
	all := io.NewSectionReader(b, 0, b.size)
	if b.size <= chunkSize {
		return io.NopCloser(all), nil
	}
	return io.NopCloser(bufio.NewReaderSize(all, chunkSize)), nil
}

func (b *blob) ReadAt(p []byte, offset int64) (n int, err error) {
	if b.start == nil {
		if b.start, err = b.fetch(0, make([]byte, min(b.size, chunkSize))); err != nil {
			return 0, err
		}
	}
	if offset+int64(len(p)) <= int64(len(b.start)) {
		return copy(p, b.start[offset:]), nil
	}
	p, err = b.fetch(offset, p)
	return len(p), err
}

func (b *blob) fetch(offset int64, buffer []byte) ([]byte, error) {
	array := self.Call("readBlob", b.value, offset, offset+int64(len(buffer)))
	if array.IsNull() || array.Length() < len(buffer) {
		return nil, fmt.Errorf("%s cannot be read; if it has been changed or moved, drop it again", b.name)
	}
	return toGo(array, buffer), nil
}
