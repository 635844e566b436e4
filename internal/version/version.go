// Package version names the release.
package version

// Name is the version of the page and the command line alike.
const Name = "1.0.0"
