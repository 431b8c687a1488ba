package track

import (
	"math/cmplx"

	"github.com/setcv/setcv/internal/geom"
)

const (
	// fewestLandmarks is how many cards must move as one to show that it was the camera.
	fewestLandmarks = 3
	// A card agrees with a move of the camera to within these millimetres: the
	// first allows for perspective, and the second then leaves out cards that were nudged.
	looseAgreement, closeAgreement = 15.0, 3.0
)

// landmark is a card's centre in the last read and in this one, as complex numbers.
type landmark struct {
	from, to complex128
	zoom     float64
}

// similarity is a turn, zoom and shift: to = scale·from + shift.
type similarity struct{ scale, shift complex128 }

// followCamera carries every remembered place along with a bump of the camera.
func (r *round) followCamera() {
	var marks []landmark
	for _, c := range r.cards {
		for _, s := range r.sightings {
			if from, to := c.place.centre(), s.place.centre(); s.sure() && c.answersTo(s) {
				marks = append(marks, landmark{complex(from.X, from.Y), complex(to.X, to.Y), s.place.zoom()})
			}
		}
	}
	move, ok := cameraMove(marks)
	if !ok {
		return
	}
	for _, c := range r.cards {
		c.moveTo(newPlace(move.Quad(c.place.quad)))
		c.surround[0].follow(move)
		c.surround[1].follow(move)
	}
	for i, p := range r.layout.vacant {
		r.layout.vacant[i] = newPlace(move.Quad(p.quad))
	}
}

// cameraMove returns the move that most landmarks agree with, preferring none.
func cameraMove(marks []landmark) (geom.Homography, bool) {
	const mostTried = 24 // landmarks whose pairs are tried
	best := similarity{scale: 1}.agreeing(marks, looseAgreement)
	for i := 0; i < min(len(marks), mostTried) && len(best) < len(marks); i++ {
		for _, other := range marks[:i] {
			if found := fit([]landmark{marks[i], other}).agreeing(marks, looseAgreement); len(found) > len(best) {
				best = found
			}
		}
	}
	if len(best) < fewestLandmarks || 2*len(best) < len(marks) {
		return geom.Homography{}, false
	}
	move := fit(best)
	if unmoved := move.agreeing(best, closeAgreement); len(unmoved) >= fewestLandmarks {
		move = fit(unmoved)
	}
	x, y := real(move.scale), imag(move.scale)
	return geom.Axes(geom.Pt(real(move.shift), imag(move.shift)), geom.Pt(x, y), geom.Pt(-y, x)), cmplx.Abs(move.scale) > 0
}

// fit returns the similarity with the least squared error.
func fit(marks []landmark) similarity {
	var from, to, product, spread complex128
	for _, m := range marks {
		from, to = from+m.from, to+m.to
	}
	n := complex(float64(len(marks)), 0)
	from, to = from/n, to/n
	for _, m := range marks {
		product += (m.to - to) * cmplx.Conj(m.from-from)
		spread += (m.from - from) * cmplx.Conj(m.from-from)
	}
	return similarity{product / spread, to - product/spread*from}
}

func (s similarity) agreeing(marks []landmark, millimetres float64) (found []landmark) {
	for _, m := range marks {
		if cmplx.Abs(s.scale*m.from+s.shift-m.to) < millimetres*m.zoom {
			found = append(found, m)
		}
	}
	return found
}
