package match

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// How long a table with no set waits for cards before the players are asked whether the game is over.
const (
	lastCardsPatience  = 3 * time.Second // when the deck has fewer than three
	shortTablePatience = 20 * time.Second
	fullTablePatience  = time.Minute
)

// tellEnd names the winner, and does so again if a late edit changes the result.
func (m *Match) tellEnd(waitForAnswers bool) {
	s := m.standing
	givenUp := m.now-m.told.playedAt >= shortTablePatience // the players find no set either, so a doubtful card need not hold up the end
	m.told.playedOut = s.Over && (m.told.playedOut || s.Cleared || givenUp || m.surelyNoSet())
	if !s.Over {
		return
	}
	result, last := s.Result(), m.ledger.Ending()
	if last == nil && !s.Stopped && (!m.told.playedOut || waitForAnswers && result.Open() != "") {
		return
	}
	e := m.scored(game.Ended)
	e.Text, e.Unassigned, e.Undecided, e.Unfinished = result.Text, result.Unassigned, result.Unsettled, result.Unfinished
	if last != nil && slices.Equal(last.Scores, e.Scores) && last.Unassigned == e.Unassigned && last.Undecided == e.Undecided {
		return
	}
	for _, player := range result.Winners {
		e.Winners = append(e.Winners, s.Players[player])
	}
	m.play(e)
}

// surelyNoSet reports whether the game's table is empty, or is just what the camera reads, and no doubt could hide a set.
func (m *Match) surelyNoSet() bool {
	table := m.seen.Table
	same := len(table.Cards) == len(m.standing.Table) && !slices.ContainsFunc(table.Cards, func(c vision.Card) bool { return !m.isOnTable(c.Face) })
	return len(m.standing.Table) == 0 || m.seen.Settled && same && table.Readings().CheckNoSet().Outcome == solver.Stands
}

// askIfOver asks the players once no set is left and no cards come, since the deck may lack some.
func (m *Match) askIfOver() {
	s, patience := m.standing, fullTablePatience
	if m.lastCardsAreMissing() {
		patience = lastCardsPatience
	} else if len(s.Table) < s.Deck.TableSize() {
		patience = shortTablePatience
	}
	if m.now-m.told.playedAt >= patience && m.mayBeOver() && m.surelyNoSet() {
		m.stall()
	}
}

func (m *Match) lastCardsAreMissing() bool { return m.standing.DeckKnown && m.standing.Undealt < 3 }

// mayBeOver reports whether a game that has begun would be over if its deck were empty.
func (m *Match) mayBeOver() bool {
	s := m.standing
	n := len(s.Takes)
	return n > 0 && s.Takes[n-1].Outcome != game.Held && !s.Over && !s.Stalled && !s.Cleared && len(solver.Sets(s.Table)) == 0
}

func (m *Match) stall() {
	note := m.stallNote()
	m.play(game.Event{Kind: game.Stalled, Text: note.Text, Cards: named(note.Cards...)})
}

// stallNote asks whether the game is over, and names the cards that never came if they are few.
func (m *Match) stallNote() Note {
	const few = 6
	note := Note{Kind: NoCardsCome, Text: "no set is left and no cards come: is the game over?"}
	if unseen := m.ledger.Unseen(); m.standing.DeckKnown && len(unseen) > few {
		note.Text += " " + english.Count(len(unseen), "card") + " never came"
	} else if m.standing.DeckKnown {
		note.Cards, note.Text = unseen, note.Text+" Never dealt: "+m.list(unseen)
	}
	return note
}
