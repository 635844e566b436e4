// Command topoi fits and explores topic models. docs/command-line.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/topoi-lda/topoi/internal/kernel"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/read"
	"github.com/topoi-lda/topoi/internal/version"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

const description = `Topoi finds the topics of a collection of documents, by latent Dirichlet allocation.

  topoi fit counts.csv authors.csv --topics 10 --group author --out results

  topoi fit texts/ --out results

Exit status: 0 on success; 1 on refused input or a failure; 2 on wrong usage or an ambiguity; 130 after Ctrl-C.`

type commands struct {
	Fit       fitCommand       `cmd:"" help:"Fit a model, write its files and print its topics. Ctrl-C saves the fit so far."`
	Inspect   inspectCommand   `cmd:"" help:"Say what is read from the files."`
	Convert   convertCommand   `cmd:"" help:"Write a corpus in another format."`
	Infer     inferCommand     `cmd:"" help:"Give new documents their shares of a model's topics."`
	Sweep     sweepCommand     `cmd:"" help:"How many topics? Fit several numbers, and compare held-out perplexity and coherence."`
	Stability stabilityCommand `cmd:"" help:"Is this topic real? Refit under other seeds, and match the topics."`
	Report    reportCommand    `cmd:"" help:"Write a project as one self-contained HTML report."`
	Export    exportCommand    `cmd:"" help:"Write a project's CSV files, LDAvis JSON and report."`
	Generate  generateCommand  `cmd:"" help:"Write a synthetic corpus with its true topics."`
	Import    importCommand    `cmd:"" help:"Make a project of a topic-word matrix from scikit-learn, gensim, MALLET or Spark."`
	Version   versionCommand   `cmd:"" help:"Print the version and the kernel in use."`
}

// console is what a command runs in. Results go to out; notices and progress go to log.
type console struct {
	ctx      context.Context
	out, log io.Writer
}

// usageError is a mistake in the arguments.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	os.Exit(run(&console{ctx, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(c *console, args []string) int {
	helped := false
	parser := kong.Must(&commands{}, kong.Name("topoi"), kong.Description(description), kong.Writers(c.out, c.log), kong.Vars{"sweep": protocol.DefaultSweep},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 110}), kong.Exit(func(int) { helped = true }))
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	} else if len(args) == 1 && args[0] == "--version" {
		args = []string{"version"}
	}
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(c.log, "topoi: %v\nRun \"topoi --help\" for the commands, and \"topoi COMMAND --help\" for their options.\n", err)
		return exitUsage
	}
	return c.exitStatus(command.Run(c))
}

func (c *console) exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(c.log, "topoi: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(c.log, "topoi:", printable(err.Error()))
	problem, isProblem := errors.AsType[*read.Problem](err)
	if _, isUsage := errors.AsType[usageError](err); isUsage || isProblem && problem.Asks {
		return exitUsage
	}
	return exitFailed
}

type versionCommand struct{}

func (versionCommand) Run(c *console) error {
	_, err := fmt.Fprintf(c.out, "topoi %s, kernel %s\n", version.Name, kernel.For(10).Name)
	return err
}
