// Package watch is `setcv watch`: it joins a source of frames to a match, its log,
// the terminal and the window.
//
// The calling goroutine takes frames and shows them. A second one, the
// follower, reads the cards and keeps the game, so that neither waits for the other.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
)

// Options are the command's argument and flags.
type Options struct {
	Source  video.Source
	Players []string
	Seats   []game.Side // of the picture as it is shown
	Deck    game.Deck
	Midway  bool
	Reveal  *solver.Reveal // nil for all, or none if there are players
	Window  bool
	Mirror  bool
	JSON    bool
	Log     string
	Record  string

	Out  io.Writer   // takes the events
	Warn func(error) // takes what is wrong but no reason to stop
}

// Run watches until the source ends, the user quits or ctx is done, none of which is an error.
func Run(ctx context.Context, reader track.Reader, o Options) (err error) {
	if err := o.checkPaths(); err != nil {
		return err
	}
	if o.Window {
		if _, err := window.Display(); err != nil {
			return err
		}
	}
	source, err := openFeed(ctx, o)
	if ctx.Err() != nil && err != nil {
		return nil
	} else if err != nil {
		return fmt.Errorf("%v: %w", o.Source, err)
	}
	defer source.close()

	s := &session{feed: source, options: o}
	if err := s.openDisplay(); err != nil {
		return errors.Join(err, s.closeDisplay())
	}
	defer func() { err = errors.Join(err, s.closeDisplay()) }()
	if s.follower, err = startFollower(reader, source.fingerprint(), o); err != nil {
		return err
	}
	err = s.play(ctx)
	return errors.Join(err, s.follower.stop())
}

// shown turns a side of the camera's picture into that of the picture as shown, or back.
func (o Options) shown(side game.Side) game.Side {
	if o.Mirror {
		return side.Mirrored()
	}
	return side
}

// checkPaths refuses to write over the video or the log.
func (o Options) checkPaths() error {
	if sameFile(o.Record, o.Source.Address) || sameFile(o.Record, o.Log) {
		return fmt.Errorf("%s: the recording would replace the video or the log: give it another name", o.Record)
	}
	return nil
}

func sameFile(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	if errA != nil || errB != nil {
		return filepath.Clean(a) == filepath.Clean(b)
	}
	return os.SameFile(first, second)
}
