package video

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// LostAfter is how long a live source may give no frame before it counts as lost.
	LostAfter = 2 * time.Second
	// firstFrameWait is how long a source may take to open and give a frame.
	firstFrameWait = 15 * time.Second
	// retryEvery is the pause between two tries at a lost source.
	retryEvery = 500 * time.Millisecond
	// closeWait is how long Close waits for a camera's read, which nothing can interrupt.
	closeWait = 500 * time.Millisecond
)

// LookSpacing is the least time between two looks at a live source. At 30 or 15
// frames a second, the frame that is nearly due is nearer than the next.
const LookSpacing = LookPeriod * 9 / 10

// Live is a camera or a stream. It reads without pause and keeps only the newest
// frame, so that a slow caller never sees the past. It reopens a source that is lost.
type Live struct {
	source    Source
	open      opener
	onlyLooks atomic.Bool
	frames    chan Frame
	stop      context.CancelFunc
	running   sync.WaitGroup

	mu     sync.Mutex
	epoch  time.Time // when the first frame came
	newest time.Time
	closed bool
}

// opener connects to a live source. When ctx is done, a wait for the network ends.
type opener func(ctx context.Context, source Source) (decoder, error)

func openSource(ctx context.Context, source Source) (decoder, error) {
	if source.Kind == KindCamera {
		return openCamera(source)
	}
	return openStream(ctx, source.Address)
}

// OpenLive opens a source and waits for its first frame. An error says the
// cause and what to do, and not the name.
func OpenLive(ctx context.Context, source Source) (*Live, error) {
	if source.Kind != KindCamera {
		return startLive(ctx, source, openSource)
	}
	addresses := []string{source.Address}
	if source.Address == "" {
		addresses = cameraAddresses()
	}
	return firstCamera(ctx, source, addresses, PermissionWait, openSource)
}

// firstCamera tries each camera until one gives a picture, and starts over for as long as patience lasts.
func firstCamera(ctx context.Context, source Source, addresses []string, patience time.Duration, open opener) (*Live, error) {
	for deadline := time.Now().Add(patience); ; {
		var causes []string
		for _, address := range addresses {
			live, err := startLive(ctx, Source{KindCamera, address, source.Size}, open)
			if err == nil || ctx.Err() != nil || address == source.Address && time.Now().After(deadline) {
				return live, err
			}
			causes = append(causes, fmt.Sprintf("%s: %v", address, err))
		}
		if time.Now().After(deadline) || !pause(ctx, retryEvery) {
			return nil, errors.New("none gives a picture. " + strings.Join(causes, ". "))
		}
	}
}

func startLive(ctx context.Context, source Source, open opener) (*Live, error) {
	ctx, stop := context.WithCancel(ctx)
	l := &Live{source: source, open: open, frames: make(chan Frame, 1), stop: stop}
	opened := make(chan error, 1)
	l.running.Go(func() {
		cameras := Cameras()
		if err := l.connect(ctx, source, sync.OnceFunc(func() { opened <- nil })); err != nil {
			opened <- err
			return
		}
		for pause(ctx, retryEvery) {
			source.Address = replugged(l.source.Address, cameras, Cameras())
			_ = l.connect(ctx, source, func() {}) // Lost tells the caller
		}
	})
	if err := <-opened; err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// Source returns the source that was opened, which names the camera that was chosen.
func (l *Live) Source() Source { return l.source }

// OnlyLooks spares the frames that come within LookSpacing of the last their decoding, and leaves them out.
func (l *Live) OnlyLooks() { l.onlyLooks.Store(true) }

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
// A camera's stalled read is left behind to end by itself, which may take 10 s.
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
			case err != nil && failure != nil:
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

// pump offers a source's frames until it ends, and passes over those that are damaged.
func (l *Live) pump(ctx context.Context, source Source, alive chan<- struct{}) error {
	frames, err := l.open(ctx, source)
	if err != nil {
		return err
	}
	defer frames.close()
	for offered := (time.Time{}); frames.next() == nil && ctx.Err() == nil; {
		came := time.Now()
		if l.onlyLooks.Load() && came.Sub(offered) < LookSpacing {
			continue
		}
		picture, err := frames.picture()
		if _, ok := errors.AsType[tooLargeError](err); ok {
			return err
		} else if err != nil {
			continue
		}
		l.offer(Frame{Image: picture}, came)
		offered = came
		select {
		case alive <- struct{}{}:
		default:
		}
	}
	return nil
}

func (l *Live) offer(frame Frame, came time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed || came.Before(l.newest) { // or it is late, from a connection that was abandoned
		frame.Release()
		return
	}
	if l.newest = came; l.epoch.IsZero() {
		l.epoch = came
	}
	l.dropFrame()
	frame.Time = came.Sub(l.epoch)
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
