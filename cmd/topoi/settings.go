package main

import (
	"cmp"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/study"
)

// modelFlags are a fit's settings but for the number of topics. A nil one is left to the preset.
type modelFlags struct {
	Seed    *uint64  `placeholder:"N" help:"The seed of the random start (default 1)."`
	Preset  string   `placeholder:"NAME" help:"quick, standard (the default) or textbook."`
	Method  string   `placeholder:"NAME" help:"cavi (the default), svi (which streams large files) or gibbs."`
	Alpha   *float64 `placeholder:"A" help:"Fix the prior on documents' shares, per topic."`
	Eta     *float64 `placeholder:"E" help:"Fix the prior on topics' words, per word."`
	Steps   *int     `placeholder:"N" help:"The most steps after the warm start."`
	Threads int      `placeholder:"N" help:"Threads to use. The model does not depend on it."`
}

func (f *modelFlags) settings(topics *int) (protocol.Settings, error) {
	s := protocol.Settings{
		Topics: given(topics), Preset: f.Preset, Method: f.Method, Seed: *cmp.Or(f.Seed, new(uint64(protocol.DefaultSeed))),
		Alpha: given(f.Alpha), Eta: given(f.Eta), Steps: given(f.Steps), Threads: f.Threads,
	}
	if err := s.Validate(); err != nil {
		return s, usageError{err}
	}
	return s, nil
}

// given returns 0 for a flag that was left out. A typed 0 becomes -1, so that it is refused as out of range.
func given[T int | float64](flag *T) T {
	if flag == nil {
		return 0
	}
	return cmp.Or(*flag, -1)
}

func openToJudge(c *console, files *corpusArguments, model *modelFlags, topics *int, out folder) (*study.Study, protocol.Settings, error) {
	settings, err := model.settings(topics)
	if err == nil && out != "" {
		err = out.check()
	}
	if err != nil {
		return nil, settings, err
	}
	s, err := files.open(c, false)
	return s, settings, err
}
