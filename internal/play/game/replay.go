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
	start   *Event
	takes   []Take  // by their numbers, from 1
	played  []*Take // those that have been played so far, and count
	seating Seating

	table   []solver.Card
	removed [solver.DeckSize]int // how many of each face left the table in no take, and have not come back
	loose   []solver.Card        // left the table in no take, oldest first

	adjusted  []int // by player: the points that come from no take
	extra     int   // threes that the table has been allowed beyond its size
	penalties int

	hint    *solver.Reveal // asked for since the last set
	noSet   bool           // the players want three more cards
	added   bool           // the last deal added three to a full table
	cleared bool           // the table was cleared since the last take
	stalled bool           // no set is left, and no cards have come since
	midway  bool           // the deck is unknown
	stopped bool           // the players ended the game
	ended   bool           // it was over when its last cards were cleared away
}

func (l *Ledger) replay() *replay {
	if l.cached == nil {
		l.cached = l.play(nil)
	}
	return l.cached
}

// play plays the game from its start, and calls after, if there is one, after each move.
func (l *Ledger) play(after func(*replay, *move)) *replay {
	r := &replay{start: &l.start, adjusted: make([]int, len(l.start.Players))}
	copy(r.adjusted, l.start.Rules.HeadStart)
	r.seat(l.start.Seats)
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

// player returns the index of a name. No name is Nobody.
func (r *replay) player(name string) int { return slices.Index(r.start.Players, name) }

// collectEdit is the first pass, which finds out what each take finally was, and whose.
func (r *replay) collectEdit(m *move) {
	if m.Kind == Taken {
		r.takes = append(r.takes, newTake(m))
	}
	if m.undone {
		return
	}
	switch player := r.player(m.Player); m.Kind {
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

// move is the second pass.
func (r *replay) move(m *move) {
	switch faces := Faces(m.Cards); m.Kind {
	case Midway:
		r.midway = true
	case Dealt:
		r.deal(faces)
	case Taken:
		r.take(&r.takes[m.Take-1])
	case Removed:
		r.remove(faces)
	case Withdrawn:
		if m.Take != 0 && r.takes[m.Take-1].Struck { // its cards stay out of play
			r.remove(faces)
		} else {
			r.table, r.loose = without(r.table, faces), append(r.loose, faces...)
		}
	case Cleared:
		r.ended = r.over() || r.stalled // the last cards must not become a deck again
		r.table, r.cleared = without(r.table, faces), true
	case Stalled:
		r.stalled = true
	case Charged:
		if !r.pickedUp(m.Call) {
			r.adjusted[r.player(m.Player)]--
		}
	case Adjusted:
		r.adjusted[r.player(m.Player)] += m.Points
	case Hinted:
		r.hint = &m.Reveal
	case NoSet:
		r.noSet = m.Verdict == nil || m.Verdict.Outcome == solver.Stands
	case Stopped:
		r.stopped = true
	}
}

// pickedUp reports whether a take that counts followed a call, however late it was told.
func (r *replay) pickedUp(call int) bool {
	return call != 0 && slices.ContainsFunc(r.takes, func(t Take) bool { return t.Call == call && !t.Struck })
}

// deal lays cards on the table, from the deck or back from a take.
func (r *replay) deal(faces []solver.Card) {
	if r.hint != nil && len(solver.Sets(r.table)) == 0 { // it would give away a set that nobody has looked for
		r.hint = nil
	}
	opening := len(r.table) == 0
	for _, face := range faces {
		if !slices.Contains(r.table, face) {
			r.table = append(r.table, face)
			r.reclaim(face)
		}
	}
	r.loose, r.noSet, r.stalled = without(r.loose, faces), false, false

	back := 0
	for _, take := range r.played[max(0, len(r.played)-ReturnableTakes):] {
		if take.Outcome == Returned {
			continue
		}
		n := take.backOn(r.table)
		back += n
		if n == len(take.Cards) {
			take.Outcome = Returned
		} else if n == 0 && take.Outcome == Held && r.due() == 0 {
			take.Outcome = Discarded
		}
	}

	threes := r.extraThrees(len(r.table)-back) - r.extra
	r.extra = max(r.extra, r.extraThrees(len(r.table)))
	r.added = !opening && threes > 0
	if r.added && len(r.start.Players) == 1 {
		r.penalties += threes
	}
}

func (r *replay) extraThrees(cards int) int { return max(0, cards-r.start.Deck.TableSize()) / 3 }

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
		take.Outcome, r.hint = Won, nil
		if r.penalties > 0 && !take.unsettled && r.deckIsOut() {
			r.penalties--
		}
	}
	for _, face := range take.onTableAs {
		if !slices.Contains(r.table, face) {
			r.reclaim(face)
		}
	}
	r.table, r.loose = without(r.table, take.onTableAs[:]), without(r.loose, take.Cards[:])
	r.played, r.extra = append(r.played, take), r.extraThrees(len(r.table))
	r.cleared, r.noSet, r.stalled = false, false, false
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
		if slices.Contains(r.table, face) {
			r.removed[face.Index()]++
		}
	}
	r.table, r.loose = without(r.table, faces), append(r.loose, faces...)
}

// reclaim says that a card is in play again, if it had been removed.
func (r *replay) reclaim(face solver.Card) {
	r.removed[face.Index()] = max(0, r.removed[face.Index()]-1)
}

// scores returns each player's points, with the takes so far counted by what became of them in the final game.
func (r *replay) scores(final *replay) []int {
	scores := make([]int, len(r.adjusted))
	for player := range scores {
		scores[player] = r.adjusted[player] - r.penalties
	}
	for _, played := range r.played {
		take := &final.takes[played.Number-1]
		if player := take.owner(len(scores)); player != Nobody {
			scores[player] += take.points(r.start.Rules)
		}
	}
	return scores
}

func without(faces, unwanted []solver.Card) []solver.Card {
	return slices.DeleteFunc(faces, func(face solver.Card) bool { return slices.Contains(unwanted, face) })
}
