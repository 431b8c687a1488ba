package ledger

import (
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// replay is a game that has been played from its moves.
type replay struct {
	*game.Game
	players []string
	entries []*entry // by the take's number, from 1

	seats  []Side
	seated int // the index of the move that gave the seats

	loose   []solver.Card  // left the table in no take, oldest first
	hint    *solver.Reveal // asked for since the last set
	noSet   bool           // the players want three more cards
	added   bool           // the last deal added three to a full table
	cleared bool           // the table was cleared since the last take
	stopped bool
}

// entry is a take with all its edits.
type entry struct {
	taken *move
	index int           // of taken among the moves
	cards []vision.Card // as last named

	unsettled, amended, struck bool

	presumed   int // from the side; or game.Nobody
	answer     int // by the players; or game.Nobody
	answeredAt int // the index of that move, or -1

	played int // its number in the rules' game, which knows no struck takes; or 0
}

func (l *Ledger) replay() *replay {
	if l.cached == nil {
		l.cached = l.play(nil)
	}
	return l.cached
}

// play plays the game from its start, and calls after, if there is one, after each move.
func (l *Ledger) play(after func(*replay, *move)) *replay {
	rules, _ := l.start.Deck.New(l.start.Players...) // Apply has checked the names
	r := &replay{Game: rules, players: l.start.Players, seats: l.start.Seats}
	for i := range l.moves {
		r.collectEdit(i, &l.moves[i])
	}
	for i := range l.moves {
		if m := &l.moves[i]; !m.undone {
			if r.move(m); after != nil {
				after(r, m)
			}
		}
	}
	return r
}

// collectEdit is the first pass, which finds out what each take finally was.
func (r *replay) collectEdit(index int, m *move) {
	player := slices.Index(r.players, m.Player) // no name is game.Nobody
	if m.Kind == Taken {
		r.entries = append(r.entries, &entry{
			taken: m, index: index, cards: m.Cards, unsettled: m.Unsettled,
			presumed: player, answer: player, answeredAt: -1,
		})
	}
	if m.undone {
		return
	}
	switch m.Kind {
	case Seated:
		r.seats, r.seated = m.Seats, index
	case Taken, Assigned, Amended, Struck, Restored:
		r.entries[m.Take-1].edit(index, m, player)
	}
}

func (e *entry) edit(index int, m *move, player int) {
	switch {
	case m.Kind == Assigned && m.Automatic:
		e.presumed = player
	case m.Kind == Assigned, m.ByHand && player != game.Nobody:
		e.answer, e.answeredAt = player, index
	case m.Kind == Amended:
		e.cards, e.unsettled, e.amended = m.Cards, false, true
	case m.Kind == Struck, m.Kind == Restored:
		e.struck = m.Kind == Struck
	}
}

// move is the second pass. Apply has checked every move, so the rules refuse none.
func (r *replay) move(m *move) {
	faces, player := Faces(m.Cards), slices.Index(r.players, m.Player)
	switch m.Kind {
	case Midway:
		r.JoinMidway()
	case Dealt:
		if r.hint != nil && len(solver.Sets(r.Table())) == 0 { // it would give away a set that nobody has looked for
			r.hint = nil
		}
		r.added, r.noSet = r.Deal(faces...), false
		r.claim(faces)
	case Taken:
		r.take(r.entries[m.Take-1])
	case Removed:
		r.Remove(faces...)
		r.loose = append(r.loose, faces...)
	case Withdrawn:
		r.Undeal(faces...)
		r.loose = append(r.loose, faces...)
	case Cleared:
		if r.Over() { // the last cards must not become a deck again
			r.End()
		}
		r.Undeal(faces...)
		r.cleared = true
	case Charged:
		_ = r.Charge(player)
	case Adjusted:
		_ = r.Adjust(player, m.Points)
	case Hinted:
		r.hint = &m.Reveal
	case NoSet:
		r.noSet = m.Verdict == nil || m.Verdict.Outcome != solver.Fails
	case Stopped:
		r.End()
		r.stopped = true
	}
}

func (r *replay) take(e *entry) {
	read, cards := Faces(e.taken.Cards), Faces(e.cards)
	if e.struck {
		r.Remove(read...)
		r.loose = append(r.loose, read...)
		return
	}
	take, _ := r.Record(game.Call{Read: [3]solver.Card(read), Cards: [3]solver.Card(cards), Doubtful: e.unsettled, Player: e.presumed})
	if e.played = take.Number; e.answeredAt >= 0 {
		_ = r.Assign(take.Number, e.answer)
	}
	r.claim(cards)
	r.cleared, r.noSet = false, false
	if take.Valid() {
		r.hint = nil
	}
}

// claim says that some cards are accounted for.
func (r *replay) claim(cards []solver.Card) {
	r.loose = slices.DeleteFunc(r.loose, func(c solver.Card) bool { return slices.Contains(cards, c) })
}

// Take is three cards that left the table together, with every edit in force.
type Take struct {
	Number int
	At     time.Duration // of play since the game's start, which runs on across resumes
	Cards  [3]solver.Card
	// Corners says where each card lay, in the pixels of a frame. They are zero if it was not seen.
	Corners [3]vision.Quad
	// Doubtful marks the cards that keep the take unsettled.
	Doubtful [3]bool
	// Verdict is CannotTell while the take is unsettled, and scores nothing.
	Verdict  solver.Outcome
	Findings []solver.Finding
	Reason   string // why it is no set, or may be none
	Outcome  game.Outcome
	Player   int  // or game.Nobody
	Side     Side // from which the arm came
	Points   int  // that it gives its player

	Struck, ByHand, Amended bool
	// Asking is true while it waits for "whose?".
	Asking bool
	// Table is set in a History: the index in Tables of what lay there just before, or -1.
	Table int
}

// takes returns the takes, but for those that were added by hand and undone.
func (r *replay) takes(edition solver.Edition) []Take {
	played := r.Takes()
	takes := make([]Take, 0, len(r.entries))
	for _, e := range r.entries {
		if e.taken.undone {
			continue
		}
		t := Take{
			Number: e.taken.Take, At: e.taken.at, Cards: [3]solver.Card(Faces(e.cards)), Side: e.taken.Side,
			Outcome: game.Discarded, Player: game.Nobody, Table: -1,
			Struck: e.struck, ByHand: e.taken.ByHand, Amended: e.amended,
		}
		for i, card := range e.taken.Cards {
			t.Corners[i] = card.Corners
		}
		e.judge(&t, edition)
		if e.played > 0 {
			p := played[e.played-1]
			t.Outcome, t.Player, t.Points = p.Outcome, p.Player, p.Points()
			// The question about a discard lapses with the next take, and a set that went back is worth nothing.
			moot := p.Outcome == game.Discarded && p.Number < len(played) && !e.unsettled || p.Outcome == game.Returned && p.Valid()
			t.Asking = len(r.players) > 1 && e.answeredAt < 0 && e.presumed == game.Nobody && !moot
		}
		takes = append(takes, t)
	}
	return takes
}

func (e *entry) judge(t *Take, edition solver.Edition) {
	if e.unsettled {
		for i, card := range e.cards {
			t.Doubtful[i] = card.Doubtful()
		}
		if e.taken.Verdict != nil {
			t.Findings = e.taken.Verdict.Findings
		}
	} else {
		findings := edition.Explain(t.Cards[0], t.Cards[1], t.Cards[2])
		t.Verdict, t.Findings = solver.Fails, findings[:]
		if solver.IsSet(t.Cards[0], t.Cards[1], t.Cards[2]) {
			t.Verdict = solver.Stands
		}
	}
	t.Reason = Reason(t.Findings)
}
