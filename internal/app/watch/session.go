package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/vision"
)

const (
	// pollPeriod is how often keys, a pause and a lost source are looked for while no frame comes.
	pollPeriod = 15 * time.Millisecond
	// lookQueue is how many of a file's looks may wait for the follower: a second of them, which outlasts a read.
	lookQueue = 8
)

// session is one run of watch.
type session struct {
	options  Options
	ctx      context.Context // ends when the user quits, or something fails
	quit     context.CancelFunc
	failure  atomic.Pointer[error] // the first
	closers  []func() error
	game     *running.Game
	window   *window.Window
	recorder *video.Recorder
	unsaved  error // why the log's file lacks its end

	// The source is a file, or else a camera.
	file                *video.File
	played              atomic.Int64 // how much of the file this run has played, as a time.Duration
	camera              atomic.Pointer[camera]
	started             time.Time    // the first camera's time 0
	switching           sync.Mutex   // held while another camera is being opened
	tried               video.Source // the camera that is open, or another that has just failed to open
	paused, lost, ended atomic.Bool

	looks  chan video.Frame // from the source to the follower
	frames chan video.Frame // from the source to the display

	display sync.Mutex // guards the next three, which the page's requests use too
	screen  *screen.Screen
	frame   *video.Frame // the one that is shown
	cached  cachedContent

	prompt prompt
	notice atomic.Pointer[notice]
}

func newSession(ctx context.Context, o Options) *session {
	s := &session{options: o, screen: screen.New(o.Mirror), looks: make(chan video.Frame, lookQueue), frames: make(chan video.Frame)}
	s.ctx, s.quit = context.WithCancel(ctx)
	s.options.Warn = func(err error) {
		o.Warn(err)
		s.say(err.Error())
	}
	return s
}

// fail ends the session with an error, unless that is nil. It returns the error.
func (s *session) fail(err error) error {
	if err != nil {
		s.failure.CompareAndSwap(nil, &err)
		s.quit()
	}
	return err
}

// open opens the recording and the log, starts the game, and opens the window or the page.
func (s *session) open(reader *vision.Reader) (err error) {
	o := s.options
	if o.Record != "" {
		if err := s.openRecording(); err != nil {
			return fmt.Errorf("%s: %w", o.Record, err)
		}
	}
	options, err := s.gameOptions()
	if err != nil {
		return err
	}
	var host, guests *serve.Listener
	switch scored := options.Scored(); {
	case !scored && (o.Network.IsSet() || o.CallTime > 0):
		return errors.New("--lan, --addr and --call are for a game: name its players with --players")
	case scored && o.attended():
		host, guests, err = s.listen()
	case o.Window:
		s.window, err = window.Open("setcv")
	}
	if err != nil {
		return err
	}
	s.game, err = running.Start(reader, options)
	switch {
	case s.failure.Load() != nil: // that has ended the session, and close reports it
	case err != nil:
		return s.logError(err)
	case host != nil:
		return s.serve(reader, options.Past, host, guests)
	}
	return nil
}

// close returns the session's failure, with any error of closing.
func (s *session) close() (err error) {
	s.quit()
	if s.window != nil {
		s.window.Close()
	}
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	return errors.Join(*cmp.Or(s.failure.Load(), new(error)), err)
}

// play returns once the source has stopped, and the follower has finished what it was given.
func (s *session) play() error {
	var others errgroup.Group
	others.Go(func() error {
		defer close(s.looks)
		defer close(s.frames)
		if s.file != nil {
			return s.playFile()
		}
		return s.playLive()
	})
	others.Go(func() error {
		for frame := range s.looks {
			s.look(frame)
			frame.Release()
		}
		return nil
	})
	err := s.showFrames()
	s.quit()
	for frame := range s.frames {
		frame.Release()
	}
	err = errors.Join(err, others.Wait())
	if s.failure.Load() == nil {
		s.do((*match.Match).Finish)
	}
	return err
}

// take passes a frame of the source on to the display, and if it is a look to the follower too.
func (s *session) take(frame video.Frame, look bool) {
	switch {
	case s.unhurried() && s.recorder != nil: // each frame gets its own overlay
		if look {
			s.look(frame)
		}
		s.record(s.screen.Compose(frame.Image, s.content(), true), frame.Time)
		frame.Release()
	case s.options.attended() || s.recorder != nil:
		if look {
			s.follow(frame.Clone())
		}
		s.frames <- frame
	case look:
		s.follow(frame)
	default:
		frame.Release()
	}
}

// follow hands a frame to the follower. That of a camera replaces any that is still waiting, and that of a file waits for room.
func (s *session) follow(frame video.Frame) {
	if s.file == nil {
		select {
		case old := <-s.looks:
			old.Release()
		default:
		}
	}
	s.looks <- frame
}

func (s *session) look(frame video.Frame) {
	if s.failure.Load() != nil {
		return
	}
	if err := s.game.Look(frame.Image, frame.Time); err != nil {
		_ = s.fail(fmt.Errorf("%v: %w", s.options.Source, err))
	}
}

// do calls one of the match's methods, and shows why if that is refused.
func (s *session) do(move func(*match.Match) ([]game.Event, error)) {
	if err := s.game.Do(move); err != nil {
		s.say(err.Error())
	}
}
