package watch

import (
	"errors"
	"fmt"
	"time"

	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/message"
)

// liveRate is the frames a second at which a live source is recorded: what two cores can encode while they also read and show.
const liveRate = 15

// camera is a live source. The game's clock runs on when another takes its place.
type camera struct {
	*video.Live
	offset time.Duration // the game's time at its first frame
}

// openLive opens a camera or a stream.
func (s *session) openLive() error {
	o := s.options
	if o.Source.Kind == video.KindCamera && video.PermissionWait > 0 {
		notice := time.AfterFunc(video.LostAfter, func() { o.Warn(errors.New("waiting for the camera: if the system asks, allow its use")) })
		defer notice.Stop()
	}
	live, err := video.OpenLive(s.ctx, o.Source, o.Warn)
	if err != nil {
		return err
	}
	s.camera.Store(&camera{Live: live})
	s.started, s.tried = time.Now(), live.Source()
	s.closers = append(s.closers, func() error {
		s.switching.Lock() // for good, so that no other camera is opened
		s.camera.Load().Close()
		return nil
	})
	return nil
}

// playLive passes on the newest frame of whichever camera is open.
func (s *session) playLive() error {
	for looked := -video.LookPeriod; s.ctx.Err() == nil; {
		camera := s.camera.Load()
		if s.window == nil && s.recorder == nil {
			camera.OnlyLooks()
		}
		select {
		case frame := <-camera.Frames():
			s.reportLoss(camera) // first, so that "found" comes before what the frame shows
			frame.Time += camera.offset
			look := frame.Time-looked >= video.LookSpacing
			if look {
				looked = frame.Time
			}
			s.take(frame, look)
		case <-time.After(pollPeriod):
			s.reportLoss(camera)
		}
	}
	return nil
}

// reportLoss tells when a camera is lost or back.
func (s *session) reportLoss(camera *camera) {
	lost := camera.Lost()
	if s.lost.Swap(lost) == lost {
		return
	}
	kind, text := game.Found, camera.Source().String()+" is back"
	if lost {
		kind, text = game.Lost, camera.Source().String()+" is lost; trying to reopen it"
	}
	s.do(func(m *match.Match) ([]game.Event, error) { return m.Note(kind, text, time.Since(s.started)) })
}

// nextCamera switches to the next of some cameras, unless a switch is under way. It passes over one that has just failed to open.
func (s *session) nextCamera(cameras []video.Camera) {
	if s.file != nil || !s.switching.TryLock() {
		return
	}
	present := s.camera.Load().Source()
	source, ok := s.tried.Next(cameras)
	s.tried = source
	if !ok || source.Address == present.Address {
		s.tried = present // so that one that failed gets another try
		s.tell("there is no other camera", message.New("no-other-camera"))
		s.switching.Unlock()
		return
	}
	s.tell("opening "+source.String(), message.New("opening-camera", "name", source.String()))
	go func() {
		defer s.switching.Unlock()
		s.switchTo(source)
	}()
}

// switchTo opens a source, which may take seconds. The present one plays on meanwhile, and stays if that fails.
func (s *session) switchTo(source video.Source) {
	live, err := video.OpenLive(s.ctx, source, s.options.Warn)
	if err != nil {
		s.say(fmt.Sprintf("%v: %v", source, err))
		return
	}
	s.camera.Swap(&camera{live, time.Since(s.started)}).Close()
	s.tell("watching "+source.String(), message.New("watching-camera", "name", source.String()))
}
