package watch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/setcv/setcv/internal/media/video"
)

// feed is a file or a live source.
type feed interface {
	// next returns a frame and whether to look at it for a change. If none is
	// ready within wait it returns errNotYet, and at the end io.EOF.
	next(wait time.Duration) (frame video.Frame, look bool, err error)
	fingerprint() string
	recordingRate() float64
	close()
}

var errNotYet = errors.New("no frame is ready")

func openFeed(ctx context.Context, o Options) (feed, error) {
	if o.Source.Kind == video.KindFile {
		file, err := video.OpenFile(o.Source.Address)
		if err != nil {
			return nil, err
		}
		warn := func(err error) { o.Warn(fmt.Errorf("%v: %w", o.Source, err)) }
		return &fileFeed{File: file, shown: o.Window || o.Record != "", paced: o.Window, warn: warn}, nil
	}
	live, err := video.OpenLive(ctx, o.Source)
	if err != nil {
		return nil, err
	}
	return &liveFeed{Live: live, source: o.Source, looked: -video.LookPeriod}, nil
}

// fileFeed gives every look of a file, so that its events do not depend on the machine.
type fileFeed struct {
	*video.File
	shown, paced bool
	warn         func(error)

	from    time.Duration // what comes before was followed by an earlier run
	waiting *video.Frame  // decoded, and not yet due
	look    bool
	epoch   time.Time // when the file's time 0 is, or was, due
}

func (f *fileFeed) next(wait time.Duration) (video.Frame, bool, error) {
	if f.waiting == nil {
		if err := f.decode(); err != nil {
			return video.Frame{}, false, err
		}
	}
	frame := *f.waiting
	if f.paced {
		early := time.Until(f.epoch.Add(frame.Time))
		if early < -video.LookPeriod { // after a pause, or on a slow machine: play on from here
			f.epoch = time.Now().Add(-frame.Time)
		}
		if time.Sleep(min(early, wait)); early > wait {
			return video.Frame{}, false, errNotYet
		}
	}
	f.waiting = nil
	return frame, f.look, nil
}

func (f *fileFeed) decode() (err error) {
	var frame video.Frame
	if f.shown && f.from == 0 {
		frame, f.look, err = f.Next()
	} else {
		frame, err = f.NextLook()
		f.look = true
	}
	if short := f.Shortfall(); errors.Is(err, io.EOF) && short > shortfallToWarn {
		f.warn(fmt.Errorf("it ends %.0f s early, and may be cut short", short.Seconds()))
	}
	if err != nil {
		return err
	}
	if frame.Time < f.from {
		frame.Release()
		return errNotYet
	}
	f.from, f.waiting = 0, &frame
	return nil
}

func (f *fileFeed) fingerprint() string    { return f.Fingerprint() }
func (f *fileFeed) recordingRate() float64 { return f.Rate() }

func (f *fileFeed) close() {
	if f.waiting != nil {
		f.waiting.Release()
	}
	f.Close()
}

// liveFeed gives the newest frame of one live source after another, on one clock.
type liveFeed struct {
	*video.Live
	source        video.Source
	offset        time.Duration // of the source's clock
	looked, shown time.Duration
}

func (f *liveFeed) next(wait time.Duration) (video.Frame, bool, error) {
	select {
	case frame := <-f.Frames():
		frame.Time += f.offset
		f.shown = frame.Time
		// At 30 or 15 frames a second, the one that is nearly due is nearer than the next.
		look := frame.Time-f.looked >= video.LookPeriod*9/10
		if look {
			f.looked = frame.Time
		}
		return frame, look, nil
	case <-time.After(wait):
		return video.Frame{}, false, errNotYet
	}
}

func (f *liveFeed) switchTo(live *video.Live, source video.Source, at time.Duration) {
	f.Close()
	f.Live, f.source, f.offset = live, source, max(f.shown, at)
}

func (f *liveFeed) fingerprint() string { return "" }

// recordingRate is what two cores can encode while they also read and show.
func (f *liveFeed) recordingRate() float64 { return 15 }

func (f *liveFeed) close() { f.Close() }
