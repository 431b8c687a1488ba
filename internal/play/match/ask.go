package match

import (
	"errors"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
)

// Snapshot is all that a screen shows. It is a plain value that the match never changes, and nor may its reader.
type Snapshot struct {
	game.Standing
	State  State
	Reveal solver.Reveal // how much of the table's sets to show
	At     time.Duration // into the source
	// Played is the same moment as a time of play, which runs on across resumes.
	Played time.Duration
	// Notes say what keeps the game from being right or from ending, the most urgent first.
	Notes []Note
	// Blind says why the table has not been followed for a while, or is empty.
	Blind observation.Blindness
	// Call is the one that has the table, or nil.
	Call *Call
}

// Snapshot returns the match as it stands.
func (m *Match) Snapshot() Snapshot {
	return Snapshot{
		Standing: m.standing, State: m.seen, Reveal: m.level(), At: m.now, Played: m.ledger.PlayTime(m.now),
		Notes: m.notes(), Blind: m.told.blind, Call: m.openCall(),
	}
}

// level returns how much of the table's sets is given away.
func (m *Match) level() solver.Reveal {
	if hint := m.standing.Hint; hint != nil {
		return *hint
	}
	return m.reveal
}

// Hint gives away some levels more, or fewer. With players that is logged, and more lasts only until the next set.
func (m *Match) Hint(step int) ([]game.Event, error) {
	level := solver.Reveal(min(max(int(m.level())+step, int(solver.RevealNone)), int(solver.RevealAll)))
	if level == m.level() {
		return nil, nil
	}
	if len(m.standing.Players) == 0 {
		m.reveal = level
		return nil, nil
	}
	m.reveal = min(m.reveal, level)
	m.play(game.Event{Kind: game.Hinted, Reveal: level, Text: "hint: reveal " + level.String()})
	return m.flush(), nil
}

// NoSet judges the call that the table has no set, and gives none away. Unless it has one, three more cards are due.
func (m *Match) NoSet() ([]game.Event, error) {
	verdict := m.seen.Table.Readings().CheckNoSet()
	more := !m.standing.DeckKnown || m.standing.Undealt > 0
	text := verdict.Text
	switch {
	case verdict.Outcome == solver.Fails:
		text = "there is a set: keep looking"
	case verdict.Outcome == solver.Stands && more:
		text = "there is no set: deal three"
	case verdict.Outcome == solver.Stands:
		text = "there is no set, and the deck is empty"
	}
	m.play(game.Event{Kind: game.NoSet, Text: text, Verdict: &solver.Verdict{Outcome: verdict.Outcome, Text: text}})
	return m.flush(), nil
}

// LastCard names the one card that is left in the deck, and says whether it makes a set.
func (m *Match) LastCard() ([]game.Event, error) {
	last, err := m.ledger.LastCard()
	if err != nil {
		return nil, err
	}
	if !m.standing.DeckKnown && !m.seen.Table.Certain() {
		return nil, errors.New("the last card cannot be named until every card on the table is read for sure")
	}
	verdict := solver.Verdict{Outcome: solver.Fails, Text: last.Text(m.edition())}
	if len(last.Pairs) > 0 {
		verdict.Outcome = solver.Stands
	}
	m.play(game.Event{Kind: game.LastCard, Text: verdict.Text, Cards: named(last.Card), Verdict: &verdict})
	return m.flush(), nil
}
