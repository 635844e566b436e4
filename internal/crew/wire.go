// Package crew runs an engine's shards in other web workers, which share no memory with the one that owns the fit.
package crew

import (
	"encoding/json"
	"slices"
	"unsafe"

	"github.com/topoi-lda/topoi/internal/engine"
	"github.com/topoi-lda/topoi/lda/corpus"
)

// Letter is a message that has arrived: a list of byte strings. It copies one of them, once, into buffer if it fits.
type Letter func(part int, buffer []byte) []byte

// Port is one end of a connection. Its inbox is closed if the other end dies.
type Port struct {
	Post  func(parts ...[]byte)
	Inbox <-chan Letter
}

// order is the first part of a letter to a helper. With no task it interrupts the running one.
type order struct {
	Task *engine.Task
	// Fresh marks the first task of a new fit.
	Fresh bool
}

// answer is the first part of a letter from a helper.
type answer struct {
	Bound       int64
	Interrupted bool
}

// The other parts of an order and of an answer. Large arrays cross as their own bytes, since both ends are one binary.
const (
	partWeights, partLengths, partEntries, partRounders, partStartCounts = 1, 2, 3, 4, 5
	partWordSums, partDocCounts                                          = 1, 2
)

type element interface {
	float32 | uint32 | corpus.Entry
}

func bytesOf[T element](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

// part reads an array from a letter, into buffer if it fits.
func part[T element](letter Letter, i int, buffer []T) []T {
	data := letter(i, bytesOf(buffer))
	if len(data) == 0 {
		return buffer[:0]
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&data[0])), len(data)/int(unsafe.Sizeof(buffer[0])))
}

func encodeOrder(task engine.Task, fresh bool) ([][]byte, error) {
	parts := make([][]byte, partStartCounts+1)
	if task.Sweep != nil {
		task.Sweep = new(*task.Sweep)
		parts[partWeights], task.Sweep.WordWeights = bytesOf(task.Sweep.WordWeights), nil
	}
	if load := task.Load; load != nil {
		lengths := make([]uint32, len(load.Documents))
		for d, document := range load.Documents {
			lengths[d] = uint32(len(document))
		}
		parts[partLengths], parts[partEntries] = bytesOf(lengths), bytesOf(slices.Concat(load.Documents...))
		parts[partRounders], parts[partStartCounts] = bytesOf(load.Rounders), bytesOf(load.DocCounts)
		task.Load = &engine.Load{Topics: load.Topics, Scalar: load.Scalar}
	}
	var err error
	parts[0], err = json.Marshal(order{&task, fresh})
	return parts, err
}

func decodeOrder(letter Letter, weights []float32) (o order, err error) {
	if err := json.Unmarshal(letter(0, nil), &o); err != nil || o.Task == nil {
		return o, err
	}
	if o.Task.Sweep != nil {
		o.Task.Sweep.WordWeights = part(letter, partWeights, weights)
	}
	if load := o.Task.Load; load != nil {
		entries := part[corpus.Entry](letter, partEntries, nil)
		for _, length := range part[uint32](letter, partLengths, nil) {
			load.Documents, entries = append(load.Documents, entries[:length]), entries[length:]
		}
		load.Rounders, load.DocCounts = part[float32](letter, partRounders, nil), part[float32](letter, partStartCounts, nil)
	}
	return o, nil
}
