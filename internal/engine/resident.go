package engine

import (
	"math/rand/v2"
	"slices"
)

// sampleNonzeros is the size of the sample on which SVI's warm start runs.
const sampleNonzeros = 750_000

// resident deals minibatches from a corpus in memory, in a random order.
type resident struct {
	documents       documents
	order           []int
	stride          int
	counts          []float32
	batches, latest int
}

func newResident(s *state, docs documents, random *rand.Rand) *resident {
	size := BatchSize(len(docs))
	return &resident{
		documents: docs, order: random.Perm(len(docs)), stride: s.kernels.Stride, counts: s.evenStart(docs),
		batches: (len(docs) + size - 1) / size, latest: -1,
	}
}

func (r *resident) pick(indices []int) documents {
	picked := make(documents, len(indices))
	for i, d := range indices {
		picked[i] = r.documents[d]
	}
	return picked
}

func (r *resident) sample() documents {
	end := 0
	for taken := 0; end < len(r.order) && taken < sampleNonzeros; end++ {
		taken += len(r.documents[r.order[end]])
	}
	return r.pick(slices.Sorted(slices.Values(r.order[:end])))
}

func (r *resident) members() []int {
	return r.order[r.latest*len(r.order)/r.batches : (r.latest+1)*len(r.order)/r.batches]
}

func (r *resident) next() (documents, error) {
	r.latest = (r.latest + 1) % r.batches
	return r.pick(r.members()), nil
}

func (r *resident) keep(docCounts []float32) {
	for i, d := range r.members() {
		copy(r.counts[d*r.stride:][:r.stride], docCounts[i*r.stride:])
	}
}

func (r *resident) docCounts() ([]float32, error) { return r.counts, nil }
