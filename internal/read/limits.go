package read

import "github.com/topoi-lda/topoi/internal/text"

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
