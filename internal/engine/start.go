package engine

import "math/rand/v2"

// start fills the word counts, and returns the documents' padded counts or nil for zero.
func (b *batch) start(docs documents, config Config, random *rand.Rand) []float32 {
	defer b.retotal()
	topics, stride := b.kernels.Topics, b.kernels.Stride
	switch {
	case config.From != nil:
		b.counts = restride(config.From.Words, topics, topics, stride)
		return restride(config.From.Documents, topics, topics, stride)
	case config.WarmSweeps > 0:
		b.scatter(random)
		return evenCounts(b.lengths, topics, stride)
	}
	for d, document := range docs {
		cluster := random.IntN(topics)
		if config.Clusters != nil {
			cluster = config.Clusters[d]
		}
		for _, e := range document {
			b.row(int(e.Word))[cluster] += float32(e.Count)
		}
	}
	return nil
}

// scatter spreads each word's tokens unevenly over the topics.
func (b *batch) scatter(random *rand.Rand) {
	for w, total := range b.ledger.totals {
		row, sum := b.row(w), float32(0)
		for k := range row {
			row[k] = float32(knob("FLAT", 0.01)) + random.Float32()
			sum += row[k]
		}
		for k := range row {
			row[k] *= float32(total) / sum
		}
	}
}

// evenCounts shares each document's tokens equally among the topics.
func evenCounts(lengths []float32, topics, stride int) []float32 {
	counts := make([]float32, len(lengths)*stride)
	for d, length := range lengths {
		for k := range topics {
			counts[d*stride+k] = length / float32(topics)
		}
	}
	return counts
}
