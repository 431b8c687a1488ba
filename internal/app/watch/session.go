package watch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
)

// keyPeriod is the longest that the window goes without looking for a key.
const keyPeriod = 15 * time.Millisecond

// session takes frames from the feed, hands the looks to the follower, and shows and records them.
type session struct {
	options  Options
	feed     feed
	follower *follower
	looks    int // handed over

	screen   *screen.Screen // nil unless there is a window or a recording
	window   *window.Window
	recorder *video.Recorder
	frame    *video.Frame // on show
	fresh    bool         // frame has not been shown
	shownAt  time.Time
	started  time.Time // the feed's time 0, if it is live
	scene    sceneCache

	recordingFailed bool

	game          int // that prompt and review are about
	prompt        prompt
	review        review
	paused        bool
	lost, ended   bool
	quit          bool
	wantsSnapshot bool
	switching     chan switched // while another camera is being opened
	refused       string        // the camera that last failed to open, for the next try to pass over
}

func (s *session) play(ctx context.Context) error {
	defer s.abandonSwitch()
	if file, ok := s.feed.(*fileFeed); ok {
		file.from = s.follower.latest.Load().at
	}
	for ctx.Err() == nil && !s.quit && !s.follower.stopped() {
		if err := s.advance(); err != nil {
			return fmt.Errorf("%v: %w", s.options.Source, err)
		}
		if err := s.show(); err != nil {
			return err
		}
		if s.window != nil {
			s.press(ctx, s.window.Key(time.Millisecond))
		}
	}
	return nil
}

// advance takes the next frame, if there is one within keyPeriod.
func (s *session) advance() error {
	live, isLive := s.feed.(*liveFeed)
	behind := s.window != nil && len(s.follower.looks) == lookQueue // the keys must still answer
	if isLive {
		s.finishSwitch(live)
	} else if s.paused || s.ended || behind {
		time.Sleep(keyPeriod)
		return nil
	}
	frame, look, err := s.feed.next(keyPeriod)
	if isLive {
		s.reportSourceLoss(live) // before the frame is followed, so that "found" comes before what it shows
	}
	switch {
	case errors.Is(err, errNotYet):
		return nil
	case errors.Is(err, io.EOF):
		// Players may have questions to answer, and want to see the scores.
		s.ended, s.quit = true, s.window == nil || len(s.follower.latest.Load().Scores) == 0
		return nil
	case err != nil:
		return err
	}
	s.take(frame, look, isLive)
	return nil
}

func (s *session) take(frame video.Frame, look, live bool) {
	if s.started.IsZero() {
		s.started = time.Now().Add(-frame.Time)
	}
	shown := s.screen != nil && (!s.paused || s.frame == nil)
	if shown {
		s.dropFrame()
		s.frame, s.fresh = new(frame), true
	}
	if !look {
		if !shown {
			frame.Release()
		}
		return
	}
	if shown {
		frame = frame.Clone()
	}
	if s.looks++; live {
		s.follower.replace(frame)
	} else {
		s.follower.send(frame)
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
	if live.Lost() == s.lost || s.started.IsZero() {
		return
	}
	kind, text, at := game.Found, live.source.String()+" is back", time.Since(s.started)
	if s.lost = !s.lost; s.lost {
		kind, text = game.Lost, live.source.String()+" is lost; trying to reopen it"
	}
	s.follower.order(func(f *follower) ([]game.Event, error) { return f.match.Note(kind, text, at) })
}
