package video

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// LostAfter is how long a live source may give no frame before it counts as lost.
	LostAfter = 2 * time.Second
	// firstFrameWait is how long a source may take to open and give a frame.
	firstFrameWait = 15 * time.Second
	// retryEvery is the pause between two tries at a lost source.
	retryEvery = 500 * time.Millisecond
	// closeWait is how long Close waits for a read, which nothing can interrupt.
	closeWait = 500 * time.Millisecond
)

var errNoStream = errors.New("no video comes from this address: check it in a browser or player, " +
	"and that the camera's app is running on the same network")

// Live is a camera or a stream. It reads without pause and keeps only the newest
// frame, so that a slow caller never sees the past. It reopens a source that is lost.
type Live struct {
	frames  chan Frame
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	epoch  time.Time // when the first frame came
	newest time.Time
	closed bool
}

// OpenLive opens a source and waits for its first frame. An error says the
// cause and what to do, and not the name.
func OpenLive(ctx context.Context, source Source) (*Live, error) {
	ctx, stop := context.WithCancel(ctx)
	l := &Live{frames: make(chan Frame, 1), stop: stop}
	opened := make(chan error, 1)
	l.running.Go(func() {
		err := l.connect(ctx, source, sync.OnceFunc(func() { opened <- nil }))
		if err != nil {
			opened <- err
			return
		}
		for pause(ctx, retryEvery) {
			_ = l.connect(ctx, source, func() {}) // Lost tells the caller
		}
	})
	if err := <-opened; err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// Frames gives the newest frame that has not been received.
func (l *Live) Frames() <-chan Frame { return l.frames }

// Lost reports whether frames have stopped coming.
func (l *Live) Lost() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Since(l.newest) > LostAfter
}

// Close lets go of the source.
func (l *Live) Close() {
	l.stop()
	l.mu.Lock()
	l.closed = true
	l.dropFrame()
	l.mu.Unlock()

	stopped, done := context.WithCancel(context.Background())
	go func() {
		l.running.Wait()
		done()
	}()
	pause(stopped, closeWait)
}

// connect reads a source until it ends or stalls, and fails if it gave no frame.
// A stalled read is left behind to end by itself, which may take 30 s.
func (l *Live) connect(ctx context.Context, source Source, onFrame func()) error {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	alive, ended := make(chan struct{}, 1), make(chan error, 1)
	l.running.Go(func() { ended <- l.pump(ctx, source, alive) })

	failure := silence(source)
	for watchdog := time.NewTimer(firstFrameWait); ; {
		select {
		case <-alive:
			failure = nil
			onFrame()
			watchdog.Reset(LostAfter)
		case err := <-ended:
			switch {
			case len(alive) > 0:
				onFrame()
				return nil
			case err != nil:
				return err
			}
			return failure
		case <-watchdog.C:
			return failure
		case <-ctx.Done():
			if failure != nil {
				return ctx.Err()
			}
			return nil
		}
	}
}

func silence(source Source) error {
	if source.Kind == KindCamera {
		return errCameraBusy
	}
	return errNoStream
}

func (l *Live) pump(ctx context.Context, source Source, alive chan<- struct{}) error {
	open := openStream
	if source.Kind == KindCamera {
		open = openCamera
	}
	capture, err := open(source)
	if err != nil {
		return err
	}
	defer capture.close()
	for {
		frame, err := capture.read()
		if err != nil || frame.Image.Width*frame.Image.Height > maxPixels || ctx.Err() != nil {
			return nil
		}
		l.offer(frame)
		select {
		case alive <- struct{}{}:
		default:
		}
	}
}

func (l *Live) offer(frame Frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		frame.Release()
		return
	}
	l.newest = time.Now()
	if l.epoch.IsZero() {
		l.epoch = l.newest
	}
	l.dropFrame()
	frame.Time = l.newest.Sub(l.epoch)
	l.frames <- frame
}

func (l *Live) dropFrame() {
	select {
	case old := <-l.frames:
		old.Release()
	default:
	}
}

// pause waits, and reports whether it did so to the end.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
