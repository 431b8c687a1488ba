package film

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Reading returns the logarithms of the probabilities of a reading that gives a face, and another with some probability.
func Reading(face, other solver.Card, otherProb float64) (logProb [4][3]float64) {
	for feature, value := range face.Vector() {
		logProb[feature] = [3]float64{-8.5, -8.5, -8.5}
		logProb[feature][value] = 0
		if other.Vector()[feature] != value {
			logProb[feature][value], logProb[feature][other.Vector()[feature]] = math.Log(1-otherProb), math.Log(otherProb)
		}
	}
	return logProb
}

// Observations returns what an observer that errs would make of a game, with no pixels. It doubts
// some cards and misreads some of those, sees phantoms, misses hands, and takes arms for bare table.
func (g *Game) Observations(seed uint64) iter.Seq[observation.Frame] {
	return func(yield func(observation.Frame) bool) {
		o := noisyObserver{Game: g, dice: rand.New(rand.NewPCG(seed, 81)), watched: map[*stay]*observation.Stay{}}
		for n := range int(g.Length * Rate) {
			if !yield(o.look(float64(n) / Rate)) {
				return
			}
		}
	}
}

type noisyObserver struct {
	*Game
	dice     *rand.Rand
	watched  map[*stay]*observation.Stay
	lastID   int
	phantoms []observation.Stay // that have not ended, oldest first
	reaches  [8]int             // how often each arm has been at home
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func (o *noisyObserver) look(now float64) observation.Frame {
	f := observation.Frame{At: seconds(now), Width: 800, Height: 600, ToPicture: geom.Shift(geom.Pt(400, 300)), Settled: true}
	for i, a := range o.arms {
		if at, _ := a.at(now); at.Len() > 380 {
			o.reaches[i]++
		} else if f.Settled = false; o.dice.Float64() > 0.1 {
			back := a.shoulder.Sub(at)
			forearm := geom.Pose(geom.Point{}, 0.2*o.dice.NormFloat64()-0.3*a.elbow).At(back.Mul(350 / back.Len()))
			off := geom.Pt(o.dice.NormFloat64(), o.dice.NormFloat64()).Mul(15)
			f.Hands = append(f.Hands, observation.Hand{Arm: o.reaches[i]*len(o.arms) + i, At: f.At, Place: at.Add(forearm.Mul(0.12)).Add(off), Forearm: forearm})
		}
	}
	if len(o.phantoms) > 0 && f.At-o.phantoms[0].From > 16*time.Second { // two reads have missed it
		phantom := o.phantoms[0]
		phantom.Hidden, phantom.Seen, phantom.Gone, phantom.GoneLogOdds, phantom.Ended = true, f.At, f.At, 16, true
		f.Stays, o.phantoms = append(f.Stays, phantom), o.phantoms[1:]
	}
	for _, s := range o.stays {
		if s.holder != nil || now < s.from {
			continue
		}
		seen, hidden := o.watched[s], o.isHidden(s, now)
		switch {
		case seen == nil && now < s.to && !hidden && (s.from == 0 || now > s.from+0.6):
			f.Stays = append(f.Stays, o.admit(s, now)...)
		case seen != nil && !seen.Ended:
			if before := *seen; o.watch(seen, s, hidden, now) != before {
				f.Stays = append(f.Stays, *seen)
			}
		case seen != nil && now < s.to+20 && (hidden || o.isFilled(s, now)) && !o.isReplaced(seen):
			f.Gaps = append(f.Gaps, observation.Gap{Stay: seen.ID, Opened: seen.Gone, Since: f.At - time.Second})
		}
	}
	return f
}

func (o *noisyObserver) isHidden(s *stay, now float64) bool {
	return slices.ContainsFunc(o.arms, func(a *arm) bool {
		tip, _ := a.at(now)
		back := a.shoulder.Sub(tip)
		along := min(max(s.at.Sub(tip).Dot(back)/back.Dot(back), 0), 0.6)
		return tip.Add(back.Mul(along)).Sub(s.at).Len() < 65
	})
}

// isFilled reports whether a later card lies in a stay's place.
func (o *noisyObserver) isFilled(s *stay, now float64) bool {
	return slices.ContainsFunc(o.stays, func(other *stay) bool {
		return other.holder == nil && s.from < other.from && other.from <= now && now < other.to && other.at.Sub(s.at).Len() < 30
	})
}

func (o *noisyObserver) isReplaced(seen *observation.Stay) bool {
	for _, other := range o.watched {
		if other.Replaces == seen.ID {
			return true
		}
	}
	return false
}

// admit returns a new stay, with any that it ends and any phantom that is read with it.
func (o *noisyObserver) admit(s *stay, now float64) (changed []observation.Stay) {
	o.lastID++
	seen := &observation.Stay{
		ID: o.lastID, Corners: geom.Pose(s.at, s.angle).Quad(geom.Box(deck.HalfCard)), After: seconds(max(0, s.from-0.4)), From: seconds(now),
		FaceLogProb: Reading(s.face, s.face, 0), Readable: true, InPlayLogOdds: 6,
	}
	if s.at.X < -200 {
		seen.InPlayLogOdds, seen.Aside = -2.5, vision.Apart
	}
	if o.dice.Float64() < 0.05 {
		neighbour := deck.Neighbours(s.face, deck.Prob{})[o.dice.IntN(8)]
		seen.FaceLogProb, seen.Doubt = Reading(s.face, neighbour, 0.05+0.55*o.dice.Float64()), vision.Unclear
	}
	for _, other := range o.stays {
		if old := o.watched[other]; old != nil && other.at.Sub(s.at).Len() < 30 {
			seen.Replaces = old.ID
			if !old.Ended {
				old.GoneLogOdds, old.Gone, old.Ended = 16, seen.From, true
				changed = append(changed, *old)
			}
		}
	}
	o.watched[s], changed = seen, append(changed, *seen)
	if o.dice.Float64() < 0.03 && s.from > 0 { // beside the first deal, it would pass for a won pile
		o.lastID++
		phantom, face := *seen, solver.Deck()[o.dice.IntN(solver.DeckSize)]
		phantom.ID, phantom.Replaces, phantom.FaceLogProb, phantom.InPlayLogOdds = o.lastID, 0, Reading(face, face, 0), -2.5
		phantom.Corners = geom.Shift(geom.Pt(400, 0)).Quad(seen.Corners)
		changed, o.phantoms = append(changed, phantom), append(o.phantoms, phantom)
	}
	return changed
}

func (o *noisyObserver) watch(seen *observation.Stay, s *stay, hidden bool, now float64) observation.Stay {
	hidden = hidden || o.isFilled(s, now)
	if !seen.Hidden && (hidden || now >= s.to) {
		seen.Hidden, seen.Seen = true, seconds(now-1.0/Rate)
	}
	switch {
	case !hidden && now < s.to:
		seen.Hidden, seen.Seen, seen.Gone, seen.GoneLogOdds = false, 0, 0, 0
	case !hidden:
		if seen.GoneLogOdds < 2 {
			seen.Gone = seconds(now)
		}
		seen.GoneLogOdds = min(seen.GoneLogOdds+6, 16)
		seen.Ended = seconds(now)-seen.Gone >= time.Second
	case seen.GoneLogOdds == 0 && o.dice.Float64() < 0.01:
		seen.Gone, seen.GoneLogOdds = seconds(now), 0.75*float64(1+o.dice.IntN(4))
	}
	return *seen
}
