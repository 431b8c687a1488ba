package watch

import (
	"encoding/json"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
)

// lookQueue is how many of a file's looks may wait for the follower: 1.5 s, several reads' worth.
const lookQueue = 12

// follower owns the tracker, the referee and the log, on a goroutine of its own.
type follower struct {
	looks  chan video.Frame
	orders chan order
	done   chan struct{} // closed once err is set
	err    error
	latest atomic.Pointer[status]

	tracker *track.Tracker
	referee *referee.Referee
	log     *gamelog.Log
	options Options
	status  status
	// baseReveal is what a hint that players asked for falls back to with the next take.
	baseReveal solver.Reveal
	undo       []order
}

// order is something that a player asked for. Its error is shown, and stops nothing.
type order func(*follower) ([]referee.Event, error)

// status is all that the window needs to know. Once published it is not changed.
type status struct {
	state    track.State
	standing referee.Standing
	reveal   solver.Reveal
	at       time.Duration // of the last look
	looks    int           // so far
	verdict  *referee.Event
	news     string // the last thing worth saying since the verdict
	newsAt   time.Time
}

func startFollower(reader track.Reader, game referee.Options, o Options) (_ *follower, err error) {
	f := &follower{
		looks: make(chan video.Frame, lookQueue), orders: make(chan order, lookQueue), done: make(chan struct{}),
		tracker: track.New(reader), referee: referee.New(game), options: o,
	}
	if o.Log != "" {
		if f.log, err = gamelog.Open(o.Log, f.referee.Replay); err != nil {
			return nil, fmt.Errorf("%s: %w", o.Log, err)
		}
	}
	if err := f.begin(); err != nil {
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

func (f *follower) begin() error {
	events, err := f.referee.Begin()
	if err != nil && f.log != nil {
		return fmt.Errorf("%s: %w", f.options.Log, err)
	} else if err != nil {
		return err
	}
	if f.options.Reveal != nil {
		f.baseReveal = *f.options.Reveal
	} else if len(f.referee.Standing().Scores) == 0 {
		f.baseReveal = solver.RevealAll
	}
	f.referee.Reveal, f.status.at = f.baseReveal, f.referee.Position()
	return f.announce(events)
}

func (f *follower) closeLog() {
	if f.log != nil {
		f.log.Close() // every event is on the disk already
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
				return f.announce(f.referee.Finish())
			}
		}
	}
	return err
}

func (f *follower) obey(do order) error {
	events, err := do(f)
	if err != nil {
		f.say(err.Error())
	}
	return f.announce(events)
}

func (f *follower) look(frame video.Frame) error {
	defer frame.Release()
	state, err := f.tracker.Update(frame.Image, frame.Time)
	if err != nil {
		return fmt.Errorf("%v: %w", f.options.Source, err)
	}
	f.status.at, f.status.looks = frame.Time, f.status.looks+1
	return f.announce(f.referee.Observe(state, frame.Time))
}

// announce logs events, then prints them, and only then lets the window see them.
func (f *follower) announce(events []referee.Event) error {
	if f.log != nil && len(events) > 0 {
		if err := f.log.Append(events); err != nil {
			return fmt.Errorf("%s: %w", f.options.Log, err)
		}
	}
	for _, e := range events {
		if err := printEvent(f.options.Out, e, f.options.JSON); err != nil {
			return err
		}
		f.note(e)
	}
	f.status.state, f.status.standing, f.status.reveal = f.tracker.State(), f.referee.Standing(), f.referee.Reveal
	f.latest.Store(new(f.status))
	return nil
}

func (f *follower) note(e referee.Event) {
	switch e.Kind {
	case referee.Taken:
		f.status.verdict, f.status.news = &e, ""
		if len(f.status.standing.Scores) > 0 && e.Valid != nil && *e.Valid {
			f.referee.Reveal = min(f.referee.Reveal, f.baseReveal)
		}
	case referee.Start:
		f.status.verdict, f.undo = nil, nil
		f.say(e.Text)
	case referee.Table, referee.Dealt, referee.Withdrawn, referee.Scores, referee.End, referee.Lost: // these show elsewhere
	default:
		f.say(e.Text)
	}
}

func (f *follower) say(text string) { f.status.news, f.status.newsAt = text, time.Now() }

func printEvent(out io.Writer, e referee.Event, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(e)
	}
	if e.Kind == referee.Dealt || e.Kind == referee.Withdrawn { // the table event says enough
		return nil
	}
	_, err := fmt.Fprintf(out, "%3d:%02d  %s\n", int(e.Time)/60, int(e.Time)%60, files.Printable(describe(e)))
	return err
}

// describe adds to a table's summary the sets that it reveals, and its warnings.
func describe(e referee.Event) string {
	text := e.Text
	if e.Kind != referee.Table {
		return text
	}
	names := map[int]string{}
	for _, c := range e.Cards {
		names[c.ID] = c.Name
	}
	for i, ids := range e.Sets {
		text += fmt.Sprintf("; %s: %s, %s, %s", e.Letters[i], names[ids[0]], names[ids[1]], names[ids[2]])
	}
	for _, warning := range e.Warnings {
		text += "; " + warning
	}
	return text
}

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
