package engine

import (
	"context"

	"github.com/topoi-lda/topoi/internal/kernel"
)

// inferRounds is the most rounds in which a document fits its shares to finished topics.
const inferRounds = 100

// Infer returns the unpadded expected counts of documents under fixed topics. It draws nothing at random.
func Infer(ctx context.Context, model *Counts, docs documents, threads int) ([]float32, error) {
	topics := len(model.Alpha)
	kernels := kernel.For(topics)
	s := newState(kernels, len(model.Words)/topics, model.Alpha, model.Eta)
	s.counts = restride(model.Words, topics, topics, kernels.Stride)
	s.retotal()
	t := newTeam(ctx, kernels, threads, SizeOf(docs, 1))
	task := Task{Sweep: s.variational(UpdateLocal, inferRounds), Gather: true}
	reply, err := t.do(ctx, task, t.split(docs, nil, s.evenStart(docs)))
	if err != nil {
		return nil, err
	}
	return restride(reply.DocCounts, topics, kernels.Stride, topics), nil
}
