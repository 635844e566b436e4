package protocol

import (
	"errors"
	"fmt"
	"slices"
)

// DefaultTopics is the number of topics unless one is given, and MaxTopics the largest.
const DefaultTopics, MaxTopics = 10, 500

// The preset and the method unless others are given.
const DefaultPreset, DefaultMethod = "standard", "cavi"

// DefaultSeed is the page's and the command line's. The library's is 0.
const DefaultSeed = 1

// MaxPrior is the largest alpha or eta.
const MaxPrior = 1e4

const (
	minPrior   = 1e-4
	maxSteps   = 1_000_000
	maxThreads = 256
)

// The names that a setting may have.
var (
	presets = []string{"", "quick", "standard", "textbook"}
	methods = []string{"", "cavi", "svi", "gibbs"}
)

// Settings are those of a fit. Zero leaves a value to its default, or to the preset.
type Settings struct {
	Topics         int
	Preset, Method string
	Seed           uint64
	Alpha, Eta     float64
	Steps, Threads int
}

// Validate reports a setting that is out of range. It is here so that the page can check without the engine.
func (s Settings) Validate() error {
	inRange := func(prior float64) bool { return prior == 0 || prior >= minPrior && prior <= MaxPrior }
	switch {
	case s.Topics < 0 || s.Topics > MaxTopics:
		return fmt.Errorf("the number of topics must be between 1 and %d", MaxTopics)
	case !slices.Contains(presets, s.Preset):
		return fmt.Errorf("there is no preset %q; choose quick, standard or textbook", s.Preset)
	case !slices.Contains(methods, s.Method):
		return fmt.Errorf("there is no method %q; choose cavi, svi or gibbs", s.Method)
	case !inRange(s.Alpha) || !inRange(s.Eta):
		return errors.New("alpha and eta must be between 0.0001 and 10,000")
	case s.Steps < 0 || s.Steps > maxSteps:
		return errors.New("the number of steps must be between 1 and 1,000,000")
	case s.Threads < 0 || s.Threads > maxThreads:
		return fmt.Errorf("the number of threads must be between 1 and %d", maxThreads)
	}
	return nil
}
