package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/topoi-lda/topoi/internal/figure"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/study"
)

// printable keeps users' text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
}

func (c *console) notify(notices ...string) {
	for _, notice := range notices {
		fmt.Fprintln(c.log, printable(notice))
	}
}

// watching runs a task, with a progress bar if there is a terminal to show it on.
func (c *console) watching(task func(study.Watcher) error) error {
	const steps = 1000
	file, isFile := c.log.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return task(study.Unwatched)
	}
	bar := progressbar.NewOptions(steps+1, progressbar.OptionSetWriter(file), progressbar.OptionSetWidth(24), progressbar.OptionClearOnFinish(),
		progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionThrottle(60*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn is no reason to fail
	return task(func(p protocol.Progress, _ func() []protocol.TopicSummary) {
		bar.Describe(p.Label)
		_ = bar.Set(int(p.Share * steps))
	})
}

func (c *console) table(rows ...[]string) error {
	out := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = strings.ReplaceAll(printable(cell), "\n", " ")
		}
		fmt.Fprintln(out, strings.Join(cells, "\t"))
	}
	return out.Flush()
}

func (c *console) printTopics(topics []protocol.TopicSummary) error {
	rows := [][]string{{"Topic", "Tokens", "Top words"}}
	for _, topic := range topics {
		words := topic.Keywords(8)
		if topic.Label != "" || topic.Unused {
			words = "(" + topic.Name() + ") " + words
		}
		rows = append(rows, []string{fmt.Sprintf("%5d", topic.Number), fmt.Sprintf("%6s", figure.Percent(topic.Usage)), words})
	}
	return c.table(rows...)
}

func (c *console) printGroups(s *study.Study, column string) error {
	view, err := s.Groups(protocol.GroupsQuery{Column: column})
	if err != nil {
		return err
	}
	if view.Omitted > 0 {
		c.notify("The table leaves out the " + say.Count(view.Omitted, "smallest group") + "; see groups.csv.")
	}
	rows := [][]string{{}, {view.Column.Name, "Documents", "Most used topics (mean share of a document)"}}
	for _, group := range view.Groups {
		var uses []string
		for _, k := range figure.Largest(group.Usage, 4) {
			uses = append(uses, fmt.Sprintf("%d (%s)", k+1, say.Percent(group.Usage[k].Mean)))
		}
		rows = append(rows, []string{say.Clip(group.Name, 40), fmt.Sprintf("%9d", group.Size), strings.Join(uses, ", ")})
	}
	return c.table(rows...)
}
