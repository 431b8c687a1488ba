package watch

import (
	"context"
	"fmt"
	"time"

	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/present/message"
)

// switched is the outcome of opening another camera.
type switched struct {
	source video.Source
	live   *video.Live
	err    error
}

// nextCamera opens the next of some cameras in the background. The present source plays on, and stays if that fails.
func (s *session) nextCamera(ctx context.Context, cameras []video.Camera) {
	feed, isLive := s.feed.(*liveFeed)
	if !isLive || s.switching != nil {
		return
	}
	after := feed.source
	if s.refused != "" {
		after.Address = s.refused
	}
	source, ok := after.Next(cameras)
	s.refused = ""
	if !ok || source.Address == feed.source.Address {
		s.tell("there is no other camera", message.New("no-other-camera"))
		return
	}
	s.tell("opening "+source.String(), message.New("opening-camera", "name", source.String()))
	s.openCamera(ctx, source)
}

func (s *session) openCamera(ctx context.Context, source video.Source) {
	outcome := make(chan switched, 1)
	s.switching = outcome
	go func() {
		live, err := video.OpenLive(ctx, source, s.options.Warn)
		outcome <- switched{source, live, err}
	}()
}

func (s *session) finishSwitch(feed *liveFeed) {
	if len(s.switching) == 0 {
		return
	}
	outcome := <-s.switching
	s.switching = nil
	if outcome.err != nil {
		s.refused = outcome.source.Address
		s.say(fmt.Sprintf("%v: %v", outcome.source, outcome.err))
		return
	}
	feed.switchTo(outcome.live, outcome.source, max(time.Since(s.started), s.game.Status().At))
	s.tell("watching "+outcome.source.String(), message.New("watching-camera", "name", outcome.source.String()))
}

// abandonSwitch closes a camera that is still opening, once it has.
func (s *session) abandonSwitch() {
	if s.switching == nil {
		return
	}
	go func() {
		if outcome := <-s.switching; outcome.err == nil {
			outcome.live.Close()
		}
	}()
}
