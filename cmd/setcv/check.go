package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/setcv/setcv/internal/app/batch"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/present/console"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

var errNoCall = errors.New(`name three cards, in quotes or parted by commas, or a picture and three ids; see setcv check --help`)

type checkCommand struct {
	pictureFlags
	noSet, show bool

	cmd *cobra.Command
	// spellOut is true if cards were typed as codes. They are then printed in words, since other programs use other letters.
	spellOut bool
}

func newCheckCommand() *cobra.Command {
	c := &checkCommand{}
	c.cmd = &cobra.Command{
		Use:   "check {CARD CARD CARD | FILE [ID ID ID]}",
		Short: "Settle a disputed call, without spoiling the table",
		Long: `Check says whether three cards are a set, or whether a table has none, and why.
It gives no set away, and where doubt could change the verdict it gives none.

Exit status: 0 the call stands, 1 it does not, 2 bad input, 3 cannot tell or no
call was named.`,
		Example: `  setcv check "2 red striped ovals" "one green solid diamond" "3 purple open squiggles"
  setcv check 2RTO 1GSD 3POS       # the same, as codes
  setcv check three.jpg            # a photo of just the three cards
  setcv check table.jpg            # number the cards, and show no set
  setcv check table.jpg 3 7 11     # call three of them
  setcv check table.jpg --no-set   # "there is no set, deal three more"`,
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	c.addTo(c.cmd)
	c.cmd.Flags().BoolVar(&c.noSet, "no-set", false, "call that the table holds no set")
	c.cmd.Flags().BoolVar(&c.show, "show", false, "add the sets or, for a wrong call, the card that completes each pair")
	return c.cmd
}

func (c *checkCommand) run(args []string) error {
	if len(args) == 0 {
		return errNoCall
	}
	check, name := c.checkPicture, args[0]
	if callsCardsByName(args) {
		check, name = c.checkNames, ""
	}
	verdict, err := check(args)
	if verdict == nil {
		if c.json {
			_ = schema.WriteLine(c.cmd.OutOrStdout(), schema.Failure{Image: name, Error: err.Error()}) // the caller reports err itself
		}
	} else if err := c.print(*verdict); err != nil {
		return err
	}
	switch {
	case err != nil && name != "":
		return fmt.Errorf("%s: %w", name, err)
	case err != nil:
		return err
	}
	return map[solver.Outcome]error{solver.Fails: exitCallFails, solver.CannotTell: exitCannotTell}[verdict.Outcome]
}

// callsCardsByName reports whether the arguments are typed cards, rather than a picture and its ids.
func callsCardsByName(args []string) bool {
	if _, err := parseIDs(args[1:]); err == nil {
		return namesCards(args[0])
	}
	_, err := solver.ParseCards(args[0])
	return err == nil || !isFile(args[0])
}

// parseIDs takes "3 7 11" and "3, 7, 11" alike.
func parseIDs(args []string) (ids []int, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(args, " "), ",", " ")) {
		id, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q is not a card's id: with no ids, check lists them", word)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func (c *checkCommand) checkNames(names []string) (*schema.Verdict, error) {
	if c.out != "" || len(c.fixes) > 0 {
		return nil, errors.New("-o and --fix need a picture")
	}
	table, err := typedTable(names)
	if err != nil {
		return nil, err
	}
	typed := strings.ToUpper(strings.Join(names, " "))
	c.spellOut = slices.ContainsFunc(table.Cards, func(card vision.Card) bool { return strings.Contains(typed, card.Face.Code()) })
	switch cards := table.Cards; {
	case c.noSet || len(cards) == 3:
		return c.judge(table, nil)
	case len(cards) == 2:
		name := table.Edition.Name
		return nil, fmt.Errorf("a call has three cards: %s and %s need %s",
			name(cards[0].Face), name(cards[1].Face), name(solver.Third(cards[0].Face, cards[1].Face)))
	}
	return nil, errNoCall
}

// checkPicture judges a call on a picture. If only the overlay failed, it returns both the verdict and that error.
func (c *checkCommand) checkPicture(args []string) (*schema.Verdict, error) {
	inputs := files.Expand(args[:1])
	ids, err := parseIDs(args[1:])
	switch {
	case err != nil:
		return nil, err
	case len(inputs) > 1:
		return nil, errors.New("check takes one picture, not a folder of them")
	}
	fixes, err := c.parseFixes()
	if err != nil {
		return nil, err
	}
	reader, err := vision.NewReader()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	var verdict *schema.Verdict
	err = batch.Job{Input: inputs[0], Fixes: fixes}.Do(c.cmd.Context(), reader, c.cmd.InOrStdin(), func(picture batch.Picture) (err error) {
		verdict, err = c.judgePicture(picture, inputs[0], ids)
		return err
	})
	return verdict, err
}

func (c *checkCommand) judgePicture(picture batch.Picture, input files.Input, ids []int) (*schema.Verdict, error) {
	verdict, err := c.judge(picture.Table, ids)
	if err != nil {
		return nil, err
	}
	verdict.Image = input.Name
	paths, err := c.overlayPaths([]files.Input{input}, verdict.Call == schema.CallNone && len(verdict.Cards) > 0)
	if err == nil && paths[0] != "" {
		if err = picture.SaveOverlay(verdict.Scene(picture.Table), paths[0]); err == nil {
			verdict.Overlay = paths[0]
		}
	}
	return verdict, err
}

func (c *checkCommand) judge(table vision.Table, ids []int) (*schema.Verdict, error) {
	verdict, err := schema.Judge(table, schema.Call{Cards: ids, NoSet: c.noSet, Show: c.show})
	if err != nil {
		return nil, err
	}
	return &verdict, nil
}

func (c *checkCommand) print(verdict schema.Verdict) error {
	if c.json {
		return schema.WriteLine(c.cmd.OutOrStdout(), verdict)
	}
	text := console.NewText(c.cmd.OutOrStdout())
	if c.spellOut && verdict.Call == schema.CallNoSet {
		text.Cards(verdict.Table, nil)
	}
	text.Verdict(verdict)
	if verdict.Overlay != "" {
		text.Linef("overlay: %s", files.Printable(verdict.Overlay))
	}
	if verdict.Call == schema.CallNone && len(verdict.Cards) > 0 {
		text.Linef("no call was named: add three ids, or --no-set")
	}
	if verdict.Call != schema.CallNone && len(verdict.Doubts) > 0 && len(verdict.Cards)+len(verdict.Unreadable) > 0 {
		text.Linef(`take another picture, or say what a card is with --fix ID="CARD"`)
	}
	return text.Flush()
}
