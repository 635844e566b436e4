package engine

var Knobs = map[string]float64{}

func knob(name string, v float64) float64 {
	if x, ok := Knobs[name]; ok {
		return x
	}
	return v
}
func Knob(n string, v float64) float64 { return knob(n, v) }
