package referee

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// fullTable is the number of cards that a game starts with.
const fullTable = 12

// Observe takes the steady table after a frame, and returns what happened.
func (r *Referee) Observe(state track.State, at time.Duration) []Event {
	r.now, r.seen = max(r.now, at), state
	r.noteLeavers()
	if !state.Settled {
		r.judgeInHaste()
		return r.flush()
	}
	r.judge()
	r.accountForUnseen()
	if len(r.left) == 0 { // replacements wait until it is known what they replace
		r.deal()
	}
	r.tellTable()
	return r.flush()
}

// accountForUnseen deals with cards of the game that are missing but were not
// seen to leave: misreadings, or what went while nobody watched.
func (r *Referee) accountForUnseen() {
	missing := slices.DeleteFunc(r.game.Table(), func(face solver.Card) bool {
		return hasFace(r.seen.Table.Cards, face) || hasFace(r.leavers(), face)
	})
	maps.DeleteFunc(r.unseen, func(face solver.Card, _ time.Duration) bool { return !slices.Contains(missing, face) })
	if len(missing) == 0 {
		return
	}
	all := append(placeless(missing), r.leavers()...)
	misread := slices.ContainsFunc(missing, r.misread)
	switch {
	case isSet(all) && !misread && r.seen.Table.Certain() && len(all) < len(r.game.Table()):
		r.take(all)
		r.left = nil
	case len(all) > twoTakes && len(r.left) == 0:
		r.clear(all)
	case len(all) >= 3, misread, slices.ContainsFunc(missing, r.longUnseen):
		r.play(r.about(Withdrawn, "no longer read", placeless(missing)))
	}
}

// misread reports whether the card that was read as face still lies there, and reads otherwise.
func (r *Referee) misread(face solver.Card) bool {
	return slices.ContainsFunc(r.settled.Cards, func(old vision.Card) bool {
		return old.Face == face && slices.ContainsFunc(r.seen.Table.Cards, func(c vision.Card) bool { return c.ID == old.ID })
	})
}

func (r *Referee) longUnseen(face solver.Card) bool {
	if _, ok := r.unseen[face]; !ok {
		r.unseen[face] = r.now
	}
	return r.now-r.unseen[face] > track.TakeTime
}

// deal lays the sure cards that are new on the game's table.
func (r *Referee) deal() {
	fresh := r.undealt(slices.DeleteFunc(slices.Clone(r.seen.Table.Cards), vision.Card.Doubtful))
	if len(fresh) == 0 {
		return
	}
	places := len(r.seen.Table.Cards) + len(r.seen.Table.Unreadable)
	if r.isNewGame() {
		r.tellEnd(false)
		r.start(r.game.Players())
		r.largest = places
		r.deal()
		return
	}
	piles := r.seen.Aside > 0 && places >= fullTable-3 // beside fewer, it may be a deal that is not yet joined up
	if r.largest == 0 && len(r.game.moves) == 0 && (piles || len(fresh) > fullTable) {
		r.joinMidway()
	}
	r.largest = max(r.largest, places)
	r.play(r.about(Dealt, "dealt", fresh))
	if r.game.added {
		r.tellAdded()
	}
}

func (r *Referee) undealt(cards []vision.Card) []vision.Card {
	table := r.game.Table()
	return slices.DeleteFunc(slices.Clone(cards), func(c vision.Card) bool { return slices.Contains(table, c.Face) })
}

// isNewGame reports whether the cards that are being dealt start another game.
func (r *Referee) isNewGame() bool {
	if r.game.Over() {
		return r.game.cleared || len(r.game.Table()) == 0 && !r.lastTakeIsBack()
	}
	return r.game.cleared && r.wonCardsAreBack()
}

// lastTakeIsBack reports whether all that lies on the table is of the last take.
func (r *Referee) lastTakeIsBack() bool {
	takes := r.game.Takes()
	return len(takes) > 0 && !slices.ContainsFunc(r.seen.Table.Cards, func(c vision.Card) bool {
		return !slices.Contains(takes[len(takes)-1].Cards[:], c.Face)
	})
}

// wonCardsAreBack reports whether the whole deck was shuffled again. One such card may be a misreading.
func (r *Referee) wonCardsAreBack() bool {
	back := 0
	for _, take := range r.game.Takes() {
		for _, face := range take.Cards {
			if take.Outcome == game.Won && hasFace(r.seen.Table.Cards, face) {
				back++
			}
		}
	}
	return back > 1
}

func (r *Referee) tellAdded() {
	e := Event{Kind: Added, Text: fmt.Sprintf("cards were added, which makes %d", len(r.game.Table()))}
	if len(r.game.Players()) == 1 {
		e.Text += ": a penalty of one set"
	}
	r.tell(e)
}

func (r *Referee) tellTable() {
	table := r.seen.Table
	if r.told && sameTable(table, r.settled) {
		return
	}
	r.settled, r.told = table, true
	shown := schema.New(table, r.Reveal)
	e := Event{Kind: Table, Text: shown.Summary, Table: &shown, Cards: shown.Cards, Deck: r.deck()}
	lettered := r.seen.Hint(r.Reveal).Sets
	for _, ids := range shown.Sets {
		e.Letters = append(e.Letters, lettered[slices.IndexFunc(lettered, func(s solver.Set) bool { return s.IDs == ids })].Letter)
	}
	r.tell(e)
}

// sameTable ignores nudges and changes of confidence.
func sameTable(a, b vision.Table) bool {
	return slices.Equal(a.Doubts, b.Doubts) &&
		slices.EqualFunc(a.Cards, b.Cards, func(c, d vision.Card) bool {
			return c.ID == d.ID && c.Face == d.Face && c.Doubt == d.Doubt && c.Corners.Contains(d.Corners.Centre())
		}) &&
		slices.EqualFunc(a.Unreadable, b.Unreadable, func(c, d vision.Unreadable) bool { return c.ID == d.ID })
}
