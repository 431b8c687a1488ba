package match

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// tellProb is the probability from which a thing is told, or told otherwise than before.
	// Raising it makes takes later, and revisions rarer.
	tellProb = 0.9
	// retractProb is that below which what was told is taken back.
	retractProb = 0.1
	// doubtPatience is how long a thing that is only more likely than not waits to be told.
	doubtPatience = 3 * time.Second
	// removalTime is how long one or two cards may be away before they count as out of the game.
	removalTime = 30 * time.Second
	// wayBackTime is how long after a take its arm's way back may still say whose it was.
	wayBackTime = 1250 * time.Millisecond
	// hindsight is how long observations are kept, and so how late a take can still be revised.
	hindsight = time.Minute
)

// isNews reports whether a stay has changed by more than a hand's passing over it.
func (m *Match) isNews(stay observation.Stay) bool {
	before := m.window.Stay(stay.ID)
	if before == nil {
		return true
	}
	stay.Hidden, stay.Seen, stay.OutOfFrame = before.Hidden, before.Seen, before.OutOfFrame
	return stay != *before
}

// follow decodes the window, and tells whatever differs from the game as it was told.
func (m *Match) follow() {
	m.cards.identify(&m.window)
	known := m.known()
	m.decoded, m.words, m.told.waiting = decode.Decode(&m.window, known, &decode.Fitted), known.Words, false
	m.tellTakes()
	m.tellDepartures()
	m.tellDeals()
	m.tellPlayers()
}

// forget drops the observations that are past hindsight, but all of a take's together.
func (m *Match) forget() {
	horizon := m.now - hindsight
	stillMatters := func(c decode.Card) bool {
		stay := m.window.Stay(c.Stay.ID)
		shownBesideLayout := !m.isOnTable(c.Face) && slices.ContainsFunc(m.window.Stays, func(s observation.Stay) bool {
			return !s.Ended && s.InPlayLogOdds >= 0 && s.Face() == c.Face
		})
		return stay != nil && (!stay.Ended && stay.Hidden || stay.Gone >= horizon || shownBesideLayout)
	}
	maps.DeleteFunc(m.takes, func(_ int, t decode.Take) bool {
		return t.At < horizon && !slices.ContainsFunc(t.Cards[:], stillMatters)
	})
	m.window.Forget(horizon, func(id int) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(m.takes)), func(t decode.Take) bool { return t.Has(id) })
	})
}

// known gathers what the decoder must take as given: the cards that left before the window, and the players' word.
func (m *Match) known() decode.Known {
	s := m.standing
	known := decode.Known{Deck: s.Deck, Words: m.cards.words(m.ledger.Corrections())}
	for _, take := range s.Takes {
		decoded, inWindow := m.takes[take.Number]
		switch {
		case take.Struck:
		case !inWindow && take.Outcome != game.Returned && !take.ByHand && !s.Cleared && !s.Over:
			known.Gone = append(known.Gone, take.Cards[:]...)
		case inWindow && (take.Vouched || take.Answered):
			if take.Amended && take.Vouched {
				m.rename(&decoded, take.Cards, known.Words)
			}
			known.Takes = append(known.Takes, decoded)
		}
	}
	return known
}

// rename gives a take the faces that a player has named. If no other card with such a face left at about that time, the take's own was misread.
func (m *Match) rename(t *decode.Take, faces [3]solver.Card, words map[int]decode.Word) {
	for i, face := range faces {
		id := t.Cards[i].Stay.ID
		leftToo := slices.ContainsFunc(m.window.Stays, func(s observation.Stay) bool {
			return s.ID != id && s.Readable && s.Face() == face && s.GoneLogOdds > 0 && (s.Seen-t.At).Abs() < doubtPatience
		})
		switch {
		case leftToo:
			t.Cards[i].Face = face
		case !m.isOnTable(face):
			t.Cards[i].Face, words[id] = face, decode.Word{Face: &face, InPlay: true}
		}
	}
}

func (m *Match) isOnTable(face solver.Card) bool { return slices.Contains(m.standing.Table, face) }

func (m *Match) isWon(face solver.Card) bool {
	return slices.ContainsFunc(m.standing.Takes, func(t game.Take) bool { return t.Outcome == game.Won && slices.Contains(t.Cards[:], face) })
}

// toldTakeOf returns the number of the take that has a card, or 0.
func (m *Match) toldTakeOf(card decode.Card) int {
	for number, t := range m.takes {
		told, _ := m.standing.Take(number)
		if t.Has(card.Stay.ID) && card.Where == decode.Taken && !told.Struck && (told.Vouched || slices.Contains(told.Cards[:], card.Face)) {
			return number
		}
	}
	return 0
}

// tellDepartures tells of the cards of the game's table that are no longer there, and in no take.
func (m *Match) tellDepartures() {
	gone := map[game.Kind][]vision.Card{}
	for _, face := range m.standing.Table {
		if len(m.window.Stays) == 0 || m.decoded.WhereProb(face, decode.OnTable) >= retractProb {
			continue
		}
		i := slices.IndexFunc(m.decoded.Cards, func(c decode.Card) bool { return c.Face == face })
		if i < 0 {
			kind, told := game.Removed, m.cards.dealt[face.Index()] // it left long ago, in a take that has been undone
			told.Face = face
			if slices.ContainsFunc(m.window.Stays, func(s observation.Stay) bool { return m.cards.ids[s.ID] == told.ID }) {
				kind = game.Withdrawn // it now reads as another card, or as none in play
			}
			gone[kind] = append(gone[kind], told)
			continue
		}
		switch card := m.decoded.Cards[i]; {
		case card.Where == decode.Cleared && m.clearingIsOver():
			gone[game.Cleared] = append(gone[game.Cleared], m.reading(card))
		case m.toldTakeOf(card) != 0: // that take was first told with another card, or this one seemed to be laid down again
			e := m.about(game.Withdrawn, "no longer read", []vision.Card{m.reading(card)})
			e.Take = m.toldTakeOf(card)
			m.play(e)
		case card.Where != decode.Cleared && !card.Watched && m.now-card.Stay.Gone >= doubtPatience:
			gone[game.Withdrawn] = append(gone[game.Withdrawn], m.reading(card))
		case m.now-card.Stay.Gone >= removalTime || m.standing.Stopped:
			gone[game.Removed] = append(gone[game.Removed], m.reading(card))
		default:
			m.told.waiting = true
		}
	}
	if cards := gone[game.Cleared]; cards != nil {
		if m.mayBeOver() && m.lastCardsAreMissing() {
			m.stall()
		}
		m.told.clearedAt = m.now
		m.play(game.Event{Kind: game.Cleared, Text: "the table was cleared, which is no take", Cards: cards})
	}
	if cards := gone[game.Removed]; cards != nil {
		m.play(m.about(game.Removed, "left the table, and no take", cards))
	}
	if cards := gone[game.Withdrawn]; cards != nil {
		m.play(m.about(game.Withdrawn, "no longer read", cards))
	}
}

// clearingIsOver reports whether the cards that were cleared away are surely gone, which cannot be taken back.
func (m *Match) clearingIsOver() bool {
	return !slices.ContainsFunc(m.decoded.Cards, func(c decode.Card) bool {
		unsure := !c.Stay.Ended || m.decoded.WhereProb(c.Face, decode.Cleared) < 0.5
		mayGoOn := !m.window.Frame.Settled && m.now-c.Stay.Gone < doubtPatience
		return c.Where == decode.Cleared && (unsure && m.now-c.Stay.Gone < removalTime || mayGoOn)
	})
}

// lying returns the cards that the decoder believes on the table, and whether any may have left unseen.
func (m *Match) lying() (cards []vision.Card, inDoubt bool) {
	for _, c := range m.decoded.Cards {
		if c.Where != decode.OnTable {
			inDoubt = inDoubt || m.isOnTable(c.Face)
			continue
		}
		least, young := tellProb, m.now-c.Stay.From < doubtPatience
		if !young {
			least = 0.5
		}
		onItsWayOut := young && c.Stay.Hidden && m.isWon(c.Face)
		if c.FaceProb*c.InPlayProb > least && !c.Stay.Ended && !onItsWayOut {
			cards = append(cards, m.reading(c))
		} else if young {
			m.told.waiting = true
		}
		inDoubt = inDoubt || c.Stay.Hidden && m.now-c.Stay.Seen < coverTrust
	}
	return cards, inDoubt
}

// tellDeals tells of the cards that lie on the table and are not yet part of the game.
func (m *Match) tellDeals() {
	lying, inDoubt := m.lying()
	s := m.standing
	cards := slices.DeleteFunc(slices.Clone(lying), func(c vision.Card) bool { // a set added by hand may yet be picked up
		return m.isOnTable(c.Face) || slices.ContainsFunc(s.Takes, func(t game.Take) bool {
			return t.ByHand && t.Outcome == game.Won && slices.Contains(t.Cards[:], c.Face) && !s.Cleared
		})
	})
	full := s.Deck.TableSize()
	switch {
	case len(cards) == 0:
		return
	case m.isNewGame(game.Faces(lying)):
		if len(s.Players) > 0 && len(lying) <= full/2 {
			return // a few stray cards must not sweep away the result and its open questions
		}
		m.tellEnd(false)
		m.rematch()
		m.follow()
		return
	case len(s.Table) > 0 && len(s.Table)+len(cards) > full && inDoubt:
		m.told.waiting = true // they may replace a take that is not yet told, and so not be added
		return
	}
	places, piles := m.countPlaces()
	if len(s.Table) == 0 && len(s.Takes) == 0 && !s.Cleared && (piles && places >= full-3 || len(cards) > full) {
		m.joinMidway() // beside fewer cards, a pile may be a deal that is not yet joined up
	}
	m.told.dealtWhole, m.told.playedAt = m.told.dealtWhole || places >= full, m.now
	for _, card := range cards {
		m.cards.dealt[card.Face.Index()] = card
	}
	m.play(m.about(game.Dealt, "dealt", cards))
	if m.standing.JustAdded {
		e := game.Event{Kind: game.Added, Text: fmt.Sprintf("cards were added, which makes %d", len(m.standing.Table))}
		if len(s.Players) == 1 {
			e.Text += ": a penalty of one set"
		}
		m.play(e)
	}
}

// countPlaces counts the cards in view that may be in play, and reports whether there are won cards beside them.
func (m *Match) countPlaces() (places int, piles bool) {
	for _, stay := range m.window.Stays {
		if !stay.Ended && stay.InPlayLogOdds >= 0 {
			places++
		} else if !stay.Ended && (stay.Aside == vision.OnPile || stay.Aside == vision.Apart) { // what is face down may be the deck
			piles = true
		}
	}
	return places, piles
}

// isNewGame reports whether the cards that lie on the table start another game.
func (m *Match) isNewGame(lying []solver.Card) bool {
	s, wonAndBack := m.standing, 0
	for _, face := range lying {
		if m.isWon(face) {
			wonAndBack++
		}
	}
	if !s.Over {
		return s.Cleared && wonAndBack > 1 // one may be a misreading
	}
	lastTakeIsBack := len(s.Takes) > 0 && !slices.ContainsFunc(lying, func(face solver.Card) bool {
		return !slices.Contains(s.Takes[len(s.Takes)-1].Cards[:], face)
	})
	return s.Cleared || len(s.Table) == 0 && !lastTakeIsBack
}

func (m *Match) joinMidway() {
	if m.standing.DeckKnown {
		m.play(game.Event{Kind: game.Midway, Text: "the game is under way, so the deck is unknown"})
	}
}

// about returns an event about some cards, whose text is the words and their names.
func (m *Match) about(kind game.Kind, words string, cards []vision.Card) game.Event {
	return game.Event{Kind: kind, Cards: cards, Text: words + ": " + m.list(game.Faces(cards))}
}
