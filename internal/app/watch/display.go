package watch

import (
	"errors"
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/raster"
)

// idleRefresh is how often the screen is composed while no new frame comes, so that keys show their effect.
const idleRefresh = 60 * time.Millisecond

// showFrames shows the source's frames and takes the window's keys, until the source stops or the session ends.
func (s *session) showFrames() error {
	var shownAt time.Time
	for s.ctx.Err() == nil {
		fresh := false
		select {
		case frame, more := <-s.frames:
			if !more {
				return nil
			}
			fresh = s.replaceFrame(frame)
		case <-time.After(pollPeriod):
		}
		if fresh || time.Since(shownAt) >= idleRefresh {
			if err := s.show(fresh); err != nil {
				return err
			}
			shownAt = time.Now()
		}
		if s.window != nil {
			s.press(s.window.Key(time.Millisecond))
		}
	}
	return nil
}

// replaceFrame takes over a frame, and reports whether it is now the one to show. A pause freezes a camera's picture.
func (s *session) replaceFrame(frame video.Frame) bool {
	s.display.Lock()
	defer s.display.Unlock()
	if s.frame != nil {
		if s.file == nil && s.paused.Load() {
			frame.Release()
			return false
		}
		s.frame.Release()
	}
	s.frame = &frame
	return true
}

// show composes the frame and the newest status for the window and the recording.
func (s *session) show(fresh bool) error {
	s.display.Lock()
	defer s.display.Unlock()
	if s.frame == nil || s.window == nil && s.recorder == nil {
		return nil
	}
	picture := s.screen.Compose(s.frame.Image, s.content(), false)
	switch {
	case s.recorder == nil || s.recorder.Busy():
	case s.file == nil:
		s.record(picture, time.Since(s.started))
	case fresh:
		s.record(picture, s.frame.Time)
	}
	if s.window == nil {
		return nil
	}
	return s.window.Show(picture)
}

func (s *session) openRecording() (err error) {
	rate := float64(liveRate)
	if s.file != nil {
		rate = s.file.Rate()
	}
	if s.recorder, err = video.NewRecorder(s.options.Record, rate, s.options.Warn); err == nil {
		s.closers = append(s.closers, s.recorder.Close)
	}
	return err
}

// record does not end the game if it fails. The recorder warns of that at once, and returns the error again when it is closed.
func (s *session) record(picture raster.Image, at time.Duration) {
	_ = s.recorder.Write(video.Frame{Image: picture, Time: at}.Clone())
}

// snapshot saves the frame with its overlay in the current folder, and says where or why not.
func (s *session) snapshot() {
	s.display.Lock()
	defer s.display.Unlock()
	if s.frame == nil {
		return
	}
	name, err := saveNew(time.Now().Format("setcv-20060102-150405.jpg"), s.screen.Compose(s.frame.Image, s.content(), true))
	if err != nil {
		s.say(err.Error())
		return
	}
	s.tell("saved "+name, message.New("snapshot-saved", "name", name))
}

// saveNew saves a picture as a JPEG under a name that no file has yet, and returns that name.
func saveNew(name string, picture raster.Image) (string, error) {
	encoded, err := photo.Encode(picture, ".jpg")
	if err != nil {
		return "", err
	}
	file, err := files.CreateNew(name, 0o666)
	if err != nil {
		return "", err
	}
	_, err = file.Write(encoded)
	return file.Name(), errors.Join(err, file.Close())
}
