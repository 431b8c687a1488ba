package video

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/setcv/setcv/internal/media/files"
)

// LookPeriod is about how far apart the frames are that are worth looking at
// for a change. A hand needs longer than this to do anything.
const LookPeriod = 125 * time.Millisecond

const (
	// maxStride bounds the frames between two looks, in case the timestamps jump.
	maxStride = 30
	// headBytes is how much of a file tells it from another.
	headBytes = 1 << 20
)

var errNoVideo = errors.New("it is not a video that can be read, or it is cut short")

// File is a video in a file or a pipe. No frame is dropped for want of time,
// and one that is damaged is passed over.
type File struct {
	decoder     timedDecoder
	fingerprint string
	clock       clock
	skipper     skipper // the decoder, if the looks can be told by their timestamps alone

	looks  int           // frames returned as looks so far
	lookAt time.Duration // the time of the last of them
	since  int           // frames passed since it
	stride int           // frames from it to the next
}

// OpenFile opens a video. An error says the cause and not the name.
func OpenFile(path string) (*File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, files.Cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder or a device, not a video file")
	case info.Size() == 0:
		return nil, errors.New("the file is empty")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, files.Cause(err)
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, io.NewSectionReader(file, 0, headBytes)); err != nil {
		file.Close()
		return nil, files.Cause(err)
	}
	fingerprint := fmt.Sprintf("%d-%x", info.Size(), hash.Sum(nil)[:8])
	if in := buffered(io.NewSectionReader(file, 0, math.MaxInt64)); isMJPEG(in) {
		return newFile(newMJPEGDecoder(in, file), fingerprint), nil
	}
	file.Close()
	decoder, err := openFFmpegFile(path)
	if err != nil {
		return nil, err
	}
	return newFile(decoder, fingerprint), nil
}

func newFile(decoder timedDecoder, fingerprint string) *File {
	f := &File{decoder: decoder, fingerprint: fingerprint, clock: newClock(decoder.timing()), stride: 1}
	if s, ok := decoder.(skipper); ok && s.Skippable() && f.clock.rate == decoder.timing().rate { // not a stand-in
		f.skipper = s
	}
	return f
}

// Fingerprint tells this video from another, whatever its name. A pipe's is empty.
func (f *File) Fingerprint() string { return f.fingerprint }

// Rate returns the frames a second that the video states, or is taken to have.
func (f *File) Rate() float64 { return f.clock.rate }

// Next returns the next frame, and whether it is a look: one of those about
// LookPeriod apart. At the end it returns io.EOF.
func (f *File) Next() (frame Frame, look bool, err error) { return f.NextFrom(0) }

// NextLook returns the next of the very looks that Next would, and spares the
// frames before it most of their cost.
func (f *File) NextLook() (Frame, error) {
	frame, _, err := f.NextFrom(math.MaxInt64)
	return frame, err
}

// NextFrom is like NextLook before a time, and like Next from then on. The decoder
// reads ahead, so a change from the one to the other would lose frames.
func (f *File) NextFrom(from time.Duration) (frame Frame, look bool, err error) {
	if f.skipper != nil {
		f.skipper.SkipUnless(func(at time.Duration) bool { return max(0, at) >= from || f.onStride(at) })
	}
	for f.decoder.next() == nil {
		stamp, stated := f.decoder.timestamp()
		frame.Time = f.clock.tick(stamp, stated)
		f.since++
		if look = f.since >= f.stride; f.skipper != nil && stated { // skipped frames cannot be counted
			look = f.looks == 0 || f.onStride(stamp)
		}
		if frame.Time < from && !look {
			continue
		}
		if frame.Image, err = f.decoder.picture(); err == nil {
			if look {
				f.noteLook(frame.Time)
			}
			return frame, look, nil
		}
		if _, ok := errors.AsType[tooLargeError](err); ok && f.looks == 0 {
			return Frame{}, false, err
		}
	}
	if f.looks == 0 {
		return Frame{}, false, errNoVideo
	}
	return Frame{}, false, io.EOF
}

// noteLook counts the frames to the next look by how far apart the last ones were.
func (f *File) noteLook(at time.Duration) {
	spacing := f.clock.period
	if f.looks > 0 {
		spacing = max(time.Microsecond, (at-f.lookAt)/time.Duration(f.since))
	}
	f.looks, f.lookAt, f.since, f.stride = f.looks+1, at, 0, strideOf(spacing)
}

// strideOf returns the frames from one look to the next, when frames are a time apart.
func strideOf(spacing time.Duration) int {
	return min(max(1, int(math.Round(float64(LookPeriod)/float64(spacing)))), maxStride)
}

// onStride reports whether the frame with a timestamp is a look, in a video of a constant rate.
func (f *File) onStride(stamp time.Duration) bool {
	return int(math.Round(stamp.Seconds()*f.clock.rate))%strideOf(f.clock.period) == 0
}

// Shortfall returns, after io.EOF, how much sooner the video ended than it said it would.
func (f *File) Shortfall() time.Duration {
	return max(0, f.clock.length-f.clock.now-f.clock.period).Round(time.Millisecond)
}

// Close frees the decoder.
func (f *File) Close() { f.decoder.close() }
