package read

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a named source of bytes that can be read more than once.
type File struct {
	// Name is a slash-separated path.
	Name string
	Size int64
	Open func() (io.ReadCloser, error)
	// Enclosed marks a file that came inside a folder or a zip. If it cannot be read it is skipped, not refused.
	Enclosed bool
	// Metadata marks a file that the user has said is a table of metadata.
	Metadata bool

	// unmeasured marks a gzip file, which does not state its unpacked size.
	unmeasured bool
}

// FromBytes returns a file that holds data.
func FromBytes(name string, data []byte) File {
	return File{Name: name, Size: int64(len(data)), Open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}}
}

// FromPaths returns the files at the paths, with everything under those that are folders.
func FromPaths(paths ...string) ([]File, error) {
	var files []File
	for _, path := range paths {
		found, err := fromPath(path)
		if pathError, isPathError := errors.AsType[*fs.PathError](err); isPathError {
			return nil, refuse(pathError.Path, 0, 0, "%v", pathError.Err)
		} else if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

func fromPath(path string) ([]File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return []File{onDisk(path, info)}, nil
	case !info.IsDir(): // a pipe can be read only once
		data, err := os.ReadFile(path)
		return []File{FromBytes(path, data)}, err
	}
	var files []File
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := os.Stat(filepath.Join(path, name)) // follows links
		if err == nil && info.Mode().IsRegular() {
			file := onDisk(filepath.Join(path, name), info)
			file.Name, file.Enclosed = filepath.ToSlash(filepath.Join(folderName(path), name)), true
			files = append(files, file)
		}
		return err
	})
	if err == nil && len(files) == 0 {
		err = refuse(path, 0, 0, "the folder is empty")
	}
	return files, err
}

// folderName leaves out the way to a folder, which may lead through hidden ones.
func folderName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil && !hidden(filepath.Base(absolute)) {
		return filepath.Base(absolute)
	}
	return ""
}

func onDisk(path string, info fs.FileInfo) File {
	return File{Name: filepath.ToSlash(path), Size: info.Size(), Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// release closes what was only read, where a failure loses nothing.
func release(source io.Closer) { _ = source.Close() }

// Bytes returns the whole file.
func (f File) Bytes() ([]byte, error) {
	source, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer release(source)
	return io.ReadAll(source)
}

// Prefix returns the first n bytes, or as many as there are.
func (f File) Prefix(n int64) ([]byte, error) {
	source, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer release(source)
	return io.ReadAll(io.LimitReader(source, n))
}
