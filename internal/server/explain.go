package server

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/rank"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

const (
	// maxPreviewBytes bounds the reading that is done only to preview a question's answers.
	maxPreviewBytes = 8 << 20
	// maxGuessedColumns keeps a faulty count table from being offered as metadata.
	maxGuessedColumns = 8
)

func problemOf(problem *read.Problem) *protocol.Problem {
	p := &protocol.Problem{Message: problem.Message(), Asks: problem.Asks && len(problem.Answers) > 0}
	for _, answer := range problem.Answers {
		p.Answers = append(p.Answers, protocol.Answer{Choice: protocol.Choice{Flag: answer.Flag, Value: answer.Value}, Label: answer.Label})
	}
	return p
}

// explain adds what each answer would give, and whether the files would do as metadata for the open corpus.
func (s *Server) explain(ctx context.Context, problem *read.Problem, choices []protocol.Choice) *protocol.Problem {
	p, size := problemOf(problem), int64(0)
	for _, file := range s.asked.files {
		size += file.Size
	}
	if size*int64(len(p.Answers)+1) > maxPreviewBytes {
		return p
	}
	for i, answer := range p.Answers {
		if !s.asked.intoOpen {
			p.Answers[i].Preview = preview(s.open(ctx, s.asked, append(slices.Clip(choices), answer.Choice)))
		}
	}
	if s.study != nil && !s.asked.intoOpen && len(s.asked.files) == 1 && s.study.Project.Corpus != nil {
		before := len(s.study.Project.Corpus.Metadata)
		joined, err := read.Join(ctx, s.study.Project.Corpus, s.asked.files, read.Options{})
		p.FitsAsMetadata = err == nil && len(joined.Corpus.Metadata) > before && len(joined.Corpus.Metadata) <= before+maxGuessedColumns
	}
	return p
}

func preview(opened *study.Study, err error) string {
	if problem, ok := errors.AsType[*read.Problem](err); ok && problem.Asks {
		return "One more question follows."
	} else if ok {
		return "It would be refused: " + problem.Cause + "."
	} else if err != nil || opened.Corpus() == nil {
		return ""
	}
	c := opened.Corpus()
	tokens, _ := c.Frequencies()
	var names, words []string
	for d := range min(len(c.Documents), 3) {
		names = append(names, c.Name(d))
	}
	for _, w := range rank.Top(tokens, 5) {
		words = append(words, c.Words[w])
	}
	text := fmt.Sprintf("%s, such as %s. %s, such as %s. %s.", say.Count(len(c.Documents), "document"), say.Some(names),
		say.Count(len(c.Words), "word"), say.Some(words), say.Count(c.Tokens(), "token"))
	for _, column := range c.Metadata[:min(len(c.Metadata), 3)] {
		text += fmt.Sprintf(" Metadata %s: %s.", say.Quote(column.Name), say.Some(column.Values[:min(len(column.Values), 3)]))
	}
	return text
}
