package match

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// board is what the referee has said of the table, which the players' edits do not change.
type board struct {
	lying   []solver.Card // a face is there twice if two cards read alike
	largest int           // the most places that the table has had in this game
	takes   map[int]int   // a take's number, by the id of its finding
}

func (b *board) lift(faces ...solver.Card) {
	b.lying = slices.Clone(b.lying)
	for _, face := range faces {
		if i := slices.Index(b.lying, face); i >= 0 {
			b.lying = slices.Delete(b.lying, i, i+1)
		}
	}
}

func (b *board) lay(faces ...solver.Card) { b.lying = slices.Concat(b.lying, faces) }

// observe asks the referee what has happened since the tracker's last frame or correction.
func (m *Match) observe() { m.absorb(m.tracker.State(), m.referee.Observe()) }

// absorb turns findings into moves of the game.
func (m *Match) absorb(state track.State, findings []referee.Finding) {
	m.seen = state
	// A set that went while nobody watched went before its replacements came, which were therefore not added.
	for _, unseen := range []bool{true, false} {
		for _, f := range findings {
			if wentUnseen(f) == unseen {
				m.follow(f)
			}
		}
	}
	if len(findings) > 0 {
		m.reconcile()
	}
	if m.seen.Settled {
		m.tellTable()
	}
}

func wentUnseen(f referee.Finding) bool {
	return f.Kind == referee.Taken && !slices.ContainsFunc(f.Cards, func(c vision.Card) bool { return c.ID != 0 })
}

func (m *Match) follow(f referee.Finding) {
	faces := game.Faces(f.Cards)
	switch f.Kind {
	case referee.Dealt:
		m.board.lay(faces...)
		m.deal(f.Cards)
	case referee.Taken:
		m.board.lift(faces...)
		m.take(f)
	case referee.Retracted:
		m.board.lay(faces...)
		m.retract(f)
	case referee.Reread:
		m.board.lift(f.Was)
		m.board.lay(faces...)
		m.leave(game.Withdrawn, "no longer read", []vision.Card{fix.Card(f.Cards[0].ID, f.Was, f.Cards[0].Corners)})
		m.deal(f.Cards)
	case referee.Withdrawn:
		m.board.lift(faces...)
		m.leave(game.Withdrawn, "no longer read", f.Cards)
	case referee.Removed:
		m.board.lift(faces...)
		m.remove(f.Cards)
	case referee.Cleared:
		m.board.lift(faces...)
		m.clear(f.Cards)
	}
}

// reconcile brings the game's table into line with the real one, where an edit or a misread twin has parted them.
func (m *Match) reconcile() {
	m.remove(named(slices.DeleteFunc(slices.Clone(m.standing.Table), func(face solver.Card) bool {
		return slices.Contains(m.board.lying, face)
	})...))
	m.deal(slices.DeleteFunc(m.lyingCards(), func(c vision.Card) bool { // a set added by hand may yet be picked up
		return slices.ContainsFunc(m.standing.Takes, func(t game.Take) bool {
			return t.ByHand && t.Outcome == game.Won && slices.Contains(t.Cards[:], c.Face)
		})
	}))
}

// lyingCards returns the cards in view that the referee has called dealt.
func (m *Match) lyingCards() []vision.Card {
	return slices.DeleteFunc(slices.Clone(m.seen.Table.Cards), func(c vision.Card) bool { return !slices.Contains(m.board.lying, c.Face) })
}

func (m *Match) onTable(c vision.Card) bool { return slices.Contains(m.standing.Table, c.Face) }

// about returns an event about some cards, whose text is the words and their names.
func (m *Match) about(kind game.Kind, words string, cards []vision.Card) game.Event {
	return game.Event{Kind: kind, Cards: cards, Text: words + ": " + m.names(game.Faces(cards))}
}

func (m *Match) deal(cards []vision.Card) {
	if cards = slices.DeleteFunc(slices.Clone(cards), m.onTable); len(cards) == 0 {
		return
	}
	if m.isNewGame() {
		if s := m.standing; len(s.Players) > 0 && len(m.board.lying) <= s.Deck.TableSize()/2 {
			return // a few stray cards must not sweep away the result and its open questions
		}
		m.tellEnd(false)
		_ = m.start(m.standing.Players, m.standing.Seats, m.standing.Deck, m.standing.Rules) // these have started a game before
		cards = m.lyingCards()
	}
	places, full := len(m.seen.Table.Cards)+len(m.seen.Table.Unreadable), m.standing.Deck.TableSize()
	piles := len(m.seen.Table.Aside) > 0 && places >= full-3 // beside fewer, it may be a deal that is not yet joined up
	if m.board.largest == 0 && len(m.standing.Takes) == 0 && !m.standing.Cleared && (piles || len(cards) > full) {
		m.joinMidway()
	}
	m.board.largest = max(m.board.largest, places)
	m.play(m.about(game.Dealt, "dealt", cards))
	if m.standing.JustAdded {
		e := game.Event{Kind: game.Added, Text: fmt.Sprintf("cards were added, which makes %d", len(m.standing.Table))}
		if len(m.standing.Players) == 1 {
			e.Text += ": a penalty of one set"
		}
		m.tell(e)
	}
}

// isNewGame reports whether the cards that are being dealt start another game.
func (m *Match) isNewGame() bool {
	s := m.standing
	if s.Over {
		return s.Cleared || len(s.Table) == 0 && !m.lastTakeIsBack()
	}
	return s.Cleared && m.wonCardsAreBack()
}

// lastTakeIsBack reports whether all that lies on the table is of the last take.
func (m *Match) lastTakeIsBack() bool {
	takes := m.standing.Takes
	return len(takes) > 0 && !slices.ContainsFunc(m.board.lying, func(face solver.Card) bool {
		return !slices.Contains(takes[len(takes)-1].Cards[:], face)
	})
}

// wonCardsAreBack reports whether the whole deck was shuffled again. One such card may be a misreading.
func (m *Match) wonCardsAreBack() bool {
	back := 0
	for _, take := range m.standing.Takes {
		for _, face := range take.Cards {
			if take.Outcome == game.Won && slices.Contains(m.board.lying, face) {
				back++
			}
		}
	}
	return back > 1
}

func (m *Match) joinMidway() {
	if m.standing.DeckKnown {
		m.play(game.Event{Kind: game.Midway, Text: "the game is under way, so the deck is unknown"})
	}
}

// leave tells of the cards that were part of the game, and are no longer on the table.
func (m *Match) leave(kind game.Kind, words string, cards []vision.Card) {
	if slices.ContainsFunc(cards, m.onTable) {
		m.play(m.about(kind, words, cards))
	}
}

func (m *Match) remove(cards []vision.Card) {
	m.leave(game.Removed, "left the table, and no take", cards)
}

func (m *Match) clear(cards []vision.Card) {
	text := "the table was cleared, which is no take"
	if slices.ContainsFunc(m.seen.Table.Cards, func(c vision.Card) bool { return !m.onTable(c) }) {
		text = "the table was dealt anew, which is no take"
	}
	m.play(game.Event{Kind: game.Cleared, Text: text, Cards: cards})
}

func (m *Match) take(f referee.Finding) {
	s, faces := m.standing, game.Faces(f.Cards)
	tidyingUp := (s.End != nil || m.playedOut) && len(s.Players) > 0 && !solver.IsSet(faces[0], faces[1], faces[2])
	if s.Stopped || tidyingUp || !slices.ContainsFunc(f.Cards, m.onTable) { // the last: it was added by hand already
		m.remove(f.Cards)
		return
	}
	cards := slices.SortedStableFunc(slices.Values(f.Cards), func(a, b vision.Card) int { return a.ID - b.ID })
	e := m.judged(game.Taken, cards)
	e.Take, e.Side, e.Unsettled = m.ledger.NextTake(), m.side(f), e.Verdict.Outcome == solver.CannotTell
	if len(s.Players) == 1 {
		e.Player = s.Players[0]
	} else if owner := m.owner(e.Side); owner != game.Nobody {
		e.Player, e.Automatic = s.Players[owner], true
	}
	if m.creditCaller(&e, f.Before); e.Player != "" && len(s.Players) > 1 {
		e.Text = e.Player + ": " + e.Text
	}
	if len(s.Takes) == 0 && m.board.largest < s.Deck.TableSize() {
		m.joinMidway()
	}
	if m.try(e) != nil { // two of the cards read alike
		m.remove(f.Cards)
		return
	}
	if m.board.takes == nil {
		m.board.takes = map[int]int{}
	}
	m.board.takes[f.ID] = e.Take
	m.album.keep(e.Take, f.Before, f.Hand)
}

// side returns where a take's arm came from: the nearest seat once all are known, and otherwise the nearest side.
func (m *Match) side(f referee.Finding) game.Side {
	nearest, _ := f.Side()
	if len(m.standing.Seats) == 0 || slices.Contains(m.standing.Seats, "") {
		return nearest
	}
	seat, _ := f.Side(m.standing.Seats...)
	return seat
}

// owner returns the one player who sits at a side, or game.Nobody.
func (m *Match) owner(side game.Side) int {
	player := slices.Index(m.standing.Seats, side)
	if side == "" || slices.Contains(m.standing.Seats[player+1:], side) {
		return game.Nobody
	}
	return player
}

// retract strikes out a take that did not happen after all.
func (m *Match) retract(f referee.Finding) {
	if take, ok := m.standing.Take(m.board.takes[f.Take]); ok && !take.Struck {
		m.play(game.Event{Kind: game.Struck, Take: take.Number, Automatic: true, Text: fmt.Sprintf("take %d did not happen after all", take.Number)})
	}
	m.deal(f.Cards)
}

// judged returns an event with the verdict of `check` on three cards alone, which can only be cards of the deck.
func (m *Match) judged(kind game.Kind, cards []vision.Card) game.Event {
	table := vision.Table{Edition: m.edition(), Cards: slices.Clone(cards)}
	for i := range table.Cards {
		card := &table.Cards[i]
		card.ID = i + 1 // a card that left unseen has none
		card.Alternatives = slices.DeleteFunc(slices.Clone(card.Alternatives), func(c solver.Card) bool { return !m.standing.Deck.Has(c) })
	}
	verdict, _ := table.Readings().Check([3]int{1, 2, 3}) // three cards with three ids are always a call
	e := m.about(kind, verdict.Text, cards)
	if e.Verdict = &verdict; verdict.Outcome != solver.Stands && len(verdict.Findings) > 0 {
		e.Text += " (" + game.Reason(verdict.Findings) + ")"
	}
	return e
}

// named returns cards that are known by their names alone.
func named(faces ...solver.Card) []vision.Card {
	cards := make([]vision.Card, len(faces))
	for i, face := range faces {
		cards[i] = fix.Card(0, face, vision.Quad{})
	}
	return cards
}
