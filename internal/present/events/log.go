package events

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/present/schema"
)

// record is a line of the log. Only the log has the date, so that a video always prints the same events.
type record struct {
	gamelog.Header
	Event
	Date time.Time `json:"date,omitzero"`
}

// Log writes events as the lines of a log.
type Log struct{ w io.Writer }

// NewLog returns a log that makes one Write of whole lines for each Append.
func NewLog(w io.Writer) *Log { return &Log{w} }

// Append writes events.
func (l *Log) Append(events []game.Event) error {
	var lines bytes.Buffer
	for _, e := range events {
		if err := schema.WriteLine(&lines, record{gamelog.Header{Format: gamelog.Format, Version: gamelog.Version}, New(e), e.Date}); err != nil {
			return err
		}
	}
	_, err := l.w.Write(lines.Bytes())
	return err
}

// reader plays the lines of a log, game by game, and notices when a line is missing.
type reader struct {
	ledger game.Ledger
	events []game.Event // of the ledger's game
	tally  tally
	// ended, if it is set, is called before the next game takes the place of the ledger's.
	ended func()
}

// tally is what a game's lines state about it, before any rule is applied to them.
type tally struct {
	takes int
	// identity tells this game from any other. It is made of its start, and the first cards that were seen.
	identity []byte
	hasCards bool
	// scores are those that the log last stated, or nil if a later line may have changed them.
	scores []game.Score
}

func (r *reader) read(line record) error {
	e, err := line.decode()
	if err != nil {
		return err
	}
	if e.Kind == game.Start {
		if r.ledger.Started() && r.ended != nil {
			r.ended()
		}
		r.events, r.tally = nil, tally{identity: fmt.Appendf(nil, "%d %q %s %v", e.Date.Unix(), e.Players, e.Video, e.Time)}
	}
	if err := r.tally.add(e); err != nil && r.ledger.Started() { // before a start, the ledger has the better reason
		return err
	}
	r.events = append(r.events, e)
	return r.ledger.Apply(e)
}

// add counts an event, and returns an error if the numbers of the takes show a missing or repeated line.
func (g *tally) add(e game.Event) error {
	if !g.hasCards && len(e.Cards) > 0 {
		g.hasCards = true
		for _, card := range e.Cards {
			g.identity = fmt.Append(g.identity, e.Time, card.Face.Index(), card.Corners)
		}
	}
	if e.Kind == game.Scored || e.Kind == game.Reverted || e.Take != 0 || e.Player != "" {
		g.scores = nil
	}
	if e.Kind == game.Scored {
		g.scores = e.Scores
	}
	next := g.takes + 1
	if e.Kind == game.Taken {
		g.takes++
	}
	switch {
	case e.Take > g.takes:
		return fmt.Errorf("it speaks of take %d, but the line of take %d is missing before it: put that back, as from a copy", e.Take, next)
	case e.Kind == game.Taken && e.Take != 0 && e.Take < next:
		return fmt.Errorf("take %d comes again: a line was repeated, or the start of a game is missing", e.Take)
	}
	return nil
}

// checkScores returns an error if the scores that a game's events give are not those that its log states.
func (g *tally) checkScores(scores []int) error {
	for i, stated := range g.scores[:min(len(g.scores), len(scores))] {
		if stated.Points != scores[i] {
			return fmt.Errorf("a line may be missing: the log states %d for %q, but its takes and edits give %d", stated.Points, stated.Player, scores[i])
		}
	}
	return nil
}

// Read returns the events of a log's last game. A torn last record is left out.
func Read(log io.Reader) ([]game.Event, error) {
	var r reader
	if err := gamelog.Scan(log, r.read); err != nil {
		return nil, err
	}
	return r.events, nil
}

// Open is Read for a file, which it creates if need be and returns for appending.
// What is wrong with the file but no reason to stop goes to warn, now or during a later write.
func Open(path string, warn func(error)) (*gamelog.File, []game.Event, error) {
	var r reader
	file, err := gamelog.Open(path, r.read, warn)
	if err != nil || !r.ledger.Started() {
		return file, nil, err
	}
	if gap := r.tally.checkScores(r.ledger.Standing().Scores); gap != nil {
		warn(fmt.Errorf("%s: %w", path, gap))
	}
	return file, r.events, nil
}

// Game is one game of a log.
type Game struct {
	game.History
	// ID is the same in every copy, backup and export of the game, from its first deal on.
	ID string
	// Events counts its lines. Of two games with one ID, the one with more is the later version.
	Events int
	// Gap is not nil if a line seems to be missing, so that the scores may be wrong.
	Gap error
}

// Histories returns every game of a log.
func Histories(log io.Reader) ([]Game, error) {
	var games []Game
	var r reader
	r.ended = func() {
		history := r.ledger.History()
		games = append(games, Game{history, fmt.Sprintf("%.12x", sha256.Sum256(r.tally.identity)), len(r.events), r.tally.checkScores(history.Scores)})
	}
	if err := gamelog.Scan(log, r.read); err != nil {
		return nil, err
	}
	if r.ledger.Started() {
		r.ended()
	}
	return games, nil
}

// Distinct returns each game once, in its longest version.
func Distinct(games []Game) []Game {
	var distinct []Game
	index := map[string]int{}
	for _, g := range games {
		if i, seen := index[g.ID]; !seen {
			index[g.ID], distinct = len(distinct), append(distinct, g)
		} else if g.Events > distinct[i].Events {
			distinct[i] = g
		}
	}
	return distinct
}
