package kernel

import "math"

// ScalarName is the Name of the scalar kernels.
const ScalarName = "scalar"

// Scalar returns the kernels as plain loops. They run anywhere, and say what the SIMD kernels compute.
func Scalar(topics int) *Set {
	return &Set{
		Name: ScalarName, Topics: topics, Stride: topics,
		Local: scalarLocal, CAVI: scalarCAVI, Collapsed: scalarCollapsed, Lean: scalarLean,
		ExpDigamma: scalarExpDigamma, LogRising: scalarLogRising, WeightedLog: scalarWeightedLog,
		Blend: scalarBlend, AddSums: scalarAddSums, Settle: scalarSettle,
	}
}

func row[T float32 | uint32](matrix []T, index, stride int) []T {
	return matrix[index*stride:][:stride]
}

// products fills Scratch with the document's weights times a word's, and returns their sum.
func (p *Pass) products(word int32) (products []float32, sum float32) {
	doc := p.DocWeights
	weights, products := row(p.WordWeights, int(word), len(doc)), p.Scratch[:len(doc)]
	for k, weight := range doc {
		products[k] = weight * weights[k]
		sum += products[k]
	}
	return products, sum
}

// deposit adds shares * scale to the document's counts and to the word's.
func (p *Pass) deposit(word int32, shares []float32, scale float32) {
	sums, counts, rounder := row(p.WordSums, int(word), len(shares)), p.DocCounts[:len(shares)], p.Rounders[word]
	for k, share := range shares {
		tokens := share * scale
		counts[k] += tokens
		sums[k] += math.Float32bits(tokens + rounder)
	}
}

func scalarLocal(p *Pass) {
	clear(p.DocCounts)
	for _, e := range p.Entries {
		products, sum := p.products(e.Word)
		scale, counts := float32(e.Count)/sum, p.DocCounts[:len(products)]
		for k, product := range products {
			counts[k] += product * scale
		}
	}
}

func scalarCAVI(p *Pass) {
	clear(p.DocCounts)
	for i, e := range p.Entries {
		products, sum := p.products(e.Word)
		p.Norms[i], p.Masses[i] = sum, float32(e.Count)
		p.deposit(e.Word, products, float32(e.Count)/sum)
	}
}

func scalarCollapsed(p *Pass) {
	clear(p.DocCounts)
	doc := p.DocWeights
	topicScale := p.TopicScale[:len(doc)]
	for i, e := range p.Entries {
		word, own := row(p.WordWeights, int(e.Word), len(doc)), row(p.Responsibilities, i, len(doc))
		var sum float32
		for k, old := range own {
			own[k] = (doc[k] - old) * (word[k] - old) * topicScale[k]
			sum += own[k]
		}
		scale := 1 / sum
		for k := range own {
			own[k] *= scale
		}
		p.deposit(e.Word, own, float32(e.Count))
	}
}

func scalarLean(p *Pass) {
	clear(p.DocCounts)
	doc := p.DocWeights
	topicScale, alpha, own := p.TopicScale[:len(doc)], p.Alpha[:len(doc)], p.Scratch[:len(doc)]
	for _, e := range p.Entries {
		word := row(p.WordWeights, int(e.Word), len(doc))
		var guessed, sum float32
		for k, weight := range doc {
			own[k] = weight * topicScale[k] * word[k]
			guessed += own[k]
		}
		scale := 1 / guessed
		for k, guess := range own {
			old := guess * scale
			own[k] = noLess(doc[k]-old, alpha[k]) * noLess(word[k]-old, p.Eta) * topicScale[k]
			sum += own[k]
		}
		p.deposit(e.Word, own, float32(e.Count)/sum)
	}
}

// noLess is max without its care for NaN, which is slow in wasm.
func noLess(x, floor float32) float32 {
	if x < floor {
		return floor
	}
	return x
}
