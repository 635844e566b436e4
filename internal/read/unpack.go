package read

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/topoi-lda/topoi/internal/say"
)

// maxNesting stops an archive that contains itself.
const maxNesting = 3

const notText = ", not a table or text"

// signatures names the binary files that people try, by their first bytes.
var signatures = []struct{ prefix, cause string }{
	{"%PDF-", "this is a PDF, which Topoi does not read. Save it as text first, with your PDF reader's export or with pdftotext"},
	{"\x89PNG", "this is a PNG image" + notText},
	{"\xff\xd8\xff", "this is a JPEG image" + notText},
	{"GIF89a", "this is a GIF image" + notText},
	{"\xd0\xcf\x11\xe0", "this is an old or password-protected Office file. Save it as .xlsx or .docx, without a password"},
	{`{\rtf`, "this is an RTF document. Save it as plain text or .docx"},
	{"PAR1\x15", "this is a Parquet file. Save it as CSV"},
	{"X\n\x00\x00", "this is an R data file. Save the table with write.csv"},
	{"RDX3\n", "this is an R data file. Save the table with write.csv"},
	{"\x93NUMPY", "this is a NumPy array. Save it as CSV or Matrix Market"},
	{"SQLite format 3\x00", "this is an SQLite database. Export the table as CSV"},
	{"BZh91AY", "this is a bzip2 file. Unpack it, or use gzip or zip"},
	{"\xfd7zXZ", "this is an xz file. Unpack it, or use gzip or zip"},
	{"7z\xbc\xaf", "this is a 7z archive. Unpack it, or use zip"},
	{"Rar!\x1a", "this is a RAR archive. Unpack it, or use zip"},
}

func hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return len(part) > 1 && part[0] == '.' && part != ".." || strings.HasPrefix(part, "~$") ||
			slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(part))
	})
}

// unpack opens archives and sets aside what is hidden or binary.
func (r *reading) unpack(files []File, depth int) ([]*input, error) {
	var inputs []*input
	for _, file := range files {
		file.Name = norm.NFC.String(strings.ToValidUTF8(file.Name, "\ufffd"))
		if file.Enclosed && hidden(file.Name) || len(files) > 1 && hidden(path.Base(file.Name)) {
			r.hidden = append(r.hidden, path.Base(file.Name))
			continue
		}
		found, err := r.unpackOne(file, depth)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, found...)
	}
	return inputs, nil
}

func (r *reading) unpackOne(file File, depth int) ([]*input, error) {
	prefix, err := file.Prefix(16)
	if err != nil {
		return nil, damaged(file.Name, err)
	}
	isGzip, isZip := bytes.HasPrefix(prefix, []byte("\x1f\x8b")), bytes.HasPrefix(prefix, []byte("PK\x03\x04")) || bytes.HasPrefix(prefix, []byte("PK\x05\x06"))
	switch {
	case (isGzip || isZip) && depth == maxNesting:
		return nil, refuse(file.Name, 0, 0, "archives are nested more than %d deep", maxNesting)
	case isGzip:
		return r.unpackOne(r.gunzipped(file), depth+1)
	case isZip:
		return r.unzip(file, depth+1)
	}
	for _, signature := range signatures {
		if bytes.HasPrefix(prefix, []byte(signature.prefix)) {
			return nil, r.setAside(file, signature.cause)
		}
	}
	return []*input{{File: file}}, nil
}

// setAside refuses a file that the user named, and notes one that merely came along.
func (r *reading) setAside(file File, cause string) error {
	problem := refuse(file.Name, 0, 0, "%s", cause)
	if !file.Enclosed {
		return problem
	}
	r.skipped = append(r.skipped, problem)
	return nil
}

func tooLarge(name string) error {
	return refuse(name, 0, 0, "it unpacks to more than %s, which is the limit", say.Bytes(int(maxUnpacked)))
}

func damaged(name string, err error) error {
	if problem, isProblem := errors.AsType[*Problem](err); isProblem {
		return problem
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return refuse(name, 0, 0, "the compressed file is cut short (truncated); download or pack it again")
	}
	return refuse(name, 0, 0, "the file is damaged or cannot be read: %v", err)
}

func (r *reading) unzip(file File, depth int) ([]*input, error) {
	if err := r.checkUnpacked(&input{File: file}); err != nil {
		return nil, err
	}
	data, err := file.Bytes()
	if err != nil {
		return nil, damaged(file.Name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, refuse(file.Name, 0, 0, "the zip file or workbook is damaged or cut short")
	}
	var members []File
	for _, member := range archive.File {
		// archive/zip fails a member that unpacks to more than it declares, so the declared sizes can be trusted.
		if r.unzipped += min(member.UncompressedSize64, 1<<50); r.unzipped > uint64(maxUnpacked) {
			return nil, tooLarge(file.Name)
		}
		if member.Flags&1 != 0 {
			return nil, refuse(file.Name, 0, 0, "the zip file has a password; unpack it first")
		}
		if name := strings.ReplaceAll(member.Name, `\`, "/"); !strings.HasSuffix(name, "/") {
			name = path.Join(path.Base(file.Name), path.Clean("/"+name))
			members = append(members, File{Name: name, Size: int64(member.UncompressedSize64), Open: member.Open, Enclosed: true})
		}
	}
	switch {
	case memberOf(archive, workbookPart) != nil || memberOf(archive, documentPart) != nil:
		return []*input{{File: file, archive: archive}}, nil
	case memberOf(archive, "topoi.json") != nil:
		return nil, r.setAside(file, "this is a Topoi project; open it by itself")
	case memberOf(archive, "mimetype") != nil || memberOf(archive, "[Content_Types].xml") != nil:
		return nil, r.setAside(file, "Topoi does not read this kind of document. Save it as .xlsx, .docx, CSV or plain text")
	}
	return r.unpack(members, depth)
}

func memberOf(archive *zip.Reader, name string) *zip.File {
	for _, member := range archive.File {
		if member.Name == name {
			return member
		}
	}
	return nil
}
