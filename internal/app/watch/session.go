package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/vision"
)

const (
	// keyPeriod is the longest that the session goes without looking for a key, or for a request of the page.
	keyPeriod = 15 * time.Millisecond
	// noticeTime is how long a notice shows.
	noticeTime = 8 * time.Second
)

// session takes frames from the feed, hands the looks to the follower, and shows and records them.
// Other goroutines use only its atomic fields and requests.
type session struct {
	options  Options
	feed     feed
	game     *running.Game
	follower *follower
	closers  []func() error
	logBegan time.Time // the date of the first game, if the log is resumed
	logged   int       // the bytes of the log that its file holds
	unsaved  error     // why the file lacks the rest of the log

	screen    *screen.Screen
	window    *window.Window
	recorder  *video.Recorder
	frame     *video.Frame // the one that is shown
	fresh     bool         // frame has not been shown
	shownAt   time.Time
	started   time.Time // the feed's time 0, if it is live
	prompt    prompt
	described described

	quit      bool
	switching chan switched // while another camera is being opened
	refused   string        // the camera that last failed to open, for the next try to pass over

	requests            chan func(context.Context) // work that the page asks of the session's goroutine
	stopped             chan struct{}              // closed once no more requests are taken
	paused, lost, ended atomic.Bool
	notice              atomic.Pointer[notice]
	failure             atomic.Pointer[error] // the first, which ends the session
}

// notice is something that is shown for a while: in English in the window, and as a message on the page.
type notice struct {
	text string
	say  message.Message
	at   time.Time
}

func newSession(o Options) *session {
	s := &session{options: o, screen: screen.New(o.Mirror), requests: make(chan func(context.Context)), stopped: make(chan struct{})}
	s.options.Warn = func(err error) {
		o.Warn(err)
		s.say(err.Error())
	}
	return s
}

// say shows a notice in English, on the page too.
func (s *session) say(text string) { s.tell(text, message.Advice(text)) }

// tell shows a notice: its text in the window, and its message on the page.
func (s *session) tell(text string, say message.Message) {
	s.notice.Store(&notice{text, say, time.Now()})
}

func (s *session) currentNotice() notice {
	if n := s.notice.Load(); n != nil && time.Since(n.at) < noticeTime {
		return *n
	}
	return notice{}
}

func (s *session) fail(err error) error {
	if err != nil {
		s.failure.CompareAndSwap(nil, &err)
	}
	return err
}

// open opens the recording and the log, starts the game, and opens the window or the page.
func (s *session) open(reader *vision.Reader) (err error) {
	o := s.options
	if o.Record != "" {
		if s.recorder, err = video.NewRecorder(o.Record, s.feed.Rate(), o.Warn); err != nil {
			return fmt.Errorf("%s: %w", o.Record, err)
		}
		s.closers = append(s.closers, s.recorder.Close)
	}
	options, err := s.gameOptions()
	if err != nil {
		return err
	}
	if o.Observations != "" {
		if options.Observed, err = s.saveObservations(o.Observations); err != nil {
			return err
		}
	}
	var page *page
	switch scored := options.Scored(); {
	case !scored && (o.Network.IsSet() || o.CallTime > 0):
		return errors.New("--lan, --addr and --call are for a game: name its players with --players")
	case scored && o.attended():
		page, err = s.listen()
	case o.Window:
		s.window, err = window.Open("setcv")
	}
	if err != nil {
		return err
	}
	s.game, err = running.Start(reader, options)
	switch {
	case s.failure.Load() != nil: // the failure ends the session, and close reports it
	case err != nil:
		return s.logError(err)
	case page != nil:
		return page.serve(reader)
	}
	return nil
}

func (s *session) close() (err error) {
	close(s.stopped)
	s.dropFrame()
	if s.window != nil {
		s.window.Close()
	}
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	return errors.Join(*cmp.Or(s.failure.Load(), new(error)), err)
}

func (s *session) play(ctx context.Context) (err error) {
	if s.failure.Load() != nil {
		return nil
	}
	defer s.abandonSwitch()
	if file, ok := s.feed.(*fileFeed); ok {
		file.from = s.game.Status().At
	}
	s.follower = startFollower(s.look)
	for err == nil && ctx.Err() == nil && !s.quit && s.failure.Load() == nil {
		err = s.advance()
		if err == nil {
			err = s.show()
		}
		s.listenToPlayers(ctx)
	}
	s.follower.stop()
	if s.failure.Load() == nil {
		s.do((*match.Match).Finish)
	}
	return err
}

// look is the follower's work.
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

func (s *session) listenToPlayers(ctx context.Context) {
	if s.window != nil {
		s.press(ctx, s.window.Key(time.Millisecond))
	}
	select {
	case request := <-s.requests:
		request(ctx)
	default:
	}
}

// advance takes the next frame, if there is one within keyPeriod.
func (s *session) advance() error {
	live, isLive := s.feed.(*liveFeed)
	behind := s.options.attended() && len(s.follower.looks) == lookQueue // the keys must still answer
	if isLive {
		s.finishSwitch(live)
	} else if s.paused.Load() || s.ended.Load() || behind {
		time.Sleep(keyPeriod)
		return nil
	}
	frame, look, err := s.feed.next(keyPeriod)
	if isLive {
		s.reportSourceLoss(live) // before the frame is followed, so that "found" comes before what it shows
	}
	switch {
	case errors.Is(err, errNotYet):
	case errors.Is(err, io.EOF):
		s.ended.Store(true)
		s.quit = s.window != nil || !s.options.attended() // on the page, players may have questions to answer
	case err != nil:
		return fmt.Errorf("%v: %w", s.options.Source, err)
	default:
		s.take(frame, look, isLive)
	}
	return nil
}

func (s *session) take(frame video.Frame, look, live bool) {
	if s.started.IsZero() {
		s.started = time.Now().Add(-frame.Time)
	}
	shown := (s.options.attended() || s.recorder != nil) && (!s.paused.Load() || s.frame == nil)
	if shown {
		s.dropFrame()
		s.frame, s.fresh = new(frame), true
	}
	switch {
	case look && shown:
		s.follower.send(frame.Clone(), live)
	case look:
		s.follower.send(frame, live)
	case !shown:
		frame.Release()
	}
}

func (s *session) dropFrame() {
	if s.frame != nil {
		s.frame.Release()
		s.frame = nil
	}
}

// reportSourceLoss tells when a live source is lost or back.
func (s *session) reportSourceLoss(live *liveFeed) {
	lost := live.Lost()
	if s.started.IsZero() || s.lost.Swap(lost) == lost {
		return
	}
	kind, text := game.Found, live.source.String()+" is back"
	if lost {
		kind, text = game.Lost, live.source.String()+" is lost; trying to reopen it"
	}
	s.do(func(m *match.Match) ([]game.Event, error) { return m.Note(kind, text, time.Since(s.started)) })
}
