package match

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// sureProb is the probability from which a card is shown without a doubt.
	sureProb = 0.97
	// coverTrust is how long a covered card is still sure to be there.
	coverTrust = 10 * time.Second
)

// State is the table as a screen shows it. It is a plain value that later frames do not change.
type State struct {
	// Table holds the cards in the order of their ids. A card keeps its id, and no
	// other gets it. Covered cards are as they were last seen, and those outside
	// the frame are unreadable. It is empty while the table is not in view.
	Table vision.Table
	// Covered holds the ids of the cards that something hides.
	Covered []int
	// Settled is true if the table is in view, and nobody is at work on it.
	Settled bool

	slots map[[3]int]int // the index of each set's letter, by the set's ids
}

// Hint is solver.Table.Hint, with the letters that the sets keep while they lie there.
func (s State) Hint(level solver.Reveal) solver.Hint {
	hint := s.Table.Readings().Hint(level)
	slices.SortFunc(hint.Sets, func(a, b solver.Set) int { return cmp.Compare(s.slots[a.IDs], s.slots[b.IDs]) })
	for i, set := range hint.Sets {
		hint.Sets[i].Letter = solver.Letter(s.slots[set.IDs])
	}
	return hint
}

// Advice says what keeps the table from being certain, the most useful first. A certain table needs none.
func (s State) Advice() []string {
	if s.Table.Certain() {
		return nil
	}
	return append(s.Table.Aim(), s.Table.Warnings()...)
}

// refreshState brings the table that screens show up to date, and tells it once it has settled.
func (m *Match) refreshState() {
	f := &m.window.Frame
	next := State{Settled: f.Settled, slots: m.seen.slots}
	next.Table = vision.Table{Width: f.Width, Height: f.Height, Edition: f.Edition, Doubts: f.Doubts}
	if f.Blind == "" || f.Blind == observation.Sparse {
		m.fill(&next)
	}
	if len(next.Table.Cards) > 0 {
		next.slots = game.KeepPlaces(next.slots, next.Table.Sets())
	}
	m.seen = next
	if next.Settled {
		m.tellTable()
		m.askIfOver()
	}
}

// hasMoved reports whether two poses of the camera differ by more than a tremble, which outlines should not follow.
func hasMoved(a, b geom.Homography) bool {
	const tremble, layout = 1.5, 150 // pixels, and millimetres from the middle of the cards
	corners := geom.Box(geom.Pt(layout, layout))
	return slices.ContainsFunc(corners[:], func(p geom.Point) bool { return !(a.At(p).Sub(b.At(p)).Len() <= tremble) })
}

// fill lists each stay that has not ended: as a card in play, as unreadable, or as out of play.
func (m *Match) fill(s *State) {
	stays := slices.DeleteFunc(slices.Clone(m.window.Stays), func(stay observation.Stay) bool { return stay.Ended })
	slices.SortStableFunc(stays, func(a, b observation.Stay) int { return m.cards.ids[a.ID] - m.cards.ids[b.ID] })
	for _, stay := range stays {
		id, corners, word := m.cards.ids[stay.ID], m.corners(&stay), m.words[stay.ID]
		i := slices.IndexFunc(m.decoded.Cards, func(c decode.Card) bool { return c.Stay.ID == stay.ID })
		switch inPlay := i >= 0 && m.decoded.Cards[i].Where == decode.OnTable; {
		case inPlay && stay.OutOfFrame:
			s.Table.Unreadable = append(s.Table.Unreadable, vision.Unreadable{ID: id, Corners: corners, Reason: vision.CutOff})
		case inPlay:
			card := m.reading(m.decoded.Cards[i])
			if stay.Hidden {
				s.Covered = append(s.Covered, id)
			}
			if stay.Hidden && (stay.GoneLogOdds > 0 || m.now-stay.Seen >= coverTrust) {
				doubt(&card, vision.Covered)
			}
			card.ID, card.Corners = id, corners
			s.Table.Cards = append(s.Table.Cards, card)
		// Neither what is no card nor a hidden place is listed. But one that is unreadable at the frame's edge must keep the table from being certain.
		case stay.Hidden && (stay.Readable || stay.Doubt != vision.CutOff), word.NoCard:
		case !stay.Readable && stay.InPlayLogOdds >= 0 && !word.OutOfPlay:
			s.Table.Unreadable = append(s.Table.Unreadable, vision.Unreadable{ID: id, Corners: corners, Reason: stay.Doubt})
		default:
			aside := vision.Aside{ID: id, Corners: corners, Reason: cmp.Or(stay.Aside, vision.Apart)}
			if word.OutOfPlay {
				aside.Reason = fix.ByPlayer
			}
			if face := cmp.Or(word.Face, new(stay.Face())); stay.Readable || word.Face != nil {
				aside.Card = new(m.reading(decode.Card{Face: *face, Stay: stay, FaceProb: math.Exp(stay.LogProb(stay.Face())), InPlayProb: 1}))
			}
			s.Table.Aside = append(s.Table.Aside, aside)
		}
	}
}

// reading returns a decoded card as events and screens have it. One that was not seen to leave has no id and no corners.
func (m *Match) reading(c decode.Card) vision.Card {
	if c.Stay.ID == 0 || c.Stay.Seen < 0 {
		return named(c.Face)[0]
	}
	id, corners := m.cards.ids[c.Stay.ID], m.corners(&c.Stay)
	if word := m.words[c.Stay.ID]; word.Face != nil && *word.Face == c.Face {
		return fix.Card(id, c.Face, corners)
	}
	card := vision.Card{ID: id, Face: c.Face, Corners: corners, Confidence: min(c.FaceProb*c.InPlayProb, math.Exp(c.Stay.LogProb(c.Stay.Face())))}
	for feature, logProbs := range c.Stay.FaceLogProb {
		for value, logProb := range logProbs {
			card.Prob[feature][value] = math.Exp(logProb)
		}
	}
	if read := c.Stay.Face(); c.FaceProb < sureProb {
		if c.Where == decode.OnTable && c.FaceProb < 0.5 && read != c.Face { // another card has the face that was read, and no other face is likely
			card.Face, c.Alternatives = read, slices.DeleteFunc(append([]solver.Card{c.Face}, c.Alternatives...), func(f solver.Card) bool { return f == read })
		}
		card.Alternatives = c.Alternatives
		reason := vision.Duplicate
		if math.Exp(c.Stay.LogProb(read)) < sureProb {
			reason = vision.Unclear
		}
		doubt(&card, cmp.Or(c.Stay.Doubt, reason))
	}
	card.MayBeAside = c.InPlayProb < sureProb
	if card.MayBeAside {
		doubt(&card, vision.MaybeAside)
	}
	return card
}

// doubt gives a card a doubt, unless it has one, and with it the alternative that every doubtful card has.
func doubt(card *vision.Card, reason vision.Reason) {
	card.Doubt = cmp.Or(card.Doubt, reason)
	if len(card.Alternatives) == 0 {
		card.Alternatives = deck.Neighbours(card.Face, card.Prob)[:1]
	}
}

// corners returns where a stay is in the latest frame, clockwise.
func (m *Match) corners(stay *observation.Stay) vision.Quad {
	q := m.shownPose.Quad(stay.Corners)
	if q.Area() < 0 {
		q[0], q[1], q[2], q[3] = q[1], q[0], q[3], q[2]
	}
	return vision.Quad{vision.Point(q[0]), vision.Point(q[1]), vision.Point(q[2]), vision.Point(q[3])}
}
