package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/topoi-lda/topoi/internal/version"
)

var platforms = []target{
	{"linux", "amd64", "simd"}, {"linux", "arm64", "simd"},
	{"darwin", "amd64", "simd"}, {"darwin", "arm64", "simd"},
	{"windows", "amd64", "simd"},
}

// archiveTime is fixed, so that one source gives one checksum.
var archiveTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// release writes an archive for each platform and one of the site, and the checksums of those and the single file.
func (p *product) release(folder string, site files, page []byte) (err error) {
	stem := "topoi-" + version.Name + "-"
	made := files{singleName: page}
	if made[stem+"site.zip"], err = zipped(tree(stem+"site", site)); err != nil {
		return err
	}
	readme, err := os.ReadFile(filepath.Join(p.root, "README.md"))
	if err != nil {
		return err
	}
	for _, t := range platforms {
		name, program, extension, pack := stem+t.system+"-"+t.processor, "topoi", ".tar.gz", tarred
		if t.system == "windows" {
			program, extension, pack = "topoi.exe", ".zip", zipped
		}
		contents := files{singleName: page, licenceFile: p.terms, "README.md": readme}
		if contents[program], err = t.compile(filepath.Join(p.root, "cmd", "topoi")); err != nil {
			return err
		}
		unpacked := tree(name, contents)
		unpacked[name+"/"+program].Mode = 0o755
		if made[name+extension], err = pack(unpacked); err != nil {
			return err
		}
		fmt.Println("Packed", name+extension)
	}
	var sums []byte
	for _, name := range made.names() {
		sums = fmt.Appendf(sums, "%s  %s\n", digest(made[name]), name)
	}
	made["SHA256SUMS"], made[licenceFile] = sums, p.terms
	return made.write(folder)
}

// tree puts files in one top folder.
func tree(top string, contents files) fstest.MapFS {
	all := fstest.MapFS{}
	for name, content := range contents {
		all[top+"/"+name] = &fstest.MapFile{Data: content, Mode: 0o644, ModTime: archiveTime}
		all[filepath.ToSlash(filepath.Dir(top+"/"+name))] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: archiveTime}
	}
	return all
}

func zipped(contents fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	if err := w.AddFS(contents); err != nil {
		return nil, err
	}
	err := w.Close()
	return out.Bytes(), err
}

func tarred(contents fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	if err := w.AddFS(contents); err != nil {
		return nil, err
	}
	err := w.Close()
	return gzipped(out.Bytes()), err
}
