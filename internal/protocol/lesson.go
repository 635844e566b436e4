package protocol

// LessonTitles names the lessons, which are numbered from 1.
var LessonTitles = []string{"The story", "Priors", "Evidence", "CAVI by hand", "Does it work?", "A real study"}

// LessonQuery asks for a lesson in the state that the page's address gives, drawn for a column of Width pixels.
type LessonQuery struct {
	Address string
	Width   int
}

// LessonView is a lesson, top to bottom.
type LessonView struct {
	Number int
	// Notices say which parts of the address made no sense.
	Notices []string
	Blocks  []Block
}

// Block is a part of a lesson. Its fields show in this order, where they are set.
type Block struct {
	Heading string `json:",omitempty"`
	// Markup is the lesson's own HTML, with any text from the address escaped.
	Markup   string    `json:",omitempty"`
	Controls []Control `json:",omitempty"`
	// Outcome is markup that follows the controls.
	Outcome  string    `json:",omitempty"`
	Grids    []Grid    `json:",omitempty"`
	Drawings []Drawing `json:",omitempty"`
	Question *Question `json:",omitempty"`
}

// ControlKind says how a control looks.
type ControlKind string

// The kinds. A slider or stepper runs through its Options or, with none, from Least to Most.
const (
	Slider  ControlKind = "slider"
	Stepper ControlKind = "stepper"
	Choices ControlKind = "choices"
	Number  ControlKind = "number"
	Seed    ControlKind = "seed"
	Line    ControlKind = "line"
	Lines   ControlKind = "lines"
)

// Control sets one parameter of the address.
type Control struct {
	Kind               ControlKind
	Name, Label, Value string
	Least, Most        int
	Options            []string
}

// Grid is a table of numbers, whose cells may be chosen.
type Grid struct {
	Title  string
	Header []string
	Rows   [][]Cell
	// Note is markup about its chosen cell.
	Note string
}

// Cell is a heading or a number. Choosing it sets the address's "cell" to its Name. Shade runs from 0 to 1.
type Cell struct {
	Text   string
	Name   string  `json:",omitempty"`
	Shade  float64 `json:",omitempty"`
	Chosen bool    `json:",omitempty"`
}

// Drawing is a figure that has been drawn. A Half one shares its row, if the column is at least TwoColumns wide.
type Drawing struct {
	Title, Caption, SVG string
	Half                bool
	Header              []string
	Rows                [][]string
}

// TwoColumns is the width from which drawings stand side by side, ColumnGap apart.
const TwoColumns, ColumnGap = 680, 28

// Question asks for a prediction. Verdict is set once it has been answered.
type Question struct {
	Control
	Right   bool
	Verdict string
}
