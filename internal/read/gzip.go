package read

import (
	"compress/gzip"
	"errors"
	"io"
)

func (r *reading) gunzipped(file File) File {
	inner := file
	inner.unmeasured = true
	inner.Open = func() (io.ReadCloser, error) {
		source, err := file.Open()
		if err != nil {
			return nil, err
		}
		unpacked, err := gzip.NewReader(source)
		if err != nil {
			return nil, errors.Join(damaged(file.Name, err), source.Close())
		}
		return &bounded{unpacked, source, file.Name, r.options.StreamAbove > 0, 0}, nil
	}
	return inner
}

// bounded refuses a gzip file once it has unpacked to more than the limit.
type bounded struct {
	unpacked io.Reader
	io.Closer
	name      string
	unlimited bool
	read      int64
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.unpacked.Read(p)
	if b.read += int64(n); b.read > maxUnpacked && !b.unlimited {
		return n, tooLarge(b.name)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, damaged(b.name, err)
	}
	return n, err
}

// checkUnpacked measures a gzip file that is about to be held whole, so that one past the limit costs no memory.
func (r *reading) checkUnpacked(in *input) error {
	if !in.unmeasured {
		return nil
	}
	source, err := in.Open()
	if err != nil {
		return damaged(in.Name, err)
	}
	defer release(source)
	for size := int64(0); size <= maxUnpacked; {
		n, err := io.CopyN(io.Discard, source, 1<<20)
		if size += n; errors.Is(err, io.EOF) && size <= maxUnpacked {
			in.unmeasured, in.unpacked = false, size
			return nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return damaged(in.Name, err)
		} else if r.ctx.Err() != nil {
			return r.ctx.Err()
		}
	}
	return tooLarge(in.Name)
}
