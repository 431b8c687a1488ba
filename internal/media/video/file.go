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

// LookPeriod is the usual time between two looks. A look is a frame that is examined for
// changes on the table; those between are at most shown. A hand needs longer than this to do anything.
const LookPeriod = 125 * time.Millisecond

const (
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

	decoder     decoder
	fingerprint string
	length      time.Duration // as the header states it, or 0
	clock       clock
	damage      damage

	// Time is cut into slots of a whole number of frames, about LookPeriod long. The first frame of each is a look.
	framesPerSlot, nextSlot int
	// skipsFrames is true if the decoder leaves out, undecoded, some frames that are not wanted.
	skipsFrames bool
	allFrom     time.Duration // every frame from this time on is wanted
	begun       bool          // a frame has been returned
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
	head, err := io.ReadAll(io.NewSectionReader(file, 0, headBytes))
	if err != nil {
		file.Close()
		return nil, files.Cause(err)
	}
	var f *File
	if isMJPEG(head) {
		f = newMJPEGFile(head, io.NewSectionReader(file, 0, math.MaxInt64), file)
	} else {
		file.Close()
		if f, err = openFFmpegFile(path); err != nil {
			return nil, err
		}
	}
	f.fingerprint = fmt.Sprintf("%d-%.8x", info.Size(), sha256.Sum256(head))
	return f, nil
}

// newFile takes the frames a second that the video states, or 0.
func newFile(d decoder, rate float64) *File {
	if believable := rate >= lowestRate && rate <= highestRate; !believable {
		rate = usualRate
	}
	return &File{Warn: func(error) {}, decoder: d, clock: clock{rate: rate}, framesPerSlot: max(1, int(math.Round(LookPeriod.Seconds()*rate)))}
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
	f.allFrom = from
	for stamp, err := f.decoder.next(); err == nil; stamp, err = f.decoder.next() {
		frame.Time = f.clock.tick(stamp)
		slot := f.frameNumber(frame.Time) / f.framesPerSlot
		look = slot >= f.nextSlot
		if frame.Time < from && !look {
			continue
		}
		frame.Image, err = f.decoder.picture()
		// The next frame stands in for a damaged look, unless it may be one that is decoded only when it is shown.
		if err == nil || f.skipsFrames && f.begun {
			f.nextSlot = slot + 1
		}
		switch {
		case err == nil:
			f.begun = true
			f.damage.warnIfDue(frame.Time, f.Warn)
			return frame, look, nil
		case errors.Is(err, errFrameTooLarge) && !f.begun:
			return Frame{}, false, err
		}
		f.damage.add(frame.Time)
	}
	return Frame{}, false, f.end()
}

// frameNumber counts the frames up to a time at the video's rate, but at least one for each LookPeriod.
// A low rate may be the average of a video that has many frames while things move, and next to none otherwise.
func (f *File) frameNumber(at time.Duration) int {
	return int(math.Round(at.Seconds() * max(f.clock.rate, 1/LookPeriod.Seconds())))
}

// end warns of what was missing from the video, and returns io.EOF. If no frame could be read at all, it returns why.
func (f *File) end() error {
	if !f.begun && f.damage.pending {
		return errors.New("every frame of it is damaged, or built on one that is")
	} else if !f.begun {
		return errNoVideo
	}
	f.damage.warnNow(f.Warn)
	if short := f.length - f.clock.now - f.clock.period(); short > shortfallToWarn {
		f.Warn(fmt.Errorf("it ends %.0f s early, and may be cut short", short.Seconds()))
	}
	return io.EOF
}

// Close frees the decoder.
func (f *File) Close() { f.decoder.close() }
