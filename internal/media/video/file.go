package video

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/setcv/setcv/internal/media/files"
)

// LookPeriod is the usual time between two looks. A look is a frame that is examined for
// changes on the table; those between are at most shown. A hand needs longer than this to do anything.
const LookPeriod = 125 * time.Millisecond

const (
	// maxStride bounds the frames between two looks, in case the timestamps jump.
	maxStride = 30
	// shortfallToWarn is how much sooner than it states a file may end. Its sound may run on a little.
	shortfallToWarn = 2 * time.Second
	// headBytes is how much of a file tells it from another.
	headBytes = 1 << 20
)

var errNoVideo = errors.New("it is not a video that can be read, or it is damaged or cut short")

// File is a video in a file or a pipe. No frame is dropped for want of time,
// and one that is damaged is left out.
type File struct {
	// Warn, if it is set, is told of damaged frames and of an early end.
	Warn func(error)

	decoder     timedDecoder
	fingerprint string
	clock       clock
	damage      damage

	looks  int           // frames returned as looks so far
	lookAt time.Duration // the time of the last of them
	since  int           // frames passed since the last look
	stride int           // frames from the last look to the next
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
	if in := bufio.NewReader(io.NewSectionReader(file, 0, math.MaxInt64)); isMJPEG(in) {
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
	return &File{Warn: func(error) {}, decoder: decoder, fingerprint: fingerprint, clock: newClock(decoder.timing()), stride: 1}
}

// Fingerprint tells this video from another, whatever its name. A pipe's is empty.
func (f *File) Fingerprint() string { return f.fingerprint }

// Rate returns the frames a second that the video states, or is taken to have.
func (f *File) Rate() float64 { return f.clock.rate }

// NextLook returns the next look: a frame about LookPeriod after the last.
// It spares the frames between them most of their cost. At the end it returns io.EOF.
func (f *File) NextLook() (Frame, error) {
	frame, _, err := f.NextFrom(math.MaxInt64)
	return frame, err
}

// NextFrom returns only the looks before a time, and every frame from then on. The looks are the same
// either way. The time must be given from the first call on, since the decoder reads ahead.
func (f *File) NextFrom(from time.Duration) (frame Frame, look bool, err error) {
	skipping := f.clock.skipUnless != nil
	if skipping {
		f.clock.skipUnless(func(at time.Duration) bool { return max(0, at) >= from || f.onStride(at) })
	}
	for f.decoder.next() == nil {
		stamp, stated := f.decoder.timestamp()
		frame.Time = f.clock.tick(stamp, stated)
		f.since++
		look = f.since >= f.stride
		if skipping && stated { // skipped frames cannot be counted
			look = f.looks == 0 || f.onStride(stamp)
		}
		if frame.Time < from && !look {
			continue
		}
		switch frame.Image, err = f.decoder.picture(); {
		case errors.Is(err, errFrameTooLarge) && f.looks == 0:
			return Frame{}, false, err
		case err != nil:
			f.damage.add(frame.Time)
			continue
		case look:
			f.noteLook(frame.Time)
		}
		f.damage.warnIfDue(frame.Time, f.Warn)
		return frame, look, nil
	}
	return Frame{}, false, f.end()
}

// end warns of what was missing from the video, and returns io.EOF. If no frame could be read at all, it returns why.
func (f *File) end() error {
	if f.looks == 0 && f.damage.pending {
		return errors.New("every frame of it is damaged, or built on one that is")
	} else if f.looks == 0 {
		return errNoVideo
	}
	f.damage.warnNow(f.Warn)
	if short := f.clock.length - f.clock.now - f.clock.period; short > shortfallToWarn {
		f.Warn(fmt.Errorf("it ends %.0f s early, and may be cut short", short.Seconds()))
	}
	return io.EOF
}

// noteLook works out how many frames away the next look is, from how far apart the latest frames were.
func (f *File) noteLook(at time.Duration) {
	spacing := f.clock.period
	if f.looks > 0 {
		spacing = max(time.Microsecond, (at-f.lookAt)/time.Duration(f.since))
	}
	f.looks, f.lookAt, f.since, f.stride = f.looks+1, at, 0, strideOf(spacing)
}

// strideOf returns the number of frames from one look to the next, given the time between two frames.
func strideOf(spacing time.Duration) int {
	return min(max(1, int(math.Round(float64(LookPeriod)/float64(spacing)))), maxStride)
}

// onStride reports whether the frame with a timestamp is a look, in a video of a constant rate.
func (f *File) onStride(stamp time.Duration) bool {
	return int(math.Round(stamp.Seconds()*f.clock.rate))%strideOf(f.clock.period) == 0
}

// Close frees the decoder.
func (f *File) Close() { f.decoder.close() }
