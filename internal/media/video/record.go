package video

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/raster"
)

// recordQueue is how many frames may wait for the encoder.
const recordQueue = 8

// codecs lists what to try for each kind of file. Browsers play avc1, which not every OpenCV can write.
var codecs = map[string][]string{
	".mp4": {"avc1", "mp4v"}, ".mov": {"avc1", "mp4v"}, ".mkv": {"avc1", "mp4v"}, ".avi": {"MJPG"},
}

// Recorder writes frames to a video file, encoding them in the background.
type Recorder struct {
	path   string
	rate   float64
	frames chan Frame
	failed chan struct{} // closed once err is set
	done   chan struct{}
	err    error
}

// NewRecorder checks that a video can be written at path, which it leaves as it
// is until the first frame. An error says the cause and not the name.
func NewRecorder(path string, rate float64) (*Recorder, error) {
	if codecs[strings.ToLower(filepath.Ext(path))] == nil {
		return nil, errors.New("a recording's name must end in .mp4, .mov, .mkv or .avi")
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
	r := &Recorder{path: path, rate: rate, frames: make(chan Frame, recordQueue), failed: make(chan struct{}), done: make(chan struct{})}
	go r.run()
	return r, nil
}

// Busy reports whether Write would have to wait for the encoder.
func (r *Recorder) Busy() bool { return len(r.frames) == cap(r.frames) }

// Write takes over a frame. Frames are repeated or dropped so that the
// recording keeps their times, and all get the size of the first.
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
	var film *reel
	for frame := range r.frames {
		if film == nil && r.err == nil {
			if film, r.err = newReel(r.path, r.rate, frame); r.err != nil {
				close(r.failed)
			}
		}
		if film != nil {
			film.add(frame)
		}
		frame.Release()
	}
	if film != nil {
		r.err = film.finish(r.path)
	}
}

// reel is an open video file.
type reel struct {
	writer  *gocv.VideoWriter
	size    image.Point
	rate    float64
	start   time.Duration
	written int
}

func newReel(path string, rate float64, first Frame) (*reel, error) {
	size := image.Pt(max(2, first.Image.Width&^1), max(2, first.Image.Height&^1)) // H.264 needs even sides
	for _, codec := range codecs[strings.ToLower(filepath.Ext(path))] {
		writer, err := gocv.VideoWriterFile(path, codec, rate, size.X, size.Y, true)
		if err != nil {
			return nil, err
		}
		if writer.IsOpened() { // a failed open returns no error
			return &reel{writer: writer, size: size, rate: rate, start: first.Time}, nil
		}
		writer.Close()
	}
	return nil, errors.New("this OpenCV cannot write that kind of video: try a name that ends in .avi")
}

func (r *reel) add(frame Frame) {
	picture := frame.Image
	if picture.Size() != r.size { // the writer would drop it silently
		picture = raster.Image{}
		raster.ResizeLinear(&picture, frame.Image, r.size)
	}
	mat := picture.Mat()
	defer mat.Close()
	for due := (frame.Time-r.start).Seconds()*r.rate + 0.5; float64(r.written) <= due; r.written++ {
		_ = r.writer.Write(mat) // never reports a failure; finish finds it
	}
}

// finish closes the file and opens it again, the only way to learn of a full disk.
func (r *reel) finish(path string) error {
	r.writer.Close()
	file, err := OpenFile(path)
	if err != nil {
		return errors.New("the recording does not play: the disk may be full")
	}
	file.Close()
	return nil
}
