package read

import (
	"fmt"
	"strings"

	"github.com/topoi-lda/topoi/internal/say"
)

// Problem is a reason not to go on: a refusal, or a question that the files cannot answer.
type Problem struct {
	File string
	// Line is a physical line and Column a field, both from 1, or 0 where they do not apply.
	Line, Column int
	Cause        string
	// Asks is set for a question. A refusal may have Answers too: options under which the file would be read.
	Asks    bool
	Answers []Answer
}

// Answer is one way to settle a problem.
type Answer struct {
	Label, Flag, Value string
}

// Message says where the problem is and what it is.
func (p *Problem) Message() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprintf(", line %d", p.Line)
	}
	if p.Column > 0 {
		place += fmt.Sprintf(", column %d", p.Column)
	}
	if place == "" {
		return p.Cause
	}
	return place + ": " + p.Cause
}

// Error is Message, followed by the command-line option for each answer.
func (p *Problem) Error() string {
	var message strings.Builder
	message.WriteString(p.Message())
	for _, answer := range p.Answers {
		fmt.Fprintf(&message, "\n  --%-28s %s", answer.Flag+" "+say.Shell(answer.Value), answer.Label)
	}
	return message.String()
}

func refuse(file string, line, column int, format string, args ...any) *Problem {
	return &Problem{File: file, Line: line, Column: column, Cause: fmt.Sprintf(format, args...)}
}

// ask turns the problem into a question.
func (p *Problem) ask(answers ...Answer) *Problem {
	p.Asks = true
	return p.offer(answers...)
}

func (p *Problem) offer(answers ...Answer) *Problem {
	p.Answers = answers
	return p
}
