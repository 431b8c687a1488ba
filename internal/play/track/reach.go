package track

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
)

// Directions is the number of directions in a Reach.
const Directions = 24

// armLength is how far from a card an arm is looked for, in millimetres. Beyond it is an elbow.
const armLength = 260.0

// Reach says for each direction how much of the way from a card is covered, from
// 0 to 1. An arm covers all the way towards its owner. The directions are those of
// the picture without its perspective, clockwise from the right.
type Reach [Directions]float64

// Absence is a spell in which a card did not show.
type Absence struct {
	Since time.Duration // the last frame in which it showed
	Hand  time.Duration // the frame in which an arm showed best
	Reach Reach         // the most of any frame
}

func (a *Absence) add(reach Reach, at time.Duration) {
	const nearly = 0.9 // of the frames that show an arm well, the last is nearest to the taking
	if slices.Max(reach[:]) > nearly*slices.Max(a.Reach[:]) {
		a.Hand = at
	}
	for i := range reach {
		a.Reach[i] = max(a.Reach[i], reach[i])
	}
}

// reach casts rays through the mask. Their far ends count for most, since a hand covers all round a card.
func (t *Tracker) reach(p *place) (reach Reach) {
	from := p.quad.Centre()
	right, _ := t.view.toPicture.Inverse().Steps(geom.Pt(float64(t.view.frame.X)/2, t.view.toPicture.At(from).Y))
	for direction := range reach {
		sin, cos := math.Sincos(math.Atan2(right.Y, right.X) + 2*math.Pi*float64(direction)/Directions)
		var covered, all float64
		for distance := cellSide; distance < armLength; distance += 2 * cellSide {
			i, inSight := t.view.cell(from.Add(geom.Pt(cos, sin).Mul(distance)))
			if !inSight {
				break
			}
			if all += distance; t.cover.mask[i] {
				covered += distance
			}
		}
		reach[direction] = covered / max(all, 1)
	}
	return reach
}
