package read

import (
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/internal/text"
)

// The limits, which docs/inputs.md states. They are variables so that tests can reach them.
var (
	// maxUnpacked bounds what one gzip or zip file unpacks to. Counts that are streamed have no such limit.
	maxUnpacked int64 = 4_000_000_000
	maxLine           = 256_000_000
	maxWords          = text.MaxWords
	// maxWeights bounds topics times words in another tool's list of weights.
	maxWeights = 100_000_000
	// maxSkippedIDs is how far ids may run ahead of the entries read, so that a false size allocates nothing.
	maxSkippedIDs = 100_000
)

// textPerNonzero is the bytes of text that cost as much memory as a nonzero, with their tokens and saved copies.
const textPerNonzero = 6

// hold refuses a file that is to be kept whole in memory, if it and those before it are too much.
func (r *reading) hold(in *input) error {
	if err := r.checkUnpacked(in); err != nil || in.held {
		return err
	}
	in.held, r.heldBytes = true, r.heldBytes+max(in.Size, in.unpacked)
	if limit := r.options.MaxNonzeros * textPerNonzero; limit > 0 && r.heldBytes > int64(limit) {
		return refuse(in.Name, 0, 0, "this brings the texts past %s, which is the limit here. Use fewer, or the command line", say.Bytes(limit))
	}
	return nil
}
