package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/about"
	"github.com/setcv/setcv/internal/media/files"
)

// exitCode is an error that only sets the exit status, for a command that has printed its own result.
// Any other error is printed, and ends the program with exitBadInput.
type exitCode int

const (
	exitCallFails  exitCode = 1
	exitBadInput   exitCode = 2
	exitCannotTell exitCode = 3
)

func (c exitCode) Error() string { return "exit status " + strconv.Itoa(int(c)) }

var commands = []func() *cobra.Command{newCheckCommand, newDoctorCommand, newReportCommand, newServeCommand, newSolveCommand, newWatchCommand}

// revealLevels are the values of --reveal.
var revealLevels = []string{"all", "set", "two", "one", "count", "none"}

// completeWith has the shell offer some values for a flag.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "setcv",
		Short: "Find every set on a table of SET cards",
		Long: `setcv looks at a table of SET cards, in a photo or through a webcam, and shows
every set. When it cannot read the whole table, it says so.`,
		Example: `  setcv solve photo.jpg           # list the sets, and draw them on photo.sets.jpg
  setcv check photo.jpg 3 7 11    # are these three a set?
  setcv watch --players Ana,Bo    # follow a game through the webcam
  setcv report game.jsonl         # who found what, and what everyone missed
  setcv serve --lan               # let everyone use their phone`,
		Version:       about.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	for _, newCommand := range commands {
		root.AddCommand(newCommand())
	}
	return root
}

// run is the whole program, and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	complain(stderr, err)
	return int(exitBadInput)
}

// complain prints a line for an error, or for each that errors.Join put together.
func complain(stderr io.Writer, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && errors.Join(joined.Unwrap()...).Error() == err.Error() {
		for _, one := range joined.Unwrap() {
			complain(stderr, one)
		}
		return
	}
	_, _ = fmt.Fprintln(stderr, "setcv:", printable(err)) // there is nowhere left to report a failure
}

// printable makes an error safe for a terminal, whatever argument it quotes.
// It puts cobra's suggestions on the same line.
func printable(err error) string {
	text, suggestions, found := strings.Cut(err.Error(), "\n\nDid you mean this?")
	if found {
		text += "; did you mean " + strings.Join(strings.Fields(suggestions), " or ") + "?"
	}
	return files.Printable(text)
}
