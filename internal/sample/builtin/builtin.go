// Package builtin holds the samples that come with Topoi. The page does not link it: the build copies them out.
package builtin

import "embed"

// Files has the catalogue and the files that it names.
//
//go:embed catalogue.json *.csv *.gz
var Files embed.FS
