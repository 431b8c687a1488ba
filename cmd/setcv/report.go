package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/present/report"
	"github.com/setcv/setcv/internal/present/schema"
)

func init() { register(newReportCommand) }

type reportCommand struct {
	json bool
	out  string

	cmd *cobra.Command
}

func newReportCommand() *cobra.Command {
	r := &reportCommand{}
	r.cmd = &cobra.Command{
		Use:   "report LOG...",
		Short: "Tell who found what in a game, and what everyone missed",
		Long: `Report reads the logs that watch --log and the app write, and never changes them.
Several games give standings. A LOG may be - for standard input.

Exit status: 0, or 2 if a file is no log or the page cannot be written.`,
		Example: `  setcv report game.jsonl                # a summary
  setcv report game.jsonl -o game.html   # one page, to send or print
  setcv report club/*.jsonl --json`,
		RunE: func(_ *cobra.Command, args []string) error { return r.run(args) },
	}
	r.cmd.Flags().BoolVar(&r.json, "json", false, "print the data as one line of JSON")
	r.cmd.Flags().StringVarP(&r.out, "output", "o", "", "write the report as a self-contained HTML page to this `file`")
	return r.cmd
}

func (r *reportCommand) run(logs []string) error {
	if err := r.checkArgs(logs); err != nil {
		return err
	}
	var games []game.History
	for _, log := range distinct(logs) {
		some, err := r.read(log)
		if err != nil {
			return fmt.Errorf("%s: %w", log, files.Cause(err))
		}
		games = append(games, some...)
	}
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

func (r *reportCommand) checkArgs(logs []string) error {
	switch {
	case len(logs) == 0:
		return errors.New("name a game's log, as in: setcv report game.jsonl")
	case r.out == "-":
		return errors.New("-o takes a file: standard output is for the summary")
	}
	// Any log is spared, named or not: in "report -o *.jsonl" the shell makes the first one the page.
	if info, err := os.Stat(r.out); err == nil && info.Mode().IsRegular() {
		_, err := r.read(r.out) // one that is damaged, or of a later release, fails with another error
		noLog := errors.Is(err, gamelog.ErrNotALog) || errors.Is(err, report.ErrNoGame)
		if !noLog || strings.EqualFold(filepath.Ext(r.out), ".jsonl") {
			return fmt.Errorf("%s: it may be a game's log, and the page would replace it", r.out)
		}
	}
	return nil
}

func (r *reportCommand) read(log string) ([]game.History, error) {
	if log == files.Stdin {
		return report.Read(r.cmd.InOrStdin())
	}
	file, err := os.Open(log)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return report.Read(file)
}

// distinct drops each further name of one file, whose games would count twice.
func distinct(logs []string) (names []string) {
	var seen []os.FileInfo
	for _, log := range logs {
		info, err := os.Stat(log) // reading it will tell of an error
		if slices.Contains(names, log) || err == nil && slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		names, seen = append(names, log), append(seen, info)
	}
	return names
}
