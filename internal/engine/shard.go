package engine

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/topoi-lda/topoi/internal/kernel"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Worker runs tasks on one shard, here or in another web worker.
type Worker interface {
	// Do returns ctx's error if it was interrupted. The same task, sent again, carries on where it was.
	// The reply is valid until the next call.
	Do(ctx context.Context, task *Task) (*Reply, error)
}

// Task is up to three things for a shard to do, in the order of the fields.
type Task struct {
	// Serial tells a new load or sweep from one that is being resumed.
	Serial int
	Load   *Load
	Sweep  *Sweep
	Gather bool
}

// Load replaces a shard's documents.
type Load struct {
	Topics    int
	Scalar    bool
	Documents [][]corpus.Entry
	Rounders  []float32
	// DocCounts is padded.
	DocCounts []float32
}

// Update names the kernel of a sweep.
type Update uint8

// The updates, as in kernel.Set.
const (
	UpdateCAVI Update = iota
	UpdateLocal
	UpdateCollapsed
	UpdateLean
)

// Sweep updates every document once against frozen word weights.
type Sweep struct {
	Update Update
	// Settle is the most rounds in which a document first refits its own shares.
	Settle      int
	Alpha       []float64
	Eta         float32
	TopicScale  []float32
	WordWeights []float32
}

// Reply is a shard's part of a task's result. WordSums and Bound are integers, so that parts add up exactly.
type Reply struct {
	WordSums []uint32
	// Bound is the documents' terms of the ELBO, in units of boundUnit.
	Bound     int64
	DocCounts []float32
}

const (
	boundUnit = 0x1p-20
	// settledChange is the mean change in a document's expected counts below which its shares have settled.
	settledChange = 1e-3
	// pollWork is how many nonzeros times topics pass between looks at the context.
	pollWork = 1 << 19
)

// Shard owns a run of documents, their expected counts and their responsibilities. Its zero value is ready.
type Shard struct {
	kernels          *kernel.Set
	documents        documents
	docCounts        []float32
	responsibilities []float32
	pass             kernel.Pass
	zeros, previous  []float32

	serial, nextDocument, nextNonzero int
	bound                             int64
}

// Do implements Worker.
func (s *Shard) Do(ctx context.Context, task *Task) (*Reply, error) {
	if task.Serial != s.serial && (task.Load != nil || task.Sweep != nil) {
		s.serial = task.Serial
		if task.Load != nil {
			s.load(task.Load)
		}
		if task.Sweep != nil {
			s.begin(task.Sweep)
		}
	}
	reply := &Reply{}
	if task.Sweep != nil {
		if err := s.sweep(ctx, task.Sweep); err != nil {
			return nil, err
		}
		reply.WordSums, reply.Bound = s.pass.WordSums, s.bound
	}
	if task.Gather {
		reply.DocCounts = s.docCounts
	}
	return reply, nil
}

// zeroed returns n zeros, in buffer's memory if they fit.
func zeroed[T float32 | uint32](buffer []T, n int) []T {
	if cap(buffer) < n {
		return make([]T, n)
	}
	clear(buffer[:n])
	return buffer[:n]
}

func (s *Shard) load(load *Load) {
	s.kernels = kernelsFor(load.Topics, load.Scalar)
	stride, longest := s.kernels.Stride, 0
	for _, document := range load.Documents {
		longest = max(longest, len(document))
	}
	s.documents, s.responsibilities = load.Documents, nil
	s.docCounts = zeroed(s.docCounts, len(load.Documents)*stride)
	copy(s.docCounts, load.DocCounts)
	s.zeros, s.previous = make([]float32, stride), make([]float32, stride)
	s.pass = kernel.Pass{
		DocWeights: make([]float32, stride), Scratch: make([]float32, stride),
		Norms: make([]float32, longest+kernel.Lanes), Masses: make([]float32, longest+kernel.Lanes),
		Rounders: load.Rounders, WordSums: s.pass.WordSums,
	}
}

func (s *Shard) begin(sweep *Sweep) {
	s.nextDocument, s.nextNonzero, s.bound = 0, 0, 0
	if sweep.Update != UpdateLocal {
		s.pass.WordSums = zeroed(s.pass.WordSums, len(sweep.WordWeights))
	}
	switch {
	case sweep.Update != UpdateCollapsed:
		s.responsibilities = nil
	case s.responsibilities == nil:
		s.responsibilities = make([]float32, nonzeros(s.documents)*s.kernels.Stride)
	}
}

func (s *Shard) sweep(ctx context.Context, sweep *Sweep) error {
	p, stride := &s.pass, s.kernels.Stride
	p.WordWeights, p.TopicScale, p.Eta, p.Alpha = sweep.WordWeights, sweep.TopicScale, sweep.Eta, s.kernels.Row(sweep.Alpha, 1)
	alphaSum, work := floats.Sum(sweep.Alpha), pollWork
	for ; s.nextDocument < len(s.documents); s.nextDocument++ {
		p.Entries, p.DocCounts = s.documents[s.nextDocument], s.docCounts[s.nextDocument*stride:][:stride]
		if len(p.Entries) == 0 {
			continue
		}
		if work += (len(p.Entries) + 8) * stride * (1 + sweep.Settle/4); work >= pollWork {
			if err := ctx.Err(); err != nil {
				return err
			}
			work = 0
		}
		switch sweep.Update {
		case UpdateCollapsed:
			s.kernels.Blend(p.DocWeights, 1, p.DocCounts, 1, p.Alpha, 0)
			p.Responsibilities = s.responsibilities[s.nextNonzero*stride:][:len(p.Entries)*stride]
			s.kernels.Collapsed(p)
			s.nextNonzero += len(p.Entries)
		case UpdateLean:
			s.kernels.Blend(p.DocWeights, 1, p.DocCounts, 1, p.Alpha, 0)
			s.kernels.Lean(p)
		case UpdateLocal:
			s.settle(sweep.Settle)
		case UpdateCAVI:
			s.settle(sweep.Settle)
			s.bound += int64(math.Round(s.ascend(alphaSum) / boundUnit))
		}
	}
	return nil
}

// settle refits the current document's shares with the topics held fixed.
func (s *Shard) settle(rounds int) {
	p := &s.pass
	for round := range rounds {
		s.kernels.ExpDigamma(p.DocWeights, p.DocCounts, p.Alpha, s.zeros)
		if round%4 != 3 { // the comparison costs as much as a short document's update
			s.kernels.Local(p)
			continue
		}
		copy(s.previous, p.DocCounts)
		s.kernels.Local(p)
		change := 0.0
		for k, count := range p.DocCounts {
			change += math.Abs(float64(count - s.previous[k]))
		}
		if change < settledChange*float64(s.kernels.Topics) {
			return
		}
	}
}

// ascend gives the current document its CAVI update, and returns its terms of the ELBO: see state.wordBound.
func (s *Shard) ascend(alphaSum float64) float64 {
	p := &s.pass
	s.kernels.ExpDigamma(p.DocWeights, p.DocCounts, p.Alpha, s.zeros)
	s.kernels.CAVI(p)
	padded := (len(p.Entries) + kernel.Lanes - 1) / kernel.Lanes * kernel.Lanes
	clear(p.Masses[len(p.Entries):padded])
	entropy := s.kernels.WeightedLog(p.Masses[:padded], p.Norms) - s.kernels.WeightedLog(p.DocCounts, p.DocWeights)
	return entropy + s.kernels.LogRising(p.DocCounts, p.Alpha) - logRising(alphaSum, float64(corpus.Length(p.Entries)))
}

func logRising(prior, count float64) float64 {
	return kernel.Lgamma(prior+count) - kernel.Lgamma(prior)
}

func nonzeros(docs documents) int { return (&corpus.Corpus{Documents: docs}).Nonzeros() }
