package main

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/cli/browser"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/setcv/setcv/internal/app/watch"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

type watchCommand struct {
	watch.Options
	size, reveal, deck string
	players, seats     []string
	noWindow           bool
	network            networkFlags
}

func newWatchCommand() *cobra.Command {
	w := &watchCommand{}
	cmd := &cobra.Command{
		Use:   "watch [CAMERA | FILE | ADDRESS | -]",
		Short: "Follow a game through a webcam, and keep score",
		Long: `Watch shows the sets on a live table in a window, and judges every three cards
that leave it. With --players it keeps the score instead, shows the game in the
browser, and saves it. It opens the first camera, or a camera's number or device,
a video file, a phone's MJPEG or RTSP address, or with - the standard input.

Exit status: 0, or 2 if the source, the display, the log or the recording failed.`,
		Example: `  setcv watch
  setcv watch --players Ana,Bo                   # keep score
  setcv watch --players Ana,Bo --lan --call      # each player's phone is a button to call with
  setcv watch --players Ana,Bo --seats left,top  # a take goes to the arm that took it
  setcv watch --players Ana,Bo --deck junior     # the 27 solid cards
  setcv watch --players Ana                      # the solo game
  rpicam-vid -t 0 --codec mjpeg -o - | setcv watch -
  setcv watch http://phone.local:8080/video      # a phone as the camera
  setcv watch --no-window --json game.mp4        # a line of JSON an event`,
		Args: cobra.MaximumNArgs(1),
		RunE: w.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&w.players, "players", nil, "keep score for 1 to 20 `names`, with commas between them")
	flags.StringArrayVar(&w.seats, "seats", nil, "the players' `sides` of the picture, such as bottom,top,top-left; without them, it learns")
	flags.StringVar(&w.deck, "deck", game.Standard.String(), "play with this `deck`: standard, or junior for the 27 solid cards")
	flags.BoolVar(&w.Midway, "midway", false, "the game is under way, so the deck is unknown")
	flags.DurationVar(&w.CallTime, "call", 0, "players call \"Set!\" with a button, and then have this `time` to pick up")
	flags.Lookup("call").NoOptDefVal = "5s"
	flags.StringVar(&w.reveal, "reveal", "", "give away this `much`: all, set, two, one, count or none (default all; none with players)")
	flags.StringVar(&w.size, "size", "1280x720", "ask a camera for this `size`")
	flags.BoolVar(&w.Mirror, "mirror", false, "flip the view left to right")
	flags.BoolVar(&w.noWindow, "no-window", false, "open no window and no browser")
	flags.BoolVar(&w.JSON, "json", false, "print a line of JSON an event")
	flags.StringVar(&w.Log, "log", "", "save the game in this `file`, and resume the one that it holds")
	flags.StringVar(&w.Record, "record", "", "save what is shown to this `file`: .mp4, .mov, .mkv, .avi or .mjpeg")
	flags.StringVar(&w.Observations, "observations", "", "save the cards' and arms' places, with no picture, in this new `file`, to report a fault")
	w.network.addTo(cmd)
	completeWith(cmd, "reveal", revealLevels...)
	completeWith(cmd, "deck", game.Standard.String(), game.Junior.String())
	return cmd
}

func (w *watchCommand) run(cmd *cobra.Command, args []string) error {
	browser.Stdout, browser.Stderr = nil, nil // what the browser prints must not mix with the events
	w.Window, w.Network, w.Browse = !w.noWindow, w.network.of(cmd), browser.OpenURL
	w.Out, w.Notes = cmd.OutOrStdout(), cmd.ErrOrStderr()
	w.Warn = func(err error) { complain(cmd.ErrOrStderr(), err) }
	if err := w.parse(strings.Join(args, "")); err != nil {
		return err
	}
	if w.IsSaved() {
		w.offerUnfinished(cmd.InOrStdin())
	}
	// A recording plays only if it is closed, so each of these ends the watch in good order.
	endings := []os.Signal{syscall.SIGINT, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
	ctx, stop := signal.NotifyContext(cmd.Context(), endings...)
	defer stop()
	reader, err := vision.NewReader()
	if err != nil {
		return err
	}
	defer reader.Close()
	return watch.Run(ctx, reader, w.Options)
}

// offerUnfinished asks whether to go on with the players' last game, if that did not end. Where nobody can answer, it says how to.
func (w *watchCommand) offerUnfinished(in io.Reader) {
	last, path, ok := watch.Unfinished(w.Players)
	if !ok {
		return
	}
	var scores []string
	for _, score := range last.Scoreboard() {
		scores = append(scores, fmt.Sprint(score.Player, " ", score.Points))
	}
	fmt.Fprintf(w.Notes, "The game of %s is unfinished: %s.\n", last.Date.Format("2006-01-02 15:04"), files.Printable(strings.Join(scores, ", ")))
	if terminal, isFile := in.(*os.File); !isFile || !term.IsTerminal(int(terminal.Fd())) {
		fmt.Fprintf(w.Notes, "To go on with it, add --log %q\n", path)
		return
	}
	fmt.Fprint(w.Notes, "Go on with it? [y/N] ")
	if answer, _ := bufio.NewReader(in).ReadString('\n'); strings.HasPrefix(strings.ToLower(answer), "y") {
		w.Log, w.Deck = path, last.Deck
		if !slices.Equal(w.Players, last.Players) {
			w.Players, w.Seats = nil, nil // the log has them, in its own order and spelling
		}
	}
}

func (w *watchCommand) parse(argument string) (err error) {
	w.Players = splitLists(w.players)
	if err := game.CheckSetup(w.Players, game.HouseRules{}); err != nil {
		return fmt.Errorf("--players: %w", err)
	}
	if err := w.parseSeats(); err != nil {
		return fmt.Errorf("--seats: %w", err)
	}
	if w.Deck, err = game.ParseDeck(w.deck); err != nil {
		return fmt.Errorf("--deck: %w", err)
	}
	if w.CallTime < 0 || w.CallTime > time.Minute {
		return errors.New("--call: give a time of up to a minute, as in --call=5s")
	}
	if w.reveal != "" {
		level, err := solver.ParseReveal(w.reveal)
		if err != nil {
			return fmt.Errorf("--reveal: %w", err)
		}
		w.Reveal = &level
	}
	size, err := parseFrameSize(w.size)
	if err != nil {
		return fmt.Errorf("--size %s: %w", w.size, err)
	}
	w.Source, err = video.Parse(argument)
	w.Source.Size = size
	return err
}

// splitLists returns the items of some lists that have commas between them.
func splitLists(lists []string) (items []string) {
	for _, list := range lists {
		// Keyboards for Chinese, Japanese and Arabic type commas of their own.
		for item := range strings.SplitSeq(strings.NewReplacer("，", ",", "、", ",", "،", ",").Replace(list), ",") {
			items = append(items, strings.ToValidUTF8(strings.TrimSpace(item), "\ufffd"))
		}
	}
	return items
}

func (w *watchCommand) parseSeats() error {
	for _, name := range splitLists(w.seats) {
		side, err := game.ParseSide(name)
		if err != nil {
			return err
		}
		w.Seats = append(w.Seats, side)
	}
	logHasPlayers := len(w.Players) == 0 && w.Log != ""
	if len(w.Seats) > 0 && len(w.Seats) != len(w.Players) && !logHasPlayers {
		return fmt.Errorf("give a side for each of --players, in their order: there are %d for %d", len(w.Seats), len(w.Players))
	}
	return nil
}

func parseFrameSize(text string) (image.Point, error) {
	const least, most = 16, 8192 // pixels a side
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, _ := strconv.Atoi(across) // what is no number is out of range
	height, _ := strconv.Atoi(down)
	if min(width, height) < least || max(width, height) > most {
		return image.Point{}, errors.New("give a width and a height from 16 to 8192, as in 1920x1080")
	}
	return image.Pt(width, height), nil
}
