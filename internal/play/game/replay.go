package game

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/solver"
)

// ReturnableTakes is how many of the latest takes can still go back. Another
// player may take a set while a wrong call is argued; cards that show up later
// than that were shuffled into the deck.
const ReturnableTakes = 2

// replay is a game that is being played from its moves. These are the rules.
type replay struct {
	// Standing has the fields that moves change. Ledger.Standing derives the others at the end.
	Standing
	takes  []Take  // by their numbers, from 1
	played []*Take // those that have been played so far, and count

	removed [solver.DeckSize]int // how many of each face left the table in no take, and have not come back
	loose   []solver.Card        // left the table in no take, oldest first
	extra   int                  // how often three cards were added to the table as it is now
	noSet   bool                 // the players want three more cards
	ended   bool                 // it was over when its last cards were cleared away
}

func (l *Ledger) replay() *replay {
	if l.cached == nil {
		l.cached = l.play(nil)
	}
	return l.cached
}

// play plays the game from its start, and calls after, if there is one, after each move.
func (l *Ledger) play(after func(*replay, *move)) *replay {
	start := &l.start
	r := &replay{Standing: Standing{
		Players: start.Players, Date: start.Date, Deck: start.Deck, Rules: start.Rules,
		Tallies: make([]Tally, len(start.Players)), DeckKnown: true,
	}}
	r.seat(start.Seats)
	for i := range l.moves {
		r.collectEdit(&l.moves[i])
	}
	for i := range l.moves {
		if m := &l.moves[i]; !m.undone {
			r.move(m)
			if after != nil {
				after(r, m)
			}
		}
	}
	return r
}

// collectEdit is the first pass over the moves, which finds out what each take finally was, and whose.
func (r *replay) collectEdit(m *move) {
	if m.Kind == Taken {
		r.takes = append(r.takes, newTake(m))
	}
	if m.undone {
		return
	}
	switch player := slices.Index(r.Players, m.Player); m.Kind { // no name is Nobody
	case Seated:
		r.seat(m.Seats)
	case Turned:
		r.turn(m.Turn)
	case Taken, Assigned:
		byPlayer := m.Kind == Assigned && !m.Automatic || player != Nobody && (m.ByHand || m.Call != 0)
		if take := &r.takes[m.Take-1]; byPlayer {
			r.answer(take, player, m.WholeSeat)
		} else {
			take.Presumed, take.Bearing = player, cmp.Or(m.Bearing, take.Bearing)
		}
	case Amended:
		take := &r.takes[m.Take-1]
		take.name(m)
		take.Amended, take.Vouched = true, take.Vouched || !m.Automatic
	case Struck, Restored:
		take := &r.takes[m.Take-1]
		take.Struck, take.Vouched = m.Kind == Struck, take.Vouched || !m.Automatic
	}
}

// move is the second pass, which plays each move with the takes as they finally were.
func (r *replay) move(m *move) {
	faces, player := Faces(m.Cards), slices.Index(r.Players, m.Player)
	switch m.Kind {
	case Midway:
		r.DeckKnown = false
	case Resumed:
		r.LastMove = m.at
	case Dealt:
		r.FirstDeal, r.LastMove = cmp.Or(r.FirstDeal, &m.at), m.at
		r.deal(faces)
	case Taken:
		r.LastMove = m.at
		r.take(&r.takes[m.Take-1])
	case Removed:
		r.remove(faces)
	case Withdrawn:
		if m.Take != 0 && r.takes[m.Take-1].Struck { // its cards stay out of play
			r.remove(faces)
		} else {
			r.Table, r.loose = without(r.Table, faces), append(r.loose, faces...)
		}
	case Cleared:
		r.ended = r.over() || r.Stalled // the last cards must not become a deck again
		r.Table, r.Cleared = without(r.Table, faces), true
	case Stalled:
		r.Stalled = true
	case Called:
		r.Tallies[player].Calls++
		if r.pickedUp(m.Call) {
			r.Tallies[player].PickedUp++
		}
	case Charged:
		if !r.pickedUp(m.Call) {
			r.Tallies[player].Charges++
		}
	case Adjusted:
		r.Tallies[player].Adjustment += m.Points
	case Hinted:
		r.Hint = &m.Reveal
	case NoSet:
		r.noSet = m.Verdict == nil || m.Verdict.Outcome == solver.Stands
	case Stopped:
		r.Stopped = true
	}
}

// pickedUp reports whether a take that counts followed a call, however late it was told.
func (r *replay) pickedUp(call int) bool {
	return call != 0 && slices.ContainsFunc(r.takes, func(t Take) bool { return t.Call == call && !t.Struck })
}

// deal lays cards on the table, from the deck or back from a take.
func (r *replay) deal(faces []solver.Card) {
	if r.Hint != nil && len(solver.Sets(r.Table)) == 0 { // it would give away a set that nobody has looked for
		r.Hint = nil
	}
	opening := len(r.Table) == 0
	for _, face := range faces {
		if !slices.Contains(r.Table, face) {
			r.Table = append(r.Table, face)
			r.reclaim(face)
		}
	}
	r.loose, r.noSet, r.Stalled = without(r.loose, faces), false, false

	back := 0
	for _, take := range r.played[max(0, len(r.played)-ReturnableTakes):] {
		if take.Outcome == Returned {
			continue
		}
		n := take.backOn(r.Table)
		back += n
		if n == len(take.Cards) {
			take.Outcome = Returned
		} else if n == 0 && take.Outcome == Held && r.isRefilled() {
			take.Outcome = Discarded
		}
	}

	threes := r.extraThrees(len(r.Table)-back) - r.extra
	r.extra = max(r.extra, r.extraThrees(len(r.Table)))
	r.JustAdded = !opening && threes > 0
	if r.JustAdded && len(r.Players) == 1 {
		r.Penalties += threes
	}
}

func (r *replay) extraThrees(cards int) int { return max(0, cards-r.Deck.TableSize()) / 3 }

func (r *replay) take(take *Take) {
	if take.Struck {
		r.remove(take.onTableAs[:])
		return
	}
	if last := r.lastTake(); last != nil && last.Outcome == Held {
		last.Outcome = Discarded
	}
	take.Outcome = Held
	if take.Valid() {
		take.Outcome, r.Hint = Won, nil
		if r.Penalties > 0 && !take.unsettled && r.deckIsOut() {
			r.Penalties--
		}
	}
	for _, face := range take.onTableAs {
		if !slices.Contains(r.Table, face) {
			r.reclaim(face)
		}
	}
	r.Table, r.loose = without(r.Table, take.onTableAs[:]), without(r.loose, take.Cards[:])
	r.played, r.extra = append(r.played, take), r.extraThrees(len(r.Table))
	r.Cleared, r.noSet, r.Stalled = false, false, false
}

func (r *replay) lastTake() *Take {
	if len(r.played) == 0 {
		return nil
	}
	return r.played[len(r.played)-1]
}

// remove takes cards out of play without a call.
func (r *replay) remove(faces []solver.Card) {
	for _, face := range faces {
		if slices.Contains(r.Table, face) {
			r.removed[face.Index()]++
		}
	}
	r.Table, r.loose = without(r.Table, faces), append(r.loose, faces...)
}

// reclaim says that a card is in play again, if it had been removed.
func (r *replay) reclaim(face solver.Card) {
	r.removed[face.Index()] = max(0, r.removed[face.Index()]-1)
}

// scores returns each player's points, with the takes so far counted by what became of them in the final game.
func (r *replay) scores(final *replay) []int {
	scores := make([]int, len(r.Players))
	copy(scores, r.Rules.HeadStart)
	for player, tally := range r.Tallies {
		scores[player] += tally.Adjustment - tally.Charges - r.Penalties
	}
	for _, played := range r.played {
		take := &final.takes[played.Number-1]
		if player := take.owner(len(scores)); player != Nobody {
			scores[player] += take.points(r.Rules)
		}
	}
	return scores
}

func without(faces, unwanted []solver.Card) []solver.Card {
	return slices.DeleteFunc(faces, func(face solver.Card) bool { return slices.Contains(unwanted, face) })
}
