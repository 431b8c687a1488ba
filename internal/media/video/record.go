package video

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/raster"
)

// recordQueue is how many frames may wait for the encoder.
const recordQueue = 8

// Recorder writes frames to a video file, encoding them in the background.
type Recorder struct {
	path   string
	rate   float64
	open   func(path string, rate float64, size image.Point) (reel, error)
	frames chan Frame
	failed chan struct{} // closed once err is set
	done   chan struct{}
	err    error
}

// NewRecorder checks that a video can be written at path, which it leaves as it
// is until the first frame. An error says the cause and not the name.
func NewRecorder(path string, rate float64) (*Recorder, error) {
	open := newMJPEGReel
	if extension := strings.ToLower(filepath.Ext(path)); extension != mjpegExtension {
		if err := canEncode(extension); err != nil {
			return nil, err
		}
		open = newEncoderReel
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	_, absent := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, files.Cause(err)
	}
	file.Close() // nothing was written
	if absent != nil {
		_ = os.Remove(path) // the encoder makes it again
	}
	r := &Recorder{path: path, rate: rate, open: open, frames: make(chan Frame, recordQueue), failed: make(chan struct{}), done: make(chan struct{})}
	go r.run()
	return r, nil
}

// Busy reports whether Write would have to wait for the encoder.
func (r *Recorder) Busy() bool { return len(r.frames) == cap(r.frames) }

// Write takes over a frame. Frames are repeated or dropped so that the
// recording keeps their times. Except in MJPEG, all get the size of the first.
func (r *Recorder) Write(frame Frame) error {
	select {
	case <-r.failed:
		frame.Release()
		return r.err
	default:
		r.frames <- frame
		return nil
	}
}

// Close finishes the file, which does not play otherwise.
func (r *Recorder) Close() error {
	close(r.frames)
	<-r.done
	return r.err
}

func (r *Recorder) run() {
	defer close(r.done)
	if r.err = r.record(); r.err != nil {
		close(r.failed)
	}
	for frame := range r.frames {
		frame.Release()
	}
}

// record writes frames until they end or one fails.
func (r *Recorder) record() error {
	frame, more := <-r.frames
	if !more {
		return nil
	}
	film, err := r.open(r.path, r.rate, frame.Image.Size())
	if err != nil {
		return err
	}
	for start, written := frame.Time, 0; more; frame, more = <-r.frames {
		if due := int((frame.Time-start).Seconds()*r.rate+0.5) + 1; due > written {
			err, written = film.add(frame.Image, due-written), due
		}
		if frame.Release(); err != nil {
			break
		}
	}
	return errors.Join(err, film.finish())
}

// reel is an open video file that takes one frame after another.
type reel interface {
	// add appends a picture so many times.
	add(picture raster.Image, times int) error
	// finish closes the file.
	finish() error
}
