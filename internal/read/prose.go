package read

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var paragraphBreak = regexp.MustCompile(`\n\s*\n`)

// readProse reads each file as one document, or a lone file as many.
func (r *reading) readProse(files []*input) error {
	r.Layout, r.Corpus = "text files", &corpus.Corpus{}
	for _, in := range files {
		content, err := r.proseText(in)
		if err != nil {
			return err
		}
		r.Corpus.Texts = append(r.Corpus.Texts, content)
	}
	if len(files) == 1 {
		return r.splitText(files[0], r.Corpus.Texts[0])
	}
	for d, content := range r.Corpus.Texts {
		r.Corpus.Texts[d] = strings.TrimSpace(content)
	}
	r.nameFiles(files)
	return nil
}

// nameFiles names documents after their files, and keeps the folders that tell them apart as metadata.
func (r *reading) nameFiles(files []*input) {
	common := path.Dir(files[0].Name)
	for _, in := range files {
		for !strings.HasPrefix(in.Name, common+"/") && common != "." && common != "/" {
			common = path.Dir(common)
		}
	}
	var paths, folders []string
	for _, in := range files {
		relative := strings.TrimPrefix(in.Name, common+"/")
		folder, name := path.Split(relative)
		paths, folders = append(paths, relative), append(folders, strings.TrimSuffix(folder, "/"))
		r.Corpus.Names = append(r.Corpus.Names, name)
	}
	if distinct(r.Corpus.Names) < len(files) {
		r.Corpus.Names = paths
	}
	if distinct(folders) > 1 {
		r.addMetadata("folder", folders, 0)
	}
}

// splitText makes documents of a lone text's lines or paragraphs.
func (r *reading) splitText(in *input, content string) error {
	if blank(content) {
		return refuse(in.Name, 0, 0, "the file is empty")
	}
	lines := slices.DeleteFunc(strings.Split(content, "\n"), blank)
	paragraphs := slices.DeleteFunc(paragraphBreak.Split(content, -1), blank)
	if r.options.Split == "" && looksLabelled(lines) {
		return refuse(in.Name, 0, 0, "are the first two fields of each line (%s) a name and a label, or part of the text?", say.Some(strings.Fields(lines[0])[:2])).ask(
			Answer{"A name and a label, as MALLET reads them", "split", "labelled"}, Answer{"Part of the text", "split", "lines"})
	}
	r.Layout = "one text"
	// Lines are documents unless they are a paragraph's wrapped lines, which seldom end a sentence.
	wrapped := len(paragraphs) > 1 && share(lines, endsSentence) < 0.6 && share(lines, func(line string) bool { return text.Length(line) > 25 }) < 0.3
	likeliest := "lines"
	if wrapped || len(paragraphs) == len(lines) {
		likeliest = "paragraphs"
	}
	split := cmp.Or(r.options.Split, likeliest)
	switch {
	case split == "labelled":
		r.Layout = "MALLET lines"
		r.splitLabelled(lines)
		return nil
	case split == "none" || len(lines) == 1:
		r.Corpus.Names = []string{path.Base(in.Name)}
		return nil
	case split == "paragraphs":
		lines = paragraphs
	}
	r.Corpus.Texts = lines
	r.notice("There is one text, so each of its %s %s is a document.", say.Number(len(lines)), split)
	return nil
}

func endsSentence(line string) bool {
	line = strings.TrimRight(line, " \t\"'”’»)")
	return strings.LastIndexAny(line, ".!?。！？") >= max(0, len(line)-3)
}

// looksLabelled says whether lines start with distinct ids that are not words, as MALLET's do.
func looksLabelled(lines []string) bool {
	var ids []string
	for _, line := range lines[:min(len(lines), sampleRows)] {
		if fields := strings.Fields(line[:min(len(line), 500)]); len(fields) >= 2 {
			ids = append(ids, fields[0])
		} else {
			return false
		}
	}
	return len(ids) > 1 && distinct(ids) == len(ids) && share(ids, func(id string) bool { return strings.ContainsAny(id, "0123456789_/") || fileName.MatchString(id) }) > 0.8
}

var labelledLine = regexp.MustCompile(`^\s*(\S*)[\s,]*(\S*)[\s,]*`)

func (r *reading) splitLabelled(lines []string) {
	var labels []string
	r.Corpus.Texts = nil
	for _, line := range lines {
		match := labelledLine.FindStringSubmatch(line)
		r.Corpus.Names, labels = append(r.Corpus.Names, clean(match[1])), append(labels, clean(match[2]))
		r.Corpus.Texts = append(r.Corpus.Texts, line[len(match[0]):])
	}
	r.addMetadata("label", labels, '.')
}
