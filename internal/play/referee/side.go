package referee

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/track"
)

// Bearing is a direction in the picture without its perspective, in degrees clockwise from the right.
type Bearing float64

// from returns the angle to a side. game.Sides go clockwise from the bottom.
func (b Bearing) from(s game.Side) float64 {
	return math.Abs(math.Remainder(float64(b)-90-45*float64(slices.Index(game.Sides[:], s)), 360))
}

// Side returns the one of some seats from which the taker reached. It fails if that
// is unclear or no seat is near. With no seats it returns the nearest of all sides.
func (f Finding) Side(seats ...game.Side) (game.Side, bool) {
	const furthest, lead = 40, 15 // degrees
	if len(f.Arms) != 1 {
		return "", false
	}
	arm := f.Arms[0]
	nearer := func(a, b game.Side) int { return cmp.Compare(arm.from(a), arm.from(b)) }
	if len(seats) == 0 {
		return slices.MinFunc(game.Sides[:], nearer), true
	}
	nearest := slices.MinFunc(seats, nearer)
	off := arm.from(nearest)
	if off > furthest || slices.ContainsFunc(seats, func(s game.Side) bool { return s != nearest && arm.from(s) < max(off+lead, 2*off) }) {
		return "", false
	}
	return nearest, true
}

// armCover is the least share of the way from a card that an arm covers.
const armCover = 0.55

// witnessed returns the cards of a take that tell of its arm. A quick hand may take one between two frames.
func witnessed(cards []*card) []*card {
	if seen := where(cards, func(c *card) bool { return slices.Max(c.departure.Reach[:]) >= armCover }); len(seen) >= len(cards)-1 {
		return seen
	}
	return cards
}

// arms returns the directions from which something reached every one of some cards.
func arms(cards []*card) (bearings []Bearing) {
	const (
		rival = 0.8 // the share of the best arm's cover from which another could have done it
		n     = track.Directions
	)
	var common, sum track.Reach
	for i := range common {
		common[i] = 1
		for _, c := range cards { // one shoulder lies in slightly different directions from different cards
			reach := &c.departure.Reach
			common[i], sum[i] = min(common[i], max(reach[(i+n-1)%n], reach[i], reach[(i+1)%n])), sum[i]+reach[i]
		}
	}
	level := max(armCover, rival*slices.Max(common[:]))
	start := slices.IndexFunc(common[:], func(cover float64) bool { return cover < level })
	var moment, mass, width float64
	for i := start + 1; start >= 0 && i <= start+n; i++ {
		if common[i%n] >= level {
			moment, mass, width = moment+float64(i)*sum[i%n], mass+sum[i%n], width+1
		} else if width > 0 {
			middle := moment / mass
			if width > n/3 { // too wide for one arm
				bearings, middle = append(bearings, bearing(float64(i)-width)), float64(i-1)
			}
			bearings, moment, mass, width = append(bearings, bearing(middle)), 0, 0, 0
		}
	}
	return bearings
}

func bearing(direction float64) Bearing {
	return Bearing(math.Mod(direction*360/track.Directions, 360))
}
