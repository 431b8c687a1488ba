package referee

import (
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// hastePatience is how long a set that has left waits for the table to settle.
	hastePatience = 1500 * time.Millisecond
	// twoTakes is the most cards that can leave at once in play; more are a clearing.
	twoTakes = 6
)

// leaver is a card that was seen to leave, and is not yet accounted for.
type leaver struct {
	vision.Card
	at time.Duration
	// witnessed is true if it lay on a settled table, and no other was dealt in
	// its stead while it waited alone. Only such cards can make a wrong call.
	witnessed bool
	waited    bool // the table has settled since
}

func (r *Referee) leavers() []vision.Card {
	cards := make([]vision.Card, len(r.left))
	for i, l := range r.left {
		cards[i] = l.Card
	}
	return cards
}

func (r *Referee) noteLeavers() {
	for _, c := range r.seen.Gone {
		if !hasFace(r.leavers(), c.Face) {
			witnessed := slices.ContainsFunc(r.settled.Cards, func(old vision.Card) bool { return old.ID == c.ID })
			r.left = append(r.left, leaver{Card: c, at: r.now, witnessed: witnessed})
		}
	}
	r.left = slices.DeleteFunc(r.left, func(l leaver) bool { return hasFace(r.seen.Table.Cards, l.Face) })
}

// judgeInHaste lets a set count although hands never leave the table. Three
// cards that are none might be the start of anything, and must wait.
func (r *Referee) judgeInHaste() {
	if cards := r.leavers(); isSet(cards) && r.now-r.left[2].at >= hastePatience {
		r.take(cards)
		r.left = nil
	}
}

// judge accounts for the cards that have left a table that is now settled.
func (r *Referee) judge() {
	if len(r.left) == 0 {
		return
	}
	cards, remaining := r.leavers(), len(r.seen.Table.Cards)
	set, rest := r.setAmongStrays()
	first, second := splitInSets(cards)
	switch {
	case isSet(cards), r.wrongCall():
		r.take(cards)
	case first != nil && remaining > 0:
		r.take(first)
		r.take(second)
	case remaining == 0, len(cards) > twoTakes:
		r.clear(cards)
	case set != nil:
		r.remove(rest)
		r.take(set)
	default:
		r.wait()
		return
	}
	r.left = nil
}

// setAmongStrays finds a set that left along with one or two other cards: after
// them, or while those were swapped, so that the table is short of just three.
func (r *Referee) setAmongStrays() (set, rest []vision.Card) {
	cards, strays := r.leavers(), len(r.left)-3
	if strays > 0 && r.left[strays-1].waited && isSet(cards[strays:]) {
		return cards[strays:], cards[:strays]
	}
	sets := solver.Sets(facesOf(cards))
	if len(sets) != 1 || len(r.seen.Table.Cards) != len(r.game.Table())-3 {
		return nil, nil
	}
	return split(cards, sets[0])
}

// wrongCall reports whether the cards that left are three that were picked up as a set.
func (r *Referee) wrongCall() bool {
	if len(r.left) != 3 || r.left[2].at-r.left[0].at > track.TakeTime ||
		slices.ContainsFunc(r.left, func(l leaver) bool { return !l.witnessed }) {
		return false
	}
	// After the end, or while cards only ever leave, the table is being cleared.
	ended := r.ending != nil && len(r.game.Players()) > 0
	return !ended && (!r.game.thinned || len(r.undealt(r.seen.Table.Cards)) > 0)
}

// wait gives the rest of a take time to follow, or the cards time to come back.
func (r *Referee) wait() {
	refilled := len(r.seen.Table.Cards) >= len(r.game.Table())
	var expired []vision.Card
	for i := range r.left {
		l := &r.left[i]
		l.waited, l.witnessed = true, l.witnessed && !refilled
		if r.now-l.at > track.TakeTime {
			expired = append(expired, l.Card)
		}
	}
	r.left = r.left[len(expired):]
	r.remove(expired)
}

func (r *Referee) remove(cards []vision.Card) {
	if len(r.undealt(cards)) < len(cards) {
		r.play(r.about(Removed, "left the table, and no take", cards))
	}
}

func (r *Referee) clear(cards []vision.Card) {
	e := r.about(Cleared, "", cards)
	e.Text = "the table was cleared, which is no take"
	if len(r.undealt(r.seen.Table.Cards)) > 0 {
		e.Text = "the table was dealt anew, which is no take"
	}
	r.play(e)
	r.left = nil
}

func (r *Referee) take(cards []vision.Card) {
	if r.game.stopped {
		r.remove(cards)
		return
	}
	if len(r.game.Takes()) == 0 && r.largest < fullTable {
		r.joinMidway()
	}
	if undealt := r.undealt(cards); len(undealt) > 0 {
		r.play(r.about(Dealt, "dealt", undealt))
	}
	cards = slices.Clone(cards)
	slices.SortStableFunc(cards, func(a, b vision.Card) int { return a.ID - b.ID })
	verdict := r.verdict(cards)
	e := r.about(Taken, verdict.Summary, cards)
	e.Take, e.Valid, e.Verdict, e.Features = len(r.game.Takes())+1, new(isSet(cards)), verdict.Verdict, verdict.Features
	if players := r.game.Players(); len(players) == 1 {
		e.Player = players[0]
	}
	if reasons := e.Reasons(); reasons != "" {
		e.Text += " (" + reasons + ")"
	}
	r.play(e)
}

// verdict is that of `check` on the three cards alone.
func (r *Referee) verdict(cards []vision.Card) schema.Verdict {
	table := vision.Table{Edition: r.seen.Table.Edition, Cards: slices.Clone(cards)}
	for i := range table.Cards {
		table.Cards[i].ID = i + 1 // a card that left unseen has none
	}
	verdict, _ := schema.Judge(table, schema.Call{}) // three cards with three ids are always a call
	return verdict
}

// Reasons says why the cards of a Taken event are no set, or may be none.
func (e Event) Reasons() string {
	var reasons []string
	for _, f := range e.Features {
		if f.Outcome != solver.Stands {
			reasons = append(reasons, f.Feature+": "+f.Text)
		}
	}
	return strings.Join(reasons, "; ")
}

func isSet(cards []vision.Card) bool {
	return len(cards) == 3 && solver.IsSet(cards[0].Face, cards[1].Face, cards[2].Face)
}

// splitInSets returns the two sets that six cards make, or nil. By chance they do once in 600 times.
func splitInSets(cards []vision.Card) (first, second []vision.Card) {
	if len(cards) != twoTakes {
		return nil, nil
	}
	for _, set := range solver.Sets(facesOf(cards)) {
		if first, second = split(cards, set); isSet(second) {
			return first, second
		}
	}
	return nil, nil
}

func split(cards []vision.Card, indices [3]int) (chosen, rest []vision.Card) {
	for i, c := range cards {
		if slices.Contains(indices[:], i) {
			chosen = append(chosen, c)
		} else {
			rest = append(rest, c)
		}
	}
	return chosen, rest
}
