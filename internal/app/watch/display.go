package watch

import (
	"fmt"
	"os"
	"time"

	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/app/watch/window"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster"
)

// idleRefresh is how often the screen is composed while no new frame comes, so that keys show their effect.
const idleRefresh = 60 * time.Millisecond

func (s *session) openDisplay() (err error) {
	o := s.options
	if !o.Window && o.Record == "" {
		return nil
	}
	s.screen = screen.New(o.Mirror)
	if o.Record != "" {
		if s.recorder, err = video.NewRecorder(o.Record, s.feed.recordingRate(), o.Warn); err != nil {
			return fmt.Errorf("%s: %w", o.Record, err)
		}
	}
	if o.Window {
		s.window, err = window.Open("setcv")
	}
	return err
}

func (s *session) closeDisplay() error {
	s.dropFrame()
	if s.window != nil {
		s.window.Close()
	}
	if s.recorder != nil {
		return s.recorder.Close()
	}
	return nil
}

// show composes the frame and the newest status, and shows and records that.
func (s *session) show() error {
	_, isFile := s.feed.(*fileFeed)
	unhurried := isFile && s.window == nil // nobody is waiting, so each frame can have its own overlay
	if s.frame == nil || !s.fresh && (unhurried || time.Since(s.shownAt) < idleRefresh) {
		return nil
	}
	if unhurried {
		s.follower.catchUp(s.looks)
	}
	content, frame := s.content(s.follower.latest.Load()), s.frame.Image
	if !s.review.picture.Empty() {
		frame = s.review.picture
	}
	picture := s.screen.Compose(frame, content, unhurried)
	s.record(picture, isFile, unhurried)
	s.fresh, s.shownAt = false, time.Now()
	if s.wantsSnapshot {
		s.wantsSnapshot = false
		s.follower.order(say(snapshot(picture, time.Now())))
	}
	if s.window == nil {
		return nil
	}
	return s.window.Show(picture)
}

// record keeps a file's own times, and the clock's for a live source. A failure
// does not end the game: it is said at once, and is the command's error at the end.
func (s *session) record(picture raster.Image, isFile, unhurried bool) {
	if s.recorder == nil || !unhurried && s.recorder.Busy() || isFile && !s.fresh {
		return
	}
	at := s.frame.Time
	if !isFile {
		at = time.Since(s.started)
	}
	if err := s.recorder.Write(video.Frame{Image: picture, Time: at}.Clone()); err != nil && !s.recordingFailed {
		s.recordingFailed = true
		s.follower.order(say(err.Error()))
	}
}

// snapshot saves a picture in the current folder, and says where or why not.
func snapshot(picture raster.Image, at time.Time) string {
	stem := at.Format("setcv-20060102-150405")
	name := stem + ".jpg"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d.jpg", stem, n)
	}
	if err := files.WritePicture(name, picture); err != nil {
		return err.Error()
	}
	return "saved " + name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
