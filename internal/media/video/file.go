package video

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/setcv/setcv/internal/media/files"
)

// LookPeriod is about how far apart the frames are that are worth looking at
// for a change. A hand needs longer than this to do anything.
const LookPeriod = 125 * time.Millisecond

const (
	// maxStride bounds the frames between two looks, in case the timestamps jump.
	maxStride = 30
	// maxPixels is the largest frame, above 8K. Several frames are in memory at once.
	maxPixels = 36_000_000
	// usualRate, in frames a second, stands in for a rate that a file does not state.
	usualRate = 30
	// headBytes is how much of a file tells it from another.
	headBytes = 1 << 20
)

var errNoVideo = errors.New("it is not a video that can be read, or it is cut short")

// source gives the frames of one camera, stream or file in order.
type source interface {
	read() (Frame, error)
	skip(n int)
	rate() float64
	count() float64
	close()
}

// File is a video file, read by its own timestamps.
type File struct {
	capture     source
	fingerprint string

	looks   int           // frames returned as looks so far
	lookAt  time.Duration // the time of the last of them
	since   int           // frames decoded since it
	stride  int           // frames from it to the next
	spacing time.Duration // between two frames, as last seen
}

// OpenFile opens a video. An error says the cause and not the name.
func OpenFile(path string) (*File, error) {
	fingerprint, err := fingerprintOf(path)
	if err != nil {
		return nil, err
	}
	// FFmpeg takes a relative name with a colon for a protocol.
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	capture, err := openMJPEGFile(path)
	if errors.Is(err, errNoVideo) {
		capture, err = openContainer(path)
	}
	if err != nil {
		return nil, err
	}
	f := &File{capture: capture, fingerprint: fingerprint, stride: 1}
	f.spacing = time.Duration(float64(time.Second) / f.Rate())
	return f, nil
}

func fingerprintOf(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", files.Cause(err)
	case !info.Mode().IsRegular():
		return "", errors.New("it is a folder or a pipe, not a video file")
	case info.Size() == 0:
		return "", errors.New("the file is empty")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", files.Cause(err)
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, io.LimitReader(file, headBytes)); err != nil {
		return "", files.Cause(err)
	}
	return fmt.Sprintf("%d-%x", info.Size(), hash.Sum(nil)[:8]), nil
}

// Fingerprint tells this video from another, whatever its name.
func (f *File) Fingerprint() string { return f.fingerprint }

// Rate returns the frames a second that the file states.
func (f *File) Rate() float64 {
	const highest = 240 // some containers state their clock's rate instead
	if rate := f.capture.rate(); rate > 0 && rate <= highest {
		return rate
	}
	return usualRate
}

// Next returns the next frame, and whether it is a look: one of those about
// LookPeriod apart. At the end it returns io.EOF.
func (f *File) Next() (frame Frame, look bool, err error) {
	frame, err = f.capture.read()
	if err != nil {
		if f.looks == 0 {
			return Frame{}, false, errNoVideo
		}
		return Frame{}, false, io.EOF
	}
	f.since++
	frame.Time = f.now(frame.Time)
	if f.since < f.stride {
		return frame, false, nil
	}
	if f.looks > 0 {
		f.spacing = max(time.Microsecond, (frame.Time-f.lookAt)/time.Duration(f.since))
	}
	f.stride = min(max(1, int(math.Round(float64(LookPeriod)/float64(f.spacing)))), maxStride)
	f.looks, f.lookAt, f.since = f.looks+1, frame.Time, 0
	return frame, true, nil
}

// NextLook returns the next of the very looks that Next would, and spares the
// frames before it the conversion to BGR, a third of their cost.
func (f *File) NextLook() (Frame, error) {
	if skip := f.stride - f.since - 1; skip > 0 {
		f.capture.skip(skip)
		f.since += skip
	}
	frame, _, err := f.Next()
	return frame, err
}

// now returns the time of the frame just read. OpenCV gives 0 for those that
// the decoder still held at the end of the file.
func (f *File) now(at time.Duration) time.Duration {
	if f.looks > 0 && at <= f.lookAt {
		return f.lookAt + time.Duration(f.since)*f.spacing
	}
	return max(0, at)
}

// Shortfall returns, after io.EOF, how much sooner the video ended than it said it would.
func (f *File) Shortfall() time.Duration {
	stated := time.Duration(f.capture.count() / f.Rate() * float64(time.Second))
	return max(0, stated-f.lookAt-time.Duration(f.stride)*f.spacing)
}

// Close frees the decoder.
func (f *File) Close() { f.capture.close() }
