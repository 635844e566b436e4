package engine

// storeBudget is the most memory that the warm start spends on responsibilities, before padding. It is a
// constant, not a share of the machine's memory, so that the same input takes the same path everywhere.
const storeBudget = 160 << 20

// Size is what the cost of a fit depends on.
type Size struct {
	Documents, Words, Nonzeros, Tokens int
}

func (s Size) storesResponsibilities(config Config) bool {
	return config.WarmSweeps > 0 && !config.Lean && s.Nonzeros*config.Topics*4 <= storeBudget
}

// threads returns the number of shards: the one asked for or, for 0, as many cores as the work can feed.
// Each shard adds a pass over all word counts to every sweep, so it needs several nonzeros for each word.
func (s Size) threads(asked, cores, topics int) int {
	if asked == 0 {
		asked = min(cores, s.Nonzeros/(8*s.Words+1), s.Nonzeros*topics/1_000_000)
	}
	return max(1, min(asked, s.Documents))
}

// Memory estimates the peak bytes of a fit on so many cores, with the corpus's counts and the finished model.
func (s Size) Memory(config Config, cores int) int {
	row := (config.Topics + 7) / 8 * 8 * 4
	bytes := s.Nonzeros*8 + s.Documents*(24+4*row) + s.Words*row*(5+s.threads(config.Threads, cores, config.Topics))
	switch {
	case config.Method == Gibbs:
		bytes += s.Tokens * 2
	case s.storesResponsibilities(config):
		bytes += s.Nonzeros * row
	}
	return bytes
}
