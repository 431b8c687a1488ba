package watch

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/present/events"
)

// lookQueue is how many of a file's looks may wait for the follower: a second of them, which outlasts a read.
const lookQueue = 8

// follower owns the match and its log, on a goroutine of its own.
type follower struct {
	looks  chan video.Frame
	orders chan order
	done   chan struct{} // closed once err is set
	err    error
	latest atomic.Pointer[status]

	match   *match.Match
	log     *gamelog.File
	options Options
	status  status
}

// order is something that a player asked for. Its error is shown, and stops nothing.
type order func(*follower) ([]game.Event, error)

// say returns the order to show a message.
func say(text string) order {
	return func(f *follower) ([]game.Event, error) {
		f.say(text)
		return nil, nil
	}
}

// status is all that the window needs to know. Once published it is not changed.
type status struct {
	match.Snapshot
	pictures map[int]match.Pictures // by the take's number
	at       time.Duration          // of the last look
	looks    int                    // so far
	news     string                 // the last thing worth saying since the last take
	newsAt   time.Time
	// freshUntil is how long, in the source's time, the last take is news.
	freshUntil time.Duration
}

func startFollower(reader track.Reader, fingerprint string, o Options) (*follower, error) {
	f := &follower{looks: make(chan video.Frame, lookQueue), orders: make(chan order, lookQueue), done: make(chan struct{}), options: o}
	if err := f.begin(reader, fingerprint); err != nil {
		f.closeLog()
		return nil, err
	}
	go func() {
		defer close(f.done)
		defer f.closeLog()
		f.err = f.run()
	}()
	return f, nil
}

func (f *follower) begin(reader track.Reader, fingerprint string) (err error) {
	o := f.options
	options := match.Options{
		Players: o.Players, Deck: o.Deck, Midway: o.Midway, Reveal: o.Reveal,
		Attended: o.Window, Pictures: o.Window, Video: fingerprint,
	}
	for _, seat := range o.Seats {
		options.Seats = append(options.Seats, o.shown(seat))
	}
	if o.Log != "" {
		if f.log, options.Past, err = events.Open(o.Log, o.Warn); err != nil {
			return f.logError(err)
		}
		options.Log = events.NewLog(f.log)
	}
	var happened []game.Event
	if f.match, happened, err = match.New(reader, options); err != nil && o.Log != "" {
		return f.logError(err)
	} else if err != nil {
		return err
	}
	if o.Log != "" {
		pictureFolder{o.Log}.load(f.match)
	}
	return f.announce(happened, nil)
}

func (f *follower) logError(err error) error {
	return fmt.Errorf("%s: %w", f.options.Log, files.Cause(err))
}

func (f *follower) closeLog() {
	if f.log == nil {
		return
	}
	if err := f.log.Close(); err != nil && f.err == nil {
		f.err = f.logError(err)
	}
}

func (f *follower) run() (err error) {
	for err == nil {
		select {
		case do := <-f.orders:
			err = f.obey(do)
		case frame, more := <-f.looks:
			for err == nil && len(f.orders) > 0 { // these were given first
				err = f.obey(<-f.orders)
			}
			switch {
			case err != nil && more:
				frame.Release()
			case err != nil:
			case more:
				err = f.look(frame)
			default:
				return f.announce(f.match.Finish())
			}
		}
	}
	return err
}

func (f *follower) obey(do order) error {
	happened, err := do(f)
	if _, unlogged := errors.AsType[*match.LogError](err); err != nil && !unlogged {
		f.say(err.Error())
		err = nil
	}
	return f.announce(happened, err)
}

func (f *follower) look(frame video.Frame) error {
	defer frame.Release()
	f.status.looks++
	return f.announce(f.match.Look(frame.Image, frame.Time))
}

// announce takes what a call of the match returned. It prints the events, and only then lets the window see them.
func (f *follower) announce(happened []game.Event, err error) error {
	if _, unlogged := errors.AsType[*match.LogError](err); unlogged {
		return f.logError(err)
	} else if err != nil {
		return fmt.Errorf("%v: %w", f.options.Source, err)
	}
	for _, e := range happened {
		if err := printEvent(f.options.Out, events.New(e), f.options.JSON); err != nil {
			return err
		}
		f.note(e)
	}
	if f.log != nil && slices.ContainsFunc(happened, changesPictures) {
		if err := (pictureFolder{f.options.Log}).save(f.match); err != nil {
			f.options.Warn(err)
		}
	}
	f.status.Snapshot, f.status.at = f.match.Snapshot(), f.match.Position()
	if len(happened) > 0 {
		f.status.pictures = map[int]match.Pictures{}
		for _, take := range f.status.Takes {
			f.status.pictures[take.Number] = f.match.Pictures(take.Number)
		}
	}
	f.latest.Store(new(f.status))
	return nil
}

// changesPictures reports whether an event can change which pictures a game has, or their names.
func changesPictures(e game.Event) bool {
	return slices.Contains([]game.Kind{game.Start, game.Taken, game.Amended, game.Reverted}, e.Kind)
}

func (f *follower) note(e game.Event) {
	if answered := e.Kind == game.Assigned || e.Kind == game.Amended; answered && !e.Automatic {
		f.status.freshUntil = 0
	}
	switch e.Kind {
	case game.Taken:
		f.status.news, f.status.freshUntil = "", e.Time+freshTime
	case game.Table, game.Dealt, game.Withdrawn, game.Scored, game.Ended, game.Hinted, game.Lost: // these show elsewhere
	default:
		f.say(e.Text)
	}
}

func (f *follower) say(text string) { f.status.news, f.status.newsAt = text, time.Now() }

// send hands over a look, and waits if there is no room for it.
func (f *follower) send(frame video.Frame) {
	select {
	case f.looks <- frame:
	case <-f.done:
		frame.Release()
	}
}

// replace hands over a look in place of any that is still waiting.
func (f *follower) replace(frame video.Frame) {
	select {
	case old := <-f.looks:
		old.Release()
	default:
	}
	f.send(frame)
}

func (f *follower) order(do order) {
	select {
	case f.orders <- do:
	case <-f.done:
	}
}

// catchUp waits until all that was sent has been followed.
func (f *follower) catchUp(looks int) {
	for f.latest.Load().looks < looks && !f.stopped() {
		time.Sleep(time.Millisecond)
	}
}

func (f *follower) stopped() bool {
	select {
	case <-f.done:
		return true
	default:
		return false
	}
}

// stop lets the follower finish what it was given, and returns its error.
func (f *follower) stop() error {
	close(f.looks)
	<-f.done
	for frame := range f.looks {
		frame.Release()
	}
	return f.err
}
