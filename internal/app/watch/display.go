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

// show composes the frame and the newest status for the window and the recording.
func (s *session) show() error {
	_, isFile := s.feed.(*fileFeed)
	unhurried := isFile && !s.options.attended() // nobody is waiting, so each frame can have its own overlay
	if s.window == nil && s.recorder == nil || s.frame == nil || !s.fresh && (unhurried || time.Since(s.shownAt) < idleRefresh) {
		return nil
	}
	if unhurried {
		s.follower.pending.Wait()
	}
	picture := s.screen.Compose(s.frame.Image, s.content(), unhurried)
	s.record(picture, isFile, unhurried)
	s.fresh, s.shownAt = false, time.Now()
	if s.window == nil {
		return nil
	}
	return s.window.Show(picture)
}

// record keeps a file's own times, and the clock's for a live source.
func (s *session) record(picture raster.Image, isFile, unhurried bool) {
	if s.recorder == nil || !unhurried && s.recorder.Busy() || isFile && !s.fresh {
		return
	}
	at := s.frame.Time
	if !isFile {
		at = time.Since(s.started)
	}
	// A failure does not end the game. The recorder warns of it at once, and returns it again when it is closed.
	_ = s.recorder.Write(video.Frame{Image: picture, Time: at}.Clone())
}

// snapshot saves the frame with its overlay in the current folder, and says where or why not.
func (s *session) snapshot() {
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
