package engine

import (
	"context"
	"math/rand/v2"
)

// scattered is the part of each word's tokens that a warm start spreads at random, so that no topic begins empty.
const scattered = 0.1

// start fills the word counts, and returns the documents' padded counts.
func (b *batch) start(ctx context.Context, docs documents, config Config, random *rand.Rand) ([]float32, error) {
	defer b.retotal()
	topics, stride := b.kernels.Topics, b.kernels.Stride
	switch {
	case config.From != nil:
		if b.counts = restride(config.From.Words, topics, topics, stride); config.From.Documents != nil {
			return restride(config.From.Documents, topics, topics, stride), nil
		}
	case config.WarmSweeps > 0:
		clusters, err := b.cluster(ctx, docs, config.ClusterRounds, random)
		if err != nil {
			return nil, err
		}
		b.scatter(random)
		b.addClusters(docs, clusters, 1-scattered)
	default:
		clusters := config.Clusters
		for len(clusters) < len(docs) {
			clusters = append(clusters, random.IntN(topics))
		}
		b.addClusters(docs, clusters, 1)
	}
	return evenCounts(b.lengths, topics, stride), nil
}

func (b *batch) addClusters(docs documents, clusters []int, weight float32) {
	for d, document := range docs {
		for _, e := range document {
			b.row(int(e.Word))[clusters[d]] += weight * float32(e.Count)
		}
	}
}

func (b *batch) scatter(random *rand.Rand) {
	for w, total := range b.ledger.totals {
		row, sum := b.row(w), float32(0)
		for k := range row {
			row[k] = 0.01 + random.Float32()
			sum += row[k]
		}
		for k := range row {
			row[k] *= scattered * float32(total) / sum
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
