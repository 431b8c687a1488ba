package watch

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/setcv/setcv/internal/media/video"
)

// feed is a file or a live source.
type feed interface {
	// next returns a frame and whether to look at it for a change. If none is
	// ready within wait it returns errNotYet, and at the end io.EOF.
	next(wait time.Duration) (frame video.Frame, look bool, err error)
	// Fingerprint tells a file from any other, and is empty for a live source.
	Fingerprint() string
	// Rate is the frames a second at which to record.
	Rate() float64
	Close()
}

var errNotYet = errors.New("no frame is ready")

func openFeed(ctx context.Context, o Options) (feed, error) {
	if o.Source.Kind == video.KindFile || o.Source.Kind == video.KindPipe {
		return openFileFeed(ctx, o)
	}
	if o.Source.Kind == video.KindCamera && video.PermissionWait > 0 {
		notice := time.AfterFunc(video.LostAfter, func() { o.Warn(errors.New("waiting for the camera: if the system asks, allow its use")) })
		defer notice.Stop()
	}
	live, err := video.OpenLive(ctx, o.Source, o.Warn)
	if err != nil {
		return nil, err
	}
	if !o.attended() && o.Record == "" {
		live.OnlyLooks()
	}
	return &liveFeed{Live: live, source: live.Source(), looked: -video.LookPeriod}, nil
}

// fileFeed gives every look of a file or a pipe, so that its events do not depend on the machine.
type fileFeed struct {
	*video.File
	shown, paced bool
	interrupt    context.CancelFunc // ends a wait for a pipe

	from     time.Duration // what comes before was followed by an earlier run
	decoding chan decoded  // while a frame is being read
	waiting  *video.Frame  // decoded, and not yet due
	look     bool
	epoch    time.Time // when the file's time 0 is, or was, due
}

// decoded is the outcome of reading a frame.
type decoded struct {
	frame video.Frame
	look  bool
	err   error
}

func openFileFeed(ctx context.Context, o Options) (_ feed, err error) {
	// A camera at the other end of a pipe sets the pace itself, and any more would leave the picture behind.
	f := &fileFeed{shown: o.attended() || o.Record != "", paced: o.attended() && o.Source.Kind == video.KindFile}
	ctx, f.interrupt = context.WithCancel(ctx)
	if o.Source.Kind == video.KindPipe {
		f.File, err = video.OpenPipe(ctx, o.Source.Address)
	} else {
		f.File, err = video.OpenFile(o.Source.Address)
	}
	if err != nil {
		f.interrupt()
		return nil, err
	}
	f.Warn = func(err error) { o.Warn(fmt.Errorf("%v: %w", o.Source, err)) }
	return f, nil
}

func (f *fileFeed) next(wait time.Duration) (video.Frame, bool, error) {
	if f.waiting == nil {
		if err := f.decode(wait); err != nil {
			return video.Frame{}, false, err
		}
	}
	frame := *f.waiting
	if f.paced {
		early := time.Until(f.epoch.Add(frame.Time))
		if early < -video.LookPeriod { // after a pause, or on a slow machine: play on from here
			f.epoch = time.Now().Add(-frame.Time)
		}
		time.Sleep(min(early, wait))
		if early > wait {
			return video.Frame{}, false, errNotYet
		}
	}
	f.waiting = nil
	return frame, f.look, nil
}

// decode reads a frame in the background, so that keys and signals are answered while a pipe is stalled.
func (f *fileFeed) decode(wait time.Duration) error {
	if f.decoding == nil {
		f.decoding = make(chan decoded, 1)
		go f.read(f.decoding)
	}
	var next decoded
	select {
	case next = <-f.decoding:
		f.decoding = nil
	case <-time.After(wait):
		return errNotYet
	}
	if next.err != nil {
		return next.err
	}
	if next.frame.Time < f.from {
		next.frame.Release()
		return errNotYet
	}
	f.waiting, f.look = &next.frame, next.look
	return nil
}

func (f *fileFeed) read(outcome chan<- decoded) {
	next := decoded{look: true}
	if f.shown {
		next.frame, next.look, next.err = f.NextFrom(f.from)
	} else {
		next.frame, next.err = f.NextLook()
	}
	outcome <- next
}

func (f *fileFeed) Close() {
	f.interrupt()
	if f.decoding != nil {
		<-f.decoding
	}
	if f.waiting != nil {
		f.waiting.Release()
	}
	f.File.Close()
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
		look := frame.Time-f.looked >= video.LookSpacing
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

func (f *liveFeed) Fingerprint() string { return "" }

// Rate is what two cores can encode while they also read and show.
func (f *liveFeed) Rate() float64 { return 15 }
