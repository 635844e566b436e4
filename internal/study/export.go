package study

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/write"
	"github.com/topoi-lda/topoi/lda/corpus"
)

var errNothingToExport = errors.New("there is nothing of that kind to export yet")

// Export writes one of the files that protocol names.
func (s *Study) Export(name string, w io.Writer) error {
	if name == protocol.FileProject {
		return s.Project.Write(w)
	}
	writer := map[string]func(*analysis, io.Writer) error{
		protocol.FileTopics: writeTopics, protocol.FileTopicWord: writeTopicWord, protocol.FileDocTopic: s.writeDocTopic,
		protocol.FileTrace: writeTrace, protocol.FileSummary: writeSummary, protocol.FileLDAvis: s.writeLDAvis,
		protocol.FileSweep: s.writeSweep, protocol.FileStability: s.writeStability, protocol.FileInferred: s.writeInferred,
		protocol.FileGroups: func(_ *analysis, w io.Writer) error { return s.WriteGroups(w) },
		protocol.FileReport: func(_ *analysis, w io.Writer) error { return s.WriteReport(w, "") },
	}[name]
	if writer == nil {
		return fmt.Errorf("there is no export named %q", name)
	}
	a, err := s.analyse()
	if err != nil {
		return err
	}
	return writer(a, w)
}

func writeTopics(a *analysis, w io.Writer) error {
	t := write.NewTable(w)
	t.Text("topic", "label", "usage", "top_words").End()
	for _, topic := range a.topics() {
		var words []string
		for _, word := range topic.Words {
			words = append(words, strings.ReplaceAll(word.Word, " ", "_"))
		}
		t.Int(topic.Number).Text(topic.Name()).Floats(topic.Usage).Text(strings.Join(words, " ")).End()
	}
	return t.Flush()
}

func writeTopicWord(a *analysis, w io.Writer) error {
	return write.TopicWord(w, a.Model.Words, a.topicWord)
}

func (s *Study) writeDocTopic(a *analysis, w io.Writer) error {
	if s.stream != nil {
		return s.streamDocTopic(a, w)
	}
	if s.Project.Corpus == nil {
		return errNoCorpus
	}
	t := write.NewShares(w, a.corpus, len(a.topicWord))
	for d := range a.corpus.Documents {
		t.Add(a.Model.DocTopic(d))
	}
	return t.Flush()
}

// streamDocTopic infers the shares in a last pass over the file.
func (s *Study) streamDocTopic(a *analysis, w io.Writer) error {
	const batchSize = 16384
	t, batch := write.NewShares(w, s.outline, len(a.topicWord)), &corpus.Corpus{Words: a.Model.Words}
	flush := func() error {
		inference, err := a.Model.Infer(context.Background(), batch)
		for d := 0; err == nil && d < len(batch.Documents); d++ {
			t.Add(inference.DocTopic[d])
		}
		batch.Documents = nil
		return err
	}
	for document, err := range s.stream {
		if batch.Documents = append(batch.Documents, document); err == nil && len(batch.Documents) == batchSize {
			err = flush()
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(flush(), t.Flush())
}

func writeTrace(a *analysis, w io.Writer) error {
	t := write.NewTable(w)
	t.Text("step", "phase", "elbo_per_token").End()
	for i, step := range a.Model.Trace {
		if t.Int(i + 1).Text(step.Phase); step.ELBO != nil {
			t.Floats(*step.ELBO).End()
		} else {
			t.Text("").End()
		}
	}
	return t.Flush()
}

// WriteGroups writes each group's mean usage, for the named metadata columns or else for all.
func (s *Study) WriteGroups(w io.Writer, columns ...string) error {
	a, err := s.analyse()
	if err != nil {
		return err
	}
	if columns == nil {
		columns = s.columnNames()
	}
	t := write.NewTable(w)
	t.Text("column", "group", "documents", "topic", "mean_share", "low", "high").End()
	for _, column := range columns {
		name, err := s.CheckColumn(column)
		if err != nil {
			return err
		}
		groups, _, _ := a.partition(a.column(name), maxFiled)
		for _, group := range groups {
			for k, usage := range intervals(group.resample(), 0) {
				t.Text(name, group.name).Int(len(group.shares)).Int(k+1).Floats(usage.Mean, usage.Low, usage.High).End()
			}
		}
	}
	return t.Flush()
}

func (s *Study) writeSweep(_ *analysis, w io.Writer) error {
	view := adviseOn(s.Project.Sweep)
	if view == nil {
		return errNothingToExport
	}
	t := write.NewTable(w)
	t.Text("topics", "perplexity", "coherence", "suggested").End()
	for _, trial := range view.Trials {
		t.Int(trial.Topics).Floats(trial.Perplexity, trial.Coherence).Text(strconv.FormatBool(trial.Topics >= view.Least && trial.Topics <= view.Most)).End()
	}
	return t.Flush()
}

func (s *Study) writeStability(a *analysis, w io.Writer) error {
	view, err := s.Quality(protocol.None{})
	if err != nil || view.Seeds == 0 {
		return errors.Join(err, errNothingToExport)
	}
	t := write.NewTable(w)
	t.Text("topic", "label", "stability", "found_again", "seeds").End()
	for k, topic := range a.topics() {
		t.Int(topic.Number).Text(topic.Name()).Floats(view.Topics[k].Stability).Int(view.Topics[k].Found).Int(view.Seeds).End()
	}
	return t.Flush()
}
