// Command build makes the static site, the single file and the release archives, and serves the site on loopback.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

type options struct {
	out, project, sampleServer, serve string
	noTexts, single, release          bool
}

func main() {
	var o options
	flag.StringVar(&o.out, "out", "dist", "write into this `folder`, replacing its site/")
	flag.StringVar(&o.project, "project", "", "open the site on this .topoi `file`")
	flag.BoolVar(&o.noTexts, "no-texts", false, "leave the project's texts out, and keep only its counts")
	flag.StringVar(&o.sampleServer, "samples", "", "list the samples of the server at this `URL`")
	flag.BoolVar(&o.single, "single", false, "also write topoi.html, the whole product in one file")
	flag.BoolVar(&o.release, "release", false, "also write topoi.html, the archives and their checksums")
	flag.StringVar(&o.serve, "serve", "", "then serve the site on this `port` of 127.0.0.1")
	flag.Parse()
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(o options, arguments []string) error {
	switch {
	case len(arguments) > 0:
		return fmt.Errorf("%q is not an option; see -help", arguments[0])
	case o.noTexts && o.project == "":
		return errors.New("-no-texts needs -project")
	}
	p, err := gather(o)
	if err != nil {
		return err
	}
	site, err := p.site()
	if err != nil {
		return err
	}
	folder := filepath.Join(o.out, "site")
	if err := site.replace(folder); err != nil {
		return err
	}
	fmt.Println("Wrote", folder)
	if err := p.checkSize(os.Stdout); err != nil {
		return err
	}
	if o.single || o.release {
		page, err := p.singleFile()
		if err != nil {
			return err
		}
		if err := (files{singleName: page}).write(o.out); err != nil {
			return err
		}
		fmt.Println("Wrote", filepath.Join(o.out, singleName))
		if o.release {
			if err := p.release(o.out, site, page); err != nil {
				return err
			}
		}
	}
	if o.serve != "" {
		return serve(folder, o.serve)
	}
	return nil
}
