package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/batch"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

type solveCommand struct {
	pictureFlags
	reveal, set, debug string
	lastCard           bool

	cmd   *cobra.Command
	level solver.Reveal
}

func newSolveCommand() *cobra.Command {
	s := &solveCommand{}
	s.cmd = &cobra.Command{
		Use:   "solve {FILE... | CARDS}",
		Short: "Read a photo of a table and show every set",
		Long: `Solve lists the cards in each picture, numbered in reading order, and every set
among them, and draws them on photo.sets.jpg in the current folder. A FILE may be
a folder, or - for standard input. It also takes a typed table.

Exit status: 0, or 2 if any file failed.`,
		Example: `  setcv solve photo.jpg
  setcv solve photo.jpg --reveal one                  # a hint: one card of one set
  setcv solve photo.jpg --set B -o b.png              # draw set B alone
  setcv solve photo.jpg --fix 7="2 green open ovals"  # overrule the reader
  setcv solve "2 red solid ovals, 1GTD, 3POS, 1RSO"   # a typed table
  setcv solve end.jpg --last-card                     # name the card that is face down
  setcv solve --json holiday/`,
		RunE: func(_ *cobra.Command, args []string) error { return s.run(args) },
	}
	s.addTo(s.cmd)
	flags := s.cmd.Flags()
	flags.StringVar(&s.reveal, "reveal", "all", "the `level` of hint: all, set, two, one, count or none")
	flags.StringVar(&s.set, "set", "", "draw only the set with this `letter`")
	flags.StringVar(&s.debug, "debug", "", "write each stage's picture and time into this `folder`")
	flags.BoolVar(&s.lastCard, "last-card", false, "name the card that is face down, from the cards that are left at the end")
	completeWith(s.cmd, "reveal", revealLevels...)
	return s.cmd
}

// solveJob is a picture to read, and where its overlay goes, if anywhere.
type solveJob struct {
	batch.Job
	overlay string
}

// solved is the outcome for one file or typed table. It may have both a table and errors.
type solved struct {
	table *schema.Table
	hint  solver.Hint
	drawn int // how many of the hint's sets the overlay shows
	errs  []error
}

func (s *solveCommand) run(args []string) error {
	var err error
	if s.level, err = solver.ParseReveal(s.reveal); err != nil {
		return fmt.Errorf("--reveal: %w", err)
	}
	if isTypedTable(args) {
		return s.solveTyped(args)
	}
	return s.solvePictures(args)
}

func (s *solveCommand) solveTyped(args []string) error {
	if s.out != "" || len(s.fixes) > 0 || s.set != "" || s.debug != "" {
		return errors.New("-o, --fix, --set and --debug need a picture")
	}
	result := s.answerTyped(args)
	return cmp.Or(s.print("", result, false), errors.Join(result.errs...))
}

func (s *solveCommand) solvePictures(args []string) error {
	jobs, err := s.plan(args)
	if err != nil {
		return err
	}
	reader, err := vision.NewReader()
	if err != nil {
		return err
	}
	defer reader.Close()
	progress, failed := console.NewProgress(s.cmd.ErrOrStderr(), len(jobs)), false
	progress.Show(0)
	work := func(i int) solved { return s.solve(reader, jobs[i]) }
	err = batch.InOrder(len(jobs), runtime.GOMAXPROCS(0), work, func(i int, result solved) error {
		progress.Clear()
		if err := s.print(jobs[i].Input.Name, result, len(jobs) > 1); err != nil {
			return err
		}
		for _, err := range result.errs {
			failed = true
			complain(s.cmd.ErrOrStderr(), fmt.Errorf("%s: %w", jobs[i].Input.Name, err))
		}
		progress.Show(i + 1)
		return nil
	})
	if err == nil && failed {
		return exitBadInput
	}
	return err
}

// plan checks the flags, and turns the arguments into jobs.
func (s *solveCommand) plan(args []string) (jobs []solveJob, err error) {
	inputs := files.Expand(args)
	switch {
	case len(inputs) == 0:
		return nil, errors.New("name a picture, as in: setcv solve photo.jpg")
	case len(inputs) > 1 && len(s.fixes) > 0:
		return nil, errors.New("--fix speaks of the cards of one picture: give one file")
	case s.set != "" && s.level != solver.RevealAll:
		return nil, fmt.Errorf("--set would give away more than --reveal %v", s.level)
	}
	fixes, err := s.parseFixes()
	if err != nil {
		return nil, err
	}
	overlays, err := s.overlayPaths(inputs, true)
	if err != nil {
		return nil, err
	}
	debug, err := batch.DebugNames(inputs, s.debug)
	if err != nil {
		return nil, err
	}
	for i, input := range inputs {
		jobs = append(jobs, solveJob{batch.Job{Input: input, Fixes: fixes, Debug: debug[i]}, overlays[i]})
	}
	return jobs, nil
}

func (s *solveCommand) solve(reader *vision.Reader, job solveJob) solved {
	if namesCards(job.Input.Name) { // among files, each such argument is a table of its own
		return s.answerTyped([]string{job.Input.Name})
	}
	var result solved
	err := job.Do(s.cmd.Context(), reader, s.cmd.InOrStdin(), func(picture batch.Picture) error {
		result = s.answerPicture(picture, job)
		return nil
	})
	if err != nil {
		return solved{errs: []error{err}}
	}
	return result
}

func (s *solveCommand) answerPicture(picture batch.Picture, job solveJob) solved {
	result := s.answer(picture.Table)
	result.table.Image = job.Input.Name
	hint, err := schema.OnlySet(result.hint, s.set)
	if err == nil && job.overlay != "" {
		scene := schema.Scene(picture.Table, hint)
		if err = picture.SaveOverlay(scene, job.overlay); err == nil {
			result.table.Overlay, result.drawn = job.overlay, len(scene.Drawn())
		}
	}
	result.errs = slices.DeleteFunc(append(result.errs, err, picture.DebugErr), func(err error) bool { return err == nil })
	return result
}

func (s *solveCommand) answerTyped(args []string) solved {
	table, err := typedTable(args)
	if err != nil {
		return solved{errs: []error{err}}
	}
	return s.answer(table)
}

// answer works out what the flags ask to know about a table.
func (s *solveCommand) answer(table vision.Table) solved {
	result := solved{table: new(schema.New(table, s.level)), hint: table.Readings().Hint(s.level)}
	if !s.lastCard {
		return result
	}
	last, err := schema.NewLastCard(table)
	if err != nil {
		result.errs = []error{fmt.Errorf("--last-card: %w", err)}
		return result
	}
	if s.level < solver.RevealAll {
		last.Pairs = nil
	}
	result.table.LastCard = &last
	return result
}

func (s *solveCommand) print(name string, result solved, several bool) error {
	out := s.cmd.OutOrStdout()
	switch {
	case s.json && result.table == nil:
		return schema.WriteLine(out, schema.Failure{Image: name, Error: result.errs[0].Error()})
	case s.json:
		return schema.WriteLine(out, result.table)
	case result.table == nil:
		return nil
	}
	text := console.NewText(out)
	if several {
		text.Heading(name)
	}
	text.Table(*result.table, result.hint.Sets)
	if path := result.table.Overlay; path != "" {
		text.Linef("overlay: %s", files.Printable(path))
		if s.set == "" && result.drawn < len(result.hint.Sets) {
			text.Linef("%d of the %d sets are drawn; --set B draws one alone", result.drawn, len(result.hint.Sets))
		}
	}
	if several {
		text.Linef("")
	}
	return text.Flush()
}
