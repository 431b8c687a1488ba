// Package watch is `setcv watch`: it joins a source of frames to a running game,
// its log and the terminal. A game with players is shown on the page, and a
// table with none in a window.
//
// Three goroutines share the work, so that none waits for another: one plays the
// source, the follower reads the cards, and the calling one shows the frames and takes the keys.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Options are the command's argument and flags.
type Options struct {
	Source   video.Source
	Players  []string
	Seats    []game.Side // of the picture as it is shown
	Deck     game.Deck
	Midway   bool
	CallTime time.Duration
	Reveal   *solver.Reveal // nil for all, or none if there are players
	// Window is true to open a window, or with players the page.
	Window bool
	// Network says where the page is served. If it asks for anything, the page is served even with no Window.
	Network serve.Network
	Mirror  bool
	JSON    bool
	Log     string
	Record  string
	// Observations names the file in which to save what the camera saw of the cards and the arms, if any.
	Observations string

	Out    io.Writer          // takes the events
	Notes  io.Writer          // takes the page's address and the log's path
	Warn   func(error)        // takes what is wrong but no reason to stop
	Browse func(string) error // opens an address in the browser
}

// attended reports whether somebody watches, so that a file plays at its own speed and questions can be answered.
func (o Options) attended() bool { return o.Window || o.Network.IsSet() }

// Run watches until the source ends, the user quits or ctx is done, none of which is an error.
func Run(ctx context.Context, reader *vision.Reader, o Options) (err error) {
	if err := o.checkPaths(); err != nil {
		return err
	}
	if o.Window && len(o.Players) == 0 && o.Log == "" { // a camera may be slow to open
		if _, err := window.Display(); err != nil {
			return err
		}
	}
	s := newSession(ctx, o)
	defer func() { err = errors.Join(err, s.close()) }()
	if o.Source.Kind == video.KindFile || o.Source.Kind == video.KindPipe {
		err = s.openFile()
	} else {
		err = s.openLive()
	}
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		return fmt.Errorf("%v: %w", o.Source, err)
	}
	if err := s.open(reader); err != nil || s.failure.Load() != nil {
		return err
	}
	return s.play()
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
