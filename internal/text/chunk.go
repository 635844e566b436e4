package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda/corpus"
)

const minChunk = 10

// chunk splits long texts. Each piece keeps its text's metadata, and gains that text's name as "source".
func (c *Counted) chunk() {
	if c.Options.Chunk == 0 {
		return
	}
	whole, pieces := c.Corpus, &corpus.Corpus{}
	source := corpus.Column{Name: "source", Kind: corpus.Category}
	for _, column := range whole.Metadata {
		pieces.Metadata = append(pieces.Metadata, corpus.Column{Name: column.Name, Kind: column.Kind})
		if column.Name == source.Name {
			source.Name = "source text"
		}
	}
	for d, text := range whole.Texts {
		parts := split(text, c.Options.Chunk)
		for i, part := range parts {
			name := whole.Name(d)
			if source.Values = append(source.Values, name); len(parts) > 1 {
				name = fmt.Sprintf("%s #%d", name, i+1)
			}
			pieces.Names, pieces.Texts = append(pieces.Names, name), append(pieces.Texts, part)
			for m, column := range whole.Metadata {
				pieces.Metadata[m].Values = append(pieces.Metadata[m].Values, column.Values[d])
			}
		}
	}
	pieces.Metadata = append(pieces.Metadata, source)
	c.Corpus = pieces
	c.notice("Split %s into %s of about %d words.", say.Count(len(whole.Texts), "text"), say.Count(len(pieces.Texts), "chunk"), c.Options.Chunk)
}

// Sources returns the names of the texts that a corpus's chunks came from, or nil if it is not in chunks.
func Sources(c *corpus.Corpus) []string {
	for _, column := range c.Metadata {
		if slices.EqualFunc(c.Names, column.Values, func(name, source string) bool { return name == source || strings.HasPrefix(name, source+" #") }) {
			return column.Values
		}
	}
	return nil
}

// split cuts a text into equal parts of about size words, each at the end of a sentence if one is near.
func split(text string, size int) []string {
	count := max(1, (Length(text)+size/2)/size)
	var parts []string
	for ; count > 1; count-- {
		cut := len(text) / count
		window := text[cut:min(len(text), cut+cut/4+16)]
		at := strings.IndexAny(window, ".!?。！？।")
		if at < 0 {
			at = strings.IndexAny(window, " \n\t，、")
		}
		for cut += at + 1; cut < len(text) && !utf8.RuneStart(text[cut]); {
			cut++
		}
		parts, text = append(parts, strings.TrimSpace(text[:cut])), text[cut:]
	}
	return append(parts, strings.TrimSpace(text))
}
