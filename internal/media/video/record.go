package video

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/setcv/setcv/internal/media/files"
)

// recordQueue is how many frames may wait for the encoder.
const recordQueue = 8

// Recorder writes frames to a video file, encoding them in the background.
type Recorder struct {
	path       string
	rate       float64
	newEncoder func(path string, rate float64, size image.Point) (encoder, error)
	frames     chan Frame
	stopped    chan struct{} // closed once err is set
	err        error
}

// NewRecorder starts a recording. It never replaces a video: where there is one, the new
// file's name gets a number. Warn is told that name, and any failure as soon as it happens.
func NewRecorder(path string, rate float64, warn func(error)) (*Recorder, error) {
	r := &Recorder{path: path, rate: rate, newEncoder: newMJPEGEncoder, frames: make(chan Frame, recordQueue), stopped: make(chan struct{})}
	if extension := strings.ToLower(filepath.Ext(path)); extension != mjpegExtension {
		if err := canEncode(extension); err != nil {
			return nil, err
		}
		r.newEncoder = newFFmpegEncoder
	}
	if info, err := os.Stat(path); err != nil || info.Size() > 0 || info.IsDir() { // an empty file or a pipe is written as it is
		file, err := files.CreateNew(path, 0o666)
		if err != nil {
			return nil, files.Cause(err)
		}
		file.Close() // the encoder opens it by its name
		r.path = file.Name()
		if r.path != path {
			warn(fmt.Errorf("%s is there already, so this recording is %s", path, r.path))
		}
	}
	go func() {
		if err := r.record(); err != nil {
			warn(fmt.Errorf("%s: the recording has stopped, and the game goes on: %w", r.path, files.Cause(err)))
			r.err = fmt.Errorf("%s: the recording is incomplete: %w", r.path, files.Cause(err))
		}
		close(r.stopped)
		for frame := range r.frames {
			frame.Release()
		}
	}()
	return r, nil
}

// Busy reports whether Write would have to wait for the encoder.
func (r *Recorder) Busy() bool { return len(r.frames) == cap(r.frames) }

// Write takes over a frame. Frames are repeated or dropped so that the
// recording keeps their times. All must have one size, with even sides unless it is MJPEG.
func (r *Recorder) Write(frame Frame) error {
	select {
	case <-r.stopped:
		frame.Release()
		return r.err
	default:
		r.frames <- frame
		return nil
	}
}

// Close finishes the file, or removes it if it is empty. It returns an error if any part of the recording failed.
func (r *Recorder) Close() error {
	close(r.frames)
	<-r.stopped
	if info, err := os.Lstat(r.path); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		_ = os.Remove(r.path) // an empty file does no harm
	}
	return r.err
}

// record writes frames until they end or one fails.
func (r *Recorder) record() error {
	frame, more := <-r.frames
	if !more {
		return nil
	}
	size := frame.Image.Size()
	file, err := r.newEncoder(r.path, r.rate, size)
	if err != nil {
		return err
	}
	for start, written := frame.Time, 0; more; frame, more = <-r.frames {
		if frame.Image.Size() != size {
			err = fmt.Errorf("its frames changed their size from %v to %v", size, frame.Image.Size())
		} else if due := int((frame.Time-start).Seconds()*r.rate+0.5) + 1; due > written {
			err, written = file.add(frame.Image, due-written), due
		}
		frame.Release()
		if err != nil {
			break
		}
	}
	return cmp.Or(err, file.close())
}
