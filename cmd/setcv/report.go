package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/saved"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/present/report"
	"github.com/setcv/setcv/internal/present/schema"
)

type reportCommand struct {
	json bool
	out  string

	cmd *cobra.Command
}

func newReportCommand() *cobra.Command {
	r := &reportCommand{}
	r.cmd = &cobra.Command{
		Use:   "report [LOG...]",
		Short: "Tell who found what in a game, and what everyone missed",
		Long: `Report reads the logs that watch and the app write, and never changes them. With
no LOG it reads the games that watch and serve saved. Several games give
standings. A LOG may be - for standard input.

Exit status: 0, or 2 if a file is no log or the page cannot be written.`,
		Example: `  setcv report                           # the standings of your saved games
  setcv report game.jsonl                # a summary
  setcv report game.jsonl -o game.html   # one page, to send or print
  setcv report club/*.jsonl --json`,
		RunE: func(_ *cobra.Command, args []string) error { return r.run(args) },
	}
	r.cmd.Flags().BoolVar(&r.json, "json", false, "print the data as one line of JSON")
	r.cmd.Flags().StringVarP(&r.out, "output", "o", "", "write the report as a self-contained HTML page to this `file`")
	return r.cmd
}

func (r *reportCommand) run(logs []string) error {
	if err := r.checkOutput(); err != nil {
		return err
	}
	var games []events.Game
	var failure error
	if len(logs) == 0 {
		games, failure = r.readSaved()
	}
	for _, log := range logs {
		some, err := r.read(log)
		if err != nil {
			return fmt.Errorf("%s: %w", log, files.Cause(err))
		}
		games = append(games, some...)
	}
	if len(games) == 0 {
		return failure
	}
	return cmp.Or(r.print(games), failure)
}

// readSaved reads the games in the user's data folder. It warns of a damaged log, and goes on with the others.
func (r *reportCommand) readSaved() (games []events.Game, failure error) {
	logs, err := saved.Logs()
	if err != nil {
		return nil, err
	}
	for _, log := range slices.Backward(logs) {
		some, err := r.read(log)
		if err != nil && !errors.Is(err, report.ErrNoGame) {
			complain(r.cmd.ErrOrStderr(), fmt.Errorf("%s: %w", log, files.Cause(err)))
			failure = exitBadInput
		}
		games = append(games, some...)
	}
	if len(games) == 0 && failure == nil {
		return nil, fmt.Errorf("no game is saved in %s: name a game's log, as in: setcv report game.jsonl", saved.Folder())
	}
	return games, failure
}

func (r *reportCommand) print(games []events.Game) error {
	made := report.New(games)
	if r.out != "" {
		if err := files.WriteAtomic(r.out, report.Page(made)); err != nil {
			return err
		}
	}
	if r.json {
		return schema.WriteLine(r.cmd.OutOrStdout(), report.NewData(made))
	}
	text := report.Text(made)
	if r.out != "" {
		text += "\npage: " + files.Printable(r.out) + "\n"
	}
	_, err := io.WriteString(r.cmd.OutOrStdout(), text)
	return err
}

func (r *reportCommand) checkOutput() error {
	if r.out == "-" {
		return errors.New("-o takes a file: standard output is for the summary")
	}
	// The page must never replace a log, even one that is no argument: in "report -o *.jsonl", the first log becomes the value of -o.
	if info, err := os.Stat(r.out); err == nil && info.Mode().IsRegular() {
		_, err := r.read(r.out) // one that is damaged, or of a later release, fails with another error
		noLog := errors.Is(err, gamelog.ErrNotALog) || errors.Is(err, report.ErrNoGame)
		if !noLog || strings.EqualFold(filepath.Ext(r.out), ".jsonl") {
			return fmt.Errorf("%s: it may be a game's log, and the page would replace it", r.out)
		}
	}
	return nil
}

// read returns a log's games, and warns of each from which a line seems to be missing.
func (r *reportCommand) read(log string) ([]events.Game, error) {
	in := r.cmd.InOrStdin()
	if log != files.Stdin {
		file, err := os.Open(log)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	games, err := report.Read(in)
	for _, g := range games {
		if g.Gap != nil {
			complain(r.cmd.ErrOrStderr(), fmt.Errorf("%s: %w", log, g.Gap))
		}
	}
	return games, err
}
