package shared

import (
	"flag"
	"strconv"
)

// SeedProperties makes a package's rapid tests run the same checks every time. Call it from TestMain.
// The command line is parsed later, so -rapid.seed=0 and -rapid.checks still explore further.
func SeedProperties(checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
