package study

import (
	"encoding/json"
	"io"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/lda"
)

func writeSummary(a *analysis, w io.Writer) error {
	m := a.Model
	summary := struct {
		Topics       int        `json:"topics"`
		Preset       lda.Preset `json:"preset"`
		Method       lda.Method `json:"method"`
		Seed         uint64     `json:"seed"`
		Alpha        float64    `json:"alpha"`
		AlphaByTopic []float64  `json:"alpha_by_topic"`
		Eta          float64    `json:"eta"`
		project.Size
		ELBO    *float64       `json:"elbo_per_token"`
		Steps   int            `json:"steps"`
		Stop    lda.StopReason `json:"stop_reason"`
		Seconds float64        `json:"fit_seconds"`
		Kernel  string         `json:"kernel"`
		Command string         `json:"command"`
	}{
		m.Topics(), m.Options.Preset, m.Options.Method, m.Options.Seed, m.Alpha[0], m.Alpha, m.Eta, a.Size,
		nil, len(m.Trace), m.Stop, a.Seconds, m.Kernel, command(a.Fit),
	}
	if slices.Min(m.Alpha) < slices.Max(m.Alpha) {
		summary.Alpha = stat.Mean(m.Alpha, nil)
	}
	if elbo := m.ELBO(); !math.IsNaN(elbo) {
		summary.ELBO = &elbo
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(summary)
}
