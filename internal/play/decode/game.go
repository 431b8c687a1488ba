package decode

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
)

// Game is the likeliest explanation of a window, with the probability of each of its parts.
type Game struct {
	// Cards holds each card that was in play, wherever it is now, in the order of their last stays.
	Cards []Card
	Takes []Take // oldest first

	search *search
	beam   []*hypothesis
}

// Card is a card of the likeliest game.
type Card struct {
	Face  solver.Card
	Where Where
	// Stay is its last. It has no ID if the card was never seen.
	Stay observation.Stay
	// Watched is true if frames gave evidence while it left.
	Watched bool
	// FaceProb is the probability that Face is right, and InPlayProb that the stay is of a card in play at all.
	FaceProb, InPlayProb float64
	// Alternatives are the other faces that it may have, likeliest first.
	Alternatives []solver.Card
}

// Take is three cards that left the table together.
type Take struct {
	Cards [3]Card
	// Began is the last time that all three showed, and At the last time that any did.
	Began, At time.Duration
	// Prob is the probability that it happened, and VerdictProb that it then is a set, or none, as its Cards say.
	Prob, VerdictProb float64
	// Arms says how likely each direction is for its player.
	Arms Bearings
}

// Faces returns those of the take's cards.
func (t Take) Faces() [3]solver.Card {
	return [3]solver.Card{t.Cards[0].Face, t.Cards[1].Face, t.Cards[2].Face}
}

// Has reports whether one of the take's cards is that of a stay.
func (t Take) Has(stayID int) bool {
	return slices.ContainsFunc(t.Cards[:], func(c Card) bool { return c.Stay.ID == stayID })
}

// Resembles counts the faces that two takes share, if they are near enough in time to be the same take.
func (t Take) Resembles(other Take) int { return t.resembles(take{faces: other.Faces(), at: other.At}) }

func (t Take) resembles(other take) int {
	const near = 4 * time.Second
	if (t.At - other.at).Abs() >= near {
		return 0
	}
	return game.Shared(t.Faces(), other.faces)
}

func (s *search) summarise(beam []*hypothesis) Game {
	g, best, total := Game{search: s, beam: beam}, beam[0], 0.0
	for _, h := range beam {
		total += math.Exp(h.score - best.score)
	}
	for _, h := range beam {
		h.prob = math.Exp(h.score-best.score) / total
	}
	for _, face := range deck {
		if c := best.card(face); c.where != InDeck && c.where != Gone && best.faces[c.stay] == int8(face.Index()) {
			g.Cards = append(g.Cards, g.card(face, int(c.stay)))
		}
	}
	slices.SortFunc(g.Cards, func(a, b Card) int { return a.Stay.ID - b.Stay.ID })
	for _, t := range best.takes {
		g.Takes = append(g.Takes, g.take(t))
	}
	slices.SortStableFunc(g.Takes, func(a, b Take) int { return cmp.Compare(a.At, b.At) })
	return g
}

// prob returns the probability of the hypotheses that pass a test.
func (g Game) prob(test func(*hypothesis) bool) (prob float64) {
	for _, h := range g.beam {
		if test(h) {
			prob += h.prob
		}
	}
	return prob
}

func (g Game) card(face solver.Card, stay int) Card {
	best := g.beam[0]
	c := Card{Face: face, Where: best.card(face).where, FaceProb: 1, InPlayProb: 1}
	if stay == noStay {
		return c
	}
	st := &g.search.stays[stay]
	c.Stay, c.Watched = st.Stay, st.watched
	c.InPlayProb = g.prob(func(h *hypothesis) bool { return h.faces[stay] != aside })

	// The search tries other faces only where they matter to the game, so the readings have a say too.
	probs, total, fromDeck := map[solver.Card]float64{}, 0.0, 0.0
	if slices.Contains(best.faces[:stay], best.faces[stay]) && !best.cleared {
		fromDeck = anyFace // a card that was away is likelier back than any one of the deck is dealt
	}
	for _, other := range deck {
		if free := best.card(other).where == InDeck && g.search.known.Deck.Has(other); other == face || free && st.LogProb(other) > st.LogProb(face)-beamMargin/2 {
			probs[other] = math.Exp(st.LogProb(other))
			if other != face {
				probs[other] *= math.Exp(fromDeck)
			}
			total += probs[other]
		}
	}
	for other := range probs {
		probs[other] /= total
	}
	if c.Where == Taken && best.takes[best.card(face).take].isSet() {
		probs = map[solver.Card]float64{face: 1}
	}
	c.FaceProb = min(probs[face], g.prob(func(h *hypothesis) bool { return h.faces[stay] == int8(face.Index()) })/c.InPlayProb)
	for _, h := range g.beam {
		if other, inPlay := h.face(stay); inPlay {
			probs[other] += h.prob
		}
	}
	const negligible = 0.01
	c.Alternatives = slices.DeleteFunc(solver.Deck(), func(other solver.Card) bool { return other == face || probs[other] < negligible })
	slices.SortStableFunc(c.Alternatives, func(a, b solver.Card) int { return cmp.Compare(probs[b], probs[a]) })
	return c
}

func (g Game) take(t take) Take {
	out, stays := Take{At: t.at}, g.search.staysOf(t)
	for i, face := range t.faces {
		out.Cards[i] = g.card(face, t.stays[i])
	}
	out.Began = slices.MinFunc(stays, func(a, b *stay) int { return cmp.Compare(a.Seen, b.Seen) }).Seen
	pickedUp := together(stays).plus(g.search.unseenTaker(out.Began, out.At))
	out.Arms = pickedUp.times(carriers(g.search.arms, stays)).times(g.piles(t)).times(withdrawals(g.search.arms, out.At))
	for _, h := range g.beam {
		if j := slices.IndexFunc(h.takes, func(other take) bool { return sameCards(other, t, out.resembles(other) > 0) }); j >= 0 {
			out.Prob += h.prob
			if h.takes[j].isSet() == t.isSet() {
				out.VerdictProb += h.prob
			}
		}
	}
	out.VerdictProb /= out.Prob
	return out
}

// sameCards reports whether a take of another hypothesis has the cards of one of the best. They are the same if they
// left the same stays, whatever they are called. They are too if they have the same faces, and are timely or a set, which is won once.
func sameCards(other, best take, timely bool) bool {
	for i, face := range other.faces {
		sameFace := (timely || best.isSet()) && slices.Contains(best.faces[:], face)
		sameStay := other.stays[i] != noStay && slices.Contains(best.stays[:], other.stays[i])
		if !sameFace && !sameStay {
			return false
		}
	}
	return true
}

// piles returns how likely each direction is, by where the cards of a take showed afterwards.
func (g Game) piles(t take) Bearings {
	const spread, elsewhere, furthest = 25, 0.15, 300 // degrees; the chance of a pile far from its player; millimetres
	for i := range g.search.stays {
		st := &g.search.stays[i]
		if _, inPlay := g.beam[0].face(i); !inPlay && st.Readable && st.From > t.at && slices.Contains(t.faces[:], st.Face()) && st.Corners.Centre().Len() > furthest {
			return Around(bearingOf(st.Corners.Centre()), spread, elsewhere)
		}
	}
	return flat
}

// TakeProb returns the probability of a take with at least two cards of one that an earlier window gave.
func (g Game) TakeProb(earlier Take) float64 {
	return g.prob(func(h *hypothesis) bool {
		return slices.ContainsFunc(h.takes, func(t take) bool { return earlier.resembles(t) >= 2 })
	})
}

// WhereProb returns the probability that a card is in a place.
func (g Game) WhereProb(face solver.Card, where Where) float64 {
	return g.prob(func(h *hypothesis) bool { return h.card(face).where == where })
}
