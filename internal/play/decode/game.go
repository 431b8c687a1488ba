package decode

import (
	"cmp"
	"math"
	"slices"
	"time"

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
	probs  []float64 // of each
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

// Resembles counts the faces that two takes share, if they are near enough in time to be the same take.
func (t Take) Resembles(other Take) int { return t.resembles(other.Faces(), other.At) }

func (t Take) resembles(faces [3]solver.Card, at time.Duration) (shared int) {
	const near = 4 * time.Second
	for _, card := range t.Cards {
		if slices.Contains(faces[:], card.Face) && (t.At-at).Abs() < near {
			shared++
		}
	}
	return shared
}

func (s *search) summarise(beam []*hypothesis) Game {
	g, best, total := Game{search: s, beam: beam}, beam[0], 0.0
	for _, h := range beam {
		total += math.Exp(h.score - best.score)
	}
	for _, h := range beam {
		g.probs = append(g.probs, math.Exp(h.score-best.score)/total)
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
	for i, h := range g.beam {
		if test(h) {
			prob += g.probs[i]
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
	for i, h := range g.beam {
		if other, inPlay := h.face(stay); inPlay {
			probs[other] += g.probs[i]
		}
	}
	const negligible = 0.01
	c.Alternatives = slices.DeleteFunc(solver.Deck(), func(other solver.Card) bool { return other == face || probs[other] < negligible })
	slices.SortStableFunc(c.Alternatives, func(a, b solver.Card) int { return cmp.Compare(probs[b], probs[a]) })
	return c
}

func (g Game) take(t take) Take {
	var out Take
	var stays []*stay
	for i, face := range t.faces {
		out.Cards[i] = g.card(face, t.stays[i])
		if t.stays[i] != noStay {
			stays = append(stays, &g.search.stays[t.stays[i]])
		}
	}
	_, out.At = span(stays)
	out.Began = slices.MinFunc(stays, func(a, b *stay) int { return cmp.Compare(a.Seen, b.Seen) }).Seen
	out.Arms = together(stays).times(carriers(g.search.arms, stays)).times(g.piles(t, out.At)).times(withdrawals(g.search.arms, out.At))
	for i, h := range g.beam {
		if j := slices.IndexFunc(h.takes, func(other take) bool { return g.sameCards(other, t, out.At) }); j >= 0 {
			out.Prob += g.probs[i]
			if h.takes[j].isSet() == t.isSet() {
				out.VerdictProb += g.probs[i]
			}
		}
	}
	out.VerdictProb /= out.Prob
	return out
}

// sameCards reports whether a take of some hypothesis is one of the best, whatever it calls the cards.
func (g Game) sameCards(other, best take, at time.Duration) bool {
	timely := Take{At: at, Cards: [3]Card{{Face: best.faces[0]}, {Face: best.faces[1]}, {Face: best.faces[2]}}}.resembles(other.faces, g.timeOf(other)) > 0
	for i, face := range other.faces {
		sameFace := (timely || best.isSet()) && slices.Contains(best.faces[:], face)
		sameStay := other.stays[i] != noStay && slices.Contains(best.stays[:], other.stays[i])
		if !sameFace && !sameStay {
			return false
		}
	}
	return true
}

func (g Game) timeOf(t take) time.Duration {
	at := time.Duration(math.MinInt64)
	for _, stay := range t.stays {
		if stay != noStay {
			at = max(at, g.search.stays[stay].Seen)
		}
	}
	return at
}

// piles returns how likely each direction is, by where the cards of a take showed afterwards.
func (g Game) piles(t take, after time.Duration) Bearings {
	const spread, elsewhere, furthest = 25, 0.15, 300 // degrees; the chance of a pile far from its player; millimetres
	for i := range g.search.stays {
		st := &g.search.stays[i]
		if _, inPlay := g.beam[0].face(i); !inPlay && st.Readable && st.From > after && slices.Contains(t.faces[:], st.Face()) && st.Corners.Centre().Len() > furthest {
			return Around(bearingOf(st.Corners.Centre()), spread, elsewhere)
		}
	}
	return flat
}

// TakeProb returns the probability of a take with at least two cards of one that an earlier window gave.
func (g Game) TakeProb(earlier Take) float64 {
	return g.prob(func(h *hypothesis) bool {
		return slices.ContainsFunc(h.takes, func(t take) bool { return earlier.resembles(t.faces, g.timeOf(t)) >= 2 })
	})
}

// WhereProb returns the probability that a card is in one of some places.
func (g Game) WhereProb(face solver.Card, places ...Where) float64 {
	return g.prob(func(h *hypothesis) bool { return slices.Contains(places, h.card(face).where) })
}
