package state

import (
	"errors"
	"math"
	"net/url"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
)

// Form is the settings as typed. Its keys are also a link's parameters and the command line's flags.
type Form map[string]string

var formKeys = []string{"topics", "preset", "method", "seed", "alpha", "eta", "steps", "threads"}

func defaultForm() Form {
	return Form{
		"topics": strconv.Itoa(protocol.DefaultTopics), "preset": protocol.DefaultPreset, "method": protocol.DefaultMethod, "seed": strconv.Itoa(protocol.DefaultSeed),
	}
}

func (f Form) text(key string) string {
	if text := strings.ToLower(strings.TrimSpace(f[key])); text != "" {
		return text
	}
	return defaultForm()[key]
}

// values are the fields that are filled in, as a link has them.
func (f Form) values() url.Values {
	values := url.Values{}
	for key, value := range f {
		if value != "" {
			values.Set(key, value)
		}
	}
	return values
}

// Settings reads the form. An empty field has its default.
func (f Form) Settings() (protocol.Settings, error) {
	var failure error
	reject := func(key, wanted string) {
		failure = errors.New(key + " must be " + wanted + ", not " + say.Quote(f[key]))
	}
	count := func(key string) int {
		n, err := strconv.Atoi(f.text(key))
		if f.text(key) != "" && (err != nil || n < 1) {
			reject(key, "a whole number from 1")
			return 0
		}
		return n
	}
	prior := func(key string) float64 {
		value, err := strconv.ParseFloat(strings.Replace(f.text(key), ",", ".", 1), 64)
		if f.text(key) != "" && (err != nil || !(value > 0) || math.IsInf(value, 0)) {
			reject(key, "a number above 0")
			return 0
		}
		return value
	}
	seed, err := strconv.ParseUint(f.text("seed"), 10, 64)
	if err != nil {
		reject("seed", "a whole number from 0")
	}
	settings := protocol.Settings{
		Topics: count("topics"), Preset: f.text("preset"), Method: f.text("method"), Seed: seed,
		Alpha: prior("alpha"), Eta: prior("eta"), Steps: count("steps"), Threads: count("threads"),
	}
	if failure == nil {
		failure = settings.Validate()
	}
	return settings, failure
}

// follow takes a fit's settings, if there is a fit.
func (f Form) follow(fit *protocol.FitSummary) {
	if fit == nil {
		return
	}
	unlessZero := func(value float64) string {
		if value == 0 {
			return ""
		}
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	s := fit.Settings
	f["topics"], f["preset"], f["method"], f["seed"] = strconv.Itoa(len(fit.Topics)), s.Preset, s.Method, strconv.FormatUint(s.Seed, 10)
	f["alpha"], f["eta"], f["steps"] = unlessZero(s.Alpha), unlessZero(s.Eta), unlessZero(float64(s.Steps))
}

// SettingsChanged says that the form would give another fit than the one on show.
func (s *State) SettingsChanged() bool {
	if s.Fit() == nil {
		return false
	}
	fitted := Form{}
	fitted.follow(s.Fit())
	then, _ := fitted.Settings()
	now, _ := s.Form.Settings()
	now.Threads = 0
	return now != then
}
