package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// LostAfter is how long a live source may give no frame before it counts as lost.
	LostAfter = 2 * time.Second
	// LookSpacing is the least time between two looks at a live source. It is a little under
	// LookPeriod, since a frame that comes just too early is nearer to that than the next one.
	LookSpacing = LookPeriod * 9 / 10
	// firstFrameWait is how long a source may take to open and give a frame.
	firstFrameWait = 15 * time.Second
	// retryEvery is the pause between two tries at a lost source.
	retryEvery = 500 * time.Millisecond
	// closeWait is how long Close waits for a camera's read, which nothing can interrupt.
	closeWait = 500 * time.Millisecond
)

// Live is a camera or a stream. It reads without pause and keeps only the newest undamaged
// frame, so that a slow caller never sees the past. It reopens a source that is lost.
type Live struct {
	source    Source
	open      opener
	warn      func(error)
	onlyLooks atomic.Bool
	frames    chan Frame
	opened    chan error // gets nil at the first frame, or why none came
	stop      context.CancelFunc
	running   sync.WaitGroup

	mu            sync.Mutex
	first, newest time.Time // when the first and the newest frame came
	damage        damage
}

// opener connects to a live source. When ctx is done, a wait for the network ends.
type opener func(ctx context.Context, source Source) (decoder, error)

// OpenLive opens a source and waits for its first frame. An error says the cause and what
// to do, and not the name. Later troubles go to warn, from other goroutines and with the name.
func OpenLive(ctx context.Context, source Source, warn func(error)) (*Live, error) {
	if source.Kind != KindCamera {
		address, err := url.Parse(source.Address)
		if err != nil {
			return nil, errNoStream // the parser's error would repeat any password
		}
		return startLive(ctx, source, (&stream{typed: *address, warn: warn}).open, warn)
	}
	addresses := []string{source.Address}
	if source.Address == "" {
		addresses = cameraAddresses()
	}
	return firstCamera(ctx, source, addresses, PermissionWait, openCamera, warn)
}

// firstCamera tries each camera until one gives a picture, and starts over for as long as retryFor lasts.
func firstCamera(ctx context.Context, source Source, addresses []string, retryFor time.Duration, open opener, warn func(error)) (*Live, error) {
	for deadline := time.Now().Add(retryFor); ; {
		var causes []string
		for _, address := range addresses {
			live, err := startLive(ctx, Source{KindCamera, address, source.Size}, open, warn)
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

func startLive(ctx context.Context, source Source, open opener, warn func(error)) (*Live, error) {
	ctx, stop := context.WithCancel(ctx)
	l := &Live{source: source, open: open, frames: make(chan Frame, 1), opened: make(chan error, 1), stop: stop}
	l.warn = func(err error) { warn(fmt.Errorf("%v: %w", l.source, err)) }
	l.running.Go(func() { l.keepConnected(ctx) })
	if err := <-l.opened; err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// keepConnected reopens the source whenever it ends or stalls, unless it has never given a frame.
func (l *Live) keepConnected(ctx context.Context) {
	source, cameras := l.source, Cameras()
	err := l.connect(ctx, source)
	l.mu.Lock()
	begun := !l.first.IsZero()
	l.mu.Unlock()
	if !begun {
		l.opened <- err
	}
	for lastWarning := ""; begun && pause(ctx, retryEvery); {
		source.Address = currentDevice(l.source.Address, cameras, Cameras())
		// Only a suspected impostor gets a warning. Any other failure may pass by itself, and shows through Lost.
		if err := l.connect(ctx, source); errors.Is(err, errUntrusted) && err.Error() != lastWarning {
			lastWarning = err.Error()
			l.warn(err)
		}
	}
}

// Source returns the source that was opened, which names the camera that was chosen.
func (l *Live) Source() Source { return l.source }

// OnlyLooks leaves out, undecoded, each frame that comes within LookSpacing of the last.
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
	l.dropFrame()
	l.damage.warnNow(l.warn)
	l.mu.Unlock()

	stopped, done := context.WithCancel(context.Background())
	go func() {
		l.running.Wait()
		done()
	}()
	pause(stopped, closeWait)
}

// connect reads a source until it ends or stalls, and returns why. A camera's
// stalled read is left behind to end by itself, which may take 10 s.
func (l *Live) connect(ctx context.Context, source Source) error {
	errSilent := errNoStream
	if source.Kind == KindCamera {
		errSilent = errCameraBusy
	}
	ctx, end := context.WithCancelCause(ctx)
	watchdog := time.AfterFunc(firstFrameWait, func() { end(errSilent) })
	defer watchdog.Stop()
	l.running.Go(func() { end(cmp.Or(l.pump(ctx, source, watchdog), errSilent)) })
	<-ctx.Done()
	return context.Cause(ctx)
}

// pump offers a source's undamaged frames until it ends. Each of them puts off the watchdog.
func (l *Live) pump(ctx context.Context, source Source, watchdog *time.Timer) error {
	frames, err := l.open(ctx, source)
	if err != nil {
		return err
	}
	defer frames.close()
	var offered time.Time
	for _, err := frames.next(); err == nil && ctx.Err() == nil; _, err = frames.next() {
		came := time.Now()
		if l.onlyLooks.Load() && came.Sub(offered) < LookSpacing {
			continue
		}
		picture, err := frames.picture()
		if errors.Is(err, errFrameTooLarge) {
			return err
		}
		l.mu.Lock()
		switch {
		case ctx.Err() != nil: // the connection was abandoned or closed meanwhile
		case err == nil:
			l.offer(Frame{Image: picture}, came)
			offered = came
			watchdog.Reset(LostAfter)
		case !offered.IsZero(): // a stream is often joined in the middle of a frame
			l.damage.add(came.Sub(l.first))
		}
		l.mu.Unlock()
	}
	return nil
}

func (l *Live) offer(frame Frame, came time.Time) {
	if l.first.IsZero() {
		l.first = came
		l.opened <- nil
	}
	l.newest, frame.Time = came, came.Sub(l.first)
	l.damage.warnIfDue(frame.Time, l.warn)
	l.dropFrame()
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
