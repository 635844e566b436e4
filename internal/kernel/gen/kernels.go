package main

// kernel is the SIMD form of one function in ../scalar.go: the stages that each nonzero goes through.
type kernel struct {
	name, setup string
	// constantRows are the same for every nonzero of a document.
	constantRows []string
	stages       []stage
}

// stage is one walk along a row. Its body is written out for each vector: see writer for #, @ and $.
type stage struct {
	before, body, after string
	reads               string // the previous stage's variable that the body uses
	makes, sum          string // the variable that the body declares, and the name for its sum over the row
	deposits            string // the variable to add to the document's counts
}

const (
	wordSide = "wordSums, rounders := base(p.WordSums), base(p.Rounders)\n"
	findSums = "sums$, rounder$ := unsafe.Add(wordSums, at$), splatAt(unsafe.Add(rounders, int(e$.Word)*4))\n"
	product  = "p$# := load(doc, @).Mul(load(word$, @))"
	scaleUp  = "scale$ := mass$.Div(sum$)"
	tokens   = "t$# := p$#.Mul(scale$)"
	addWord  = "\naddBits(sums$, @, t$#.Add(rounder$))"
)

var shareOut = stage{before: findSums + scaleUp, reads: "p$", body: tokens + addWord, deposits: "t$"}

var kernels = []kernel{
	{
		name: "local", constantRows: []string{"doc"},
		stages: []stage{
			{body: product, makes: "p$", sum: "sum$"},
			{before: scaleUp, reads: "p$", body: tokens, deposits: "t$"},
		},
	},
	{
		name: "cavi", constantRows: []string{"doc"}, setup: wordSide + "norms, masses := base(p.Norms), base(p.Masses)",
		stages: []stage{
			{body: product, makes: "p$", sum: "sum$", after: "storeFirst(norms, index$, sum$)\nstoreFirst(masses, index$, mass$)"},
			shareOut,
		},
	},
	{
		name: "collapsed", constantRows: []string{"doc", "topic"},
		setup: wordSide + "stored, topic, unit := base(p.Responsibilities), base(p.TopicScale), one.vec()",
		stages: []stage{
			{
				before: "own$ := unsafe.Add(stored, index$*vectors*vectorBytes)", makes: "p$", sum: "sum$",
				body: "old$# := load(own$, @)\np$# := load(doc, @).Sub(old$#).Mul(load(topic, @)).Mul(load(word$, @).Sub(old$#))",
			},
			{
				before: findSums + "scale$ := unit.Div(sum$)", reads: "p$", deposits: "t$",
				body: "r$# := p$#.Mul(scale$)\nstore(own$, @, r$#)\nt$# := r$#.Mul(mass$)" + addWord,
			},
		},
	},
	{
		name: "lean", constantRows: []string{"doc", "topic", "alpha"},
		setup: wordSide + "topic, alpha, unit, eta := base(p.TopicScale), base(p.Alpha), one.vec(), splatAt(unsafe.Pointer(&p.Eta))",
		stages: []stage{
			{body: "g$# := load(doc, @).Mul(load(topic, @)).Mul(load(word$, @))", makes: "g$", sum: "guessed$"},
			{
				before: "guessScale$ := unit.Div(guessed$)", reads: "g$", makes: "p$", sum: "sum$",
				body: "old$# := g$#.Mul(guessScale$)\np$# := atLeast(load(doc, @).Sub(old$#), load(alpha, @))." +
					"Mul(load(topic, @)).Mul(atLeast(load(word$, @).Sub(old$#), eta))",
			},
			shareOut,
		},
	},
}
