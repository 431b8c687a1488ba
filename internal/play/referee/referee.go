// Package referee says what happened on a table, from the steady tables of package track.
package referee

import (
	"maps"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Kind is what a Finding says.
type Kind int

// The kinds.
const (
	Dealt Kind = iota
	Taken
	Retracted
	Reread
	Withdrawn
	Removed
	Cleared
)

// Finding is one thing that happened.
type Finding struct {
	ID           int
	Kind         Kind
	Cards        []vision.Card
	Take         int
	Was          solver.Card
	Before, Hand time.Duration
}

// Side says from which of some seats the taker reached, if that is known.
func (Finding) Side(...ledger.Side) (ledger.Side, bool) { return "", false }

const (
	hastePatience = 1500 * time.Millisecond
	twoTakes      = 6
)

type leaver struct {
	vision.Card
	at                time.Duration
	witnessed, waited bool
}

// Referee follows a tracker.
type Referee struct {
	tracker  *track.Tracker
	now      time.Duration
	seen     track.State
	settled  vision.Table
	table    []solver.Card
	left     []leaver
	gone     []vision.Card
	unseen   map[solver.Card]time.Duration
	thinned  bool
	findings []Finding
	lastID   int
}

// New returns a referee of a tracker.
func New(t *track.Tracker) *Referee {
	return &Referee{tracker: t, unseen: map[solver.Card]time.Duration{}}
}

// Resume gives the cards that a log has on the table.
func (r *Referee) Resume(table []solver.Card) { r.table = slices.Clone(table) }

// Note takes what an Update of the tracker returned.
func (r *Referee) Note(gone []vision.Card, at time.Duration) { r.gone, r.now = gone, at }

// Observe returns what has happened since the last call.
func (r *Referee) Observe() []Finding {
	r.seen, r.findings = r.tracker.State(), nil
	for _, c := range r.gone {
		if !hasFace(r.leavers(), c.Face) {
			witnessed := slices.ContainsFunc(r.settled.Cards, func(old vision.Card) bool { return old.ID == c.ID })
			r.left = append(r.left, leaver{Card: c, at: r.now, witnessed: witnessed})
		}
	}
	r.gone = nil
	r.left = slices.DeleteFunc(r.left, func(l leaver) bool { return hasFace(r.seen.Table.Cards, l.Face) })
	if !r.seen.Settled {
		if cards := r.leavers(); isSet(cards) && r.now-r.left[2].at >= hastePatience {
			r.say(Taken, cards)
			r.left = nil
		}
		return r.findings
	}
	r.judge()
	r.accountForUnseen()
	if len(r.left) == 0 {
		r.say(Dealt, r.undealt(slices.DeleteFunc(slices.Clone(r.seen.Table.Cards), vision.Card.Doubtful)))
	}
	r.settled = r.seen.Table
	return r.findings
}

func (r *Referee) say(kind Kind, cards []vision.Card) {
	if len(cards) == 0 {
		return
	}
	if kind == Taken {
		r.say(Dealt, r.undealt(cards))
	}
	if kind == Dealt {
		r.table = append(r.table, ledger.Faces(cards)...)
	} else {
		r.table = slices.DeleteFunc(r.table, func(face solver.Card) bool { return hasFace(cards, face) })
	}
	if kind != Withdrawn {
		r.thinned = kind != Dealt && !(kind == Taken && isSet(cards))
	}
	r.lastID++
	r.findings = append(r.findings, Finding{ID: r.lastID, Kind: kind, Cards: cards, Before: r.now - 3*time.Second, Hand: r.now - time.Second})
}

func (r *Referee) leavers() (cards []vision.Card) {
	for _, l := range r.left {
		cards = append(cards, l.Card)
	}
	return cards
}

func (r *Referee) judge() {
	if len(r.left) == 0 {
		return
	}
	cards, remaining := r.leavers(), len(r.seen.Table.Cards)
	set, rest := r.setAmongStrays()
	first, second := splitInSets(cards)
	switch {
	case isSet(cards), r.wrongCall():
		r.say(Taken, cards)
	case first != nil && remaining > 0:
		r.say(Taken, first)
		r.say(Taken, second)
	case remaining == 0, len(cards) > twoTakes:
		r.say(Cleared, cards)
	case set != nil:
		r.say(Removed, rest)
		r.say(Taken, set)
	default:
		r.wait()
		return
	}
	r.left = nil
}

func (r *Referee) setAmongStrays() (set, rest []vision.Card) {
	cards, strays := r.leavers(), len(r.left)-3
	if strays > 0 && r.left[strays-1].waited && isSet(cards[strays:]) {
		return cards[strays:], cards[:strays]
	}
	sets := solver.Sets(ledger.Faces(cards))
	if len(sets) != 1 || len(r.seen.Table.Cards) != len(r.table)-3 {
		return nil, nil
	}
	return split(cards, sets[0])
}

func (r *Referee) wrongCall() bool {
	if len(r.left) != 3 || r.left[2].at-r.left[0].at > track.TakeTime ||
		slices.ContainsFunc(r.left, func(l leaver) bool { return !l.witnessed }) {
		return false
	}
	return !r.thinned || len(r.undealt(r.seen.Table.Cards)) > 0
}

func (r *Referee) wait() {
	refilled := len(r.seen.Table.Cards) >= len(r.table)
	var expired []vision.Card
	for i := range r.left {
		l := &r.left[i]
		l.waited, l.witnessed = true, l.witnessed && !refilled
		if r.now-l.at > track.TakeTime {
			expired = append(expired, l.Card)
		}
	}
	r.left = r.left[len(expired):]
	r.say(Removed, expired)
}

func (r *Referee) accountForUnseen() {
	missing := slices.DeleteFunc(slices.Clone(r.table), func(face solver.Card) bool {
		return hasFace(r.seen.Table.Cards, face) || hasFace(r.leavers(), face)
	})
	maps.DeleteFunc(r.unseen, func(face solver.Card, _ time.Duration) bool { return !slices.Contains(missing, face) })
	if len(missing) == 0 || len(r.seen.Table.Cards)+len(r.settled.Cards) == 0 {
		return
	}
	var lost []vision.Card
	for _, face := range missing {
		lost = append(lost, fix.Card(0, face, vision.Quad{}))
	}
	all := slices.Concat(lost, r.leavers())
	misread := slices.ContainsFunc(missing, r.misread)
	switch {
	case isSet(all) && !misread && r.seen.Table.Certain() && len(all) < len(r.table):
		r.say(Taken, all)
		r.left = nil
	case len(all) > twoTakes && len(r.left) == 0:
		r.say(Cleared, all)
	case len(all) >= 3, misread, slices.ContainsFunc(missing, r.longUnseen):
		r.say(Withdrawn, lost)
	}
}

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

func (r *Referee) undealt(cards []vision.Card) []vision.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c vision.Card) bool { return slices.Contains(r.table, c.Face) })
}

func hasFace(cards []vision.Card, face solver.Card) bool {
	return slices.Contains(ledger.Faces(cards), face)
}

func isSet(cards []vision.Card) bool {
	return len(cards) == 3 && solver.IsSet(cards[0].Face, cards[1].Face, cards[2].Face)
}

func splitInSets(cards []vision.Card) (first, second []vision.Card) {
	if len(cards) != twoTakes {
		return nil, nil
	}
	for _, set := range solver.Sets(ledger.Faces(cards)) {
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
