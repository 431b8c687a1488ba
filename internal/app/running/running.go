// Package running holds a game while it is played: the match, its log, and what
// every screen shows of it. It is the same in the app's worker, under serve and
// under watch. Frames and moves go in from any goroutine, and each change gives
// a new Status, which screens read without ever holding up the game.
package running

import (
	"bytes"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/vision"
)

const (
	// staleTime is how long after a frame its marks may still be taken for true.
	staleTime = 2500 * time.Millisecond
	// blindTime is how long no frame is read before the players must hear of it.
	blindTime = 6 * time.Second
)

// Options say what is played, and who else must know of it.
type Options struct {
	match.Options
	// PastText is the log that Past was read from. It must end with a whole line.
	PastText []byte
	// Record is called after each change that had events, before any screen shows them. It may be nil.
	Record func(Change) error
}

// Scored reports whether the game has players.
func (o Options) Scored() bool {
	return len(o.Players) > 0 || slices.ContainsFunc(o.Past, func(e game.Event) bool { return len(e.Players) > 0 })
}

// Change is what Options.Record is given. The match may be used until that returns.
type Change struct {
	Events []game.Event
	Log    []byte // the whole log, with those events
	Match  *match.Match
}

// Refusal is the error of a move that was not made, and changed nothing. Any other error is that of Options.Record.
type Refusal struct {
	error
	// Code names the reason, so that a screen can say it in its own language.
	Code string
}

// Unwrap returns the reason.
func (r Refusal) Unwrap() error { return r.error }

// Game is a running game, or with no players a table that is only judged. It is safe for concurrent use.
type Game struct {
	Revision Revision
	status   atomic.Pointer[Status]

	mu      sync.Mutex
	match   *match.Match
	record  func(Change) error
	reaches reachFinder
}

// Status is a game at one moment. It never changes, and nor may its reader change it.
type Status struct {
	match.Snapshot
	Log []byte
	// Reach is the last one at a table with no players, if there has been any.
	Reach Reach
	// news holds the latest things that the players should hear of, oldest first.
	news []News
	// headline is the news that screens still show, if any.
	headline *News
	started  time.Time
	looked   time.Time // when the last frame was read, or zero
}

// Stale reports whether the table may have changed unseen.
func (s *Status) Stale() bool { return time.Since(s.looked) > staleTime }

// Blind reports whether no frame has been read for so long that a take would be missed.
func (s *Status) Blind() bool { return min(time.Since(s.looked), time.Since(s.started)) > blindTime }

// Start starts a game, or resumes the one in o.Past.
func Start(reader *vision.Reader, o Options) (*Game, error) {
	g := &Game{record: o.Record}
	if o.Observed == nil && !o.Scored() {
		o.Observed = g.reaches.see
	}
	m, happened, err := match.New(reader, o.Options)
	if err != nil {
		return nil, err
	}
	g.match = m
	return g, g.publish(Status{Log: slices.Clip(o.PastText), started: time.Now()}, happened)
}

// Status returns the game as it stands, at once.
func (g *Game) Status() *Status { return g.status.Load() }

// Look reads the next frame, and keeps no reference to it. A time before the last one counts as that.
func (g *Game) Look(frame raster.Image, at time.Duration) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	next := *g.Status()
	happened, err := g.match.Look(frame, max(at, next.At))
	if err != nil {
		return err
	}
	next.looked, next.Reach = time.Now(), g.reaches.last
	return g.publish(next, happened)
}

// Do calls one of the match's methods, such as (*match.Match).Undo. Of two
// that come at once, one is done before the other begins.
func (g *Game) Do(move func(*match.Match) ([]game.Event, error)) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	happened, err := move(g.match)
	if err != nil {
		return Refusal{err, "refused"}
	}
	next := *g.Status()
	next.headline = nil // whoever makes a move has seen the last news
	return g.publish(next, happened)
}

// Pictures returns those of a take of the present game.
func (g *Game) Pictures(take int) match.Pictures {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.match.Pictures(take)
}

// publish brings a copy of the last status up to date, records the events, and only then lets the screens see them.
func (g *Game) publish(next Status, happened []game.Event) error {
	before := next
	next.Snapshot = g.match.Snapshot()
	if len(happened) > 0 {
		log := bytes.NewBuffer(next.Log) // earlier statuses do not reach the part that is appended
		if err := events.NewLog(log).Append(happened); err != nil {
			return err
		}
		next.Log = log.Bytes()
		next.announce(happened, before.Standing)
		if g.record != nil {
			if err := g.record(Change{happened, next.Log, g.match}); err != nil {
				return err
			}
		}
	}
	if last := g.status.Swap(&next); last == nil || !reflect.DeepEqual(last.onScreen(), next.onScreen()) {
		g.Revision.Raise()
	}
	return nil
}

// onScreen returns what tells two statuses apart for a screen. Most frames change none of it.
func (s *Status) onScreen() []any {
	return []any{len(s.Log), s.headline, s.State.Table, s.Reveal, s.notes(), s.countdown(), s.soloClock(), s.Stale()}
}
