package track

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/plane"
)

const (
	// searchCells is how far a template is looked for when the camera has moved.
	searchCells = 3
	// fewestLandmarks is how many cards must move as one to show that it was the camera.
	fewestLandmarks = 3
	// surroundings is how much of the table round the cards is watched, in millimetres.
	surroundings = 220.0
)

// anchor lays a new view and background over some cards of a frame, on their plane.
// Without cards it guesses one, which serves to notice motion.
func (t *Tracker) anchor(frame raster.Image, cards []geom.Quad) {
	const guessedWidth = 600.0
	size := geom.Pt(float64(frame.Width), float64(frame.Height))
	picture := geom.Quad{{}, {X: size.X}, size, {Y: size.Y}}
	toTable := geom.Scale(guessedWidth/max(size.X, size.Y), guessedWidth/max(size.X, size.Y))
	low, high := toTable.Quad(picture).Bounds()
	if fit := plane.Fit(cards); fit != nil {
		toTable, low, high = fit.ToTable, geom.Pt(math.Inf(1), math.Inf(1)), geom.Pt(math.Inf(-1), math.Inf(-1))
		watched := slices.Clone(cards)
		for _, p := range t.places { // or the last cards, once they lie on a far pile, would leave their own places out of view
			if p.inLayout && t.located {
				watched = append(watched, t.view.toPicture.Quad(p.quad))
			}
		}
		for _, card := range watched {
			if at := toTable.At(card.Centre()); fit.Reaches(card.Centre()) {
				low, high = lesser(low, at.Sub(geom.Pt(surroundings, surroundings))), greater(high, at.Add(geom.Pt(surroundings, surroundings)))
			}
		}
		if !slices.ContainsFunc(picture[:], func(corner geom.Point) bool { return !fit.Reaches(corner) }) {
			first, last := toTable.Quad(picture).Bounds()
			low, high = greater(low, first), lesser(high, last)
		}
	}
	margin := geom.Pt(border, border).Mul(cellSide)
	toTable = geom.Shift(margin.Sub(low)).Compose(toTable)

	old := cmp.Or(t.view, new(view))
	t.view, t.fitted = newView(toTable.Inverse(), high.Sub(low).Add(margin.Mul(2))), len(cards)
	t.cover, t.placeAt = newCover(len(t.view.colors)), make([]*place, len(t.view.colors))
	fromOld := toTable.Compose(old.toPicture)
	t.view.take(frame)
	t.view.project()
	for _, p := range t.places {
		if p.moveTo(t.view, fromOld.Quad(p.quad)); p.explained {
			p.learnTemplate(t.view)
		}
	}
	for _, c := range t.cards {
		c.quad, c.former = fromOld.Quad(c.quad), geom.Quad{}
	}
	t.cover.update(t.view, t.now)
	t.located, t.gain, t.anchoredAt, t.locatedAt = true, color{}, t.now, t.now
}

func lesser(a, b geom.Point) geom.Point  { return geom.Pt(min(a.X, b.X), min(a.Y, b.Y)) }
func greater(a, b geom.Point) geom.Point { return geom.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

// follow keeps the pose on the cards by template matching, and returns how many of them show.
func (t *Tracker) follow() (showing int) {
	const rounds, negligible, noticeable = 3, 0.5, 2.0 // millimetres
	showing = t.matchFrom(t.view.toPicture)
	for round := range rounds {
		reach := 0
		if round == 0 && 2*showing <= t.showing {
			reach = searchCells
		}
		if fitting := t.count(func(c *card) bool { return c.place != nil && c.place.likeness >= identical }); 3*fitting > 2*showing && reach == 0 {
			break
		}
		var pairs []pair
		for _, p := range t.places {
			if p.card != nil && p.template != nil {
				if shift, ok := p.find(t.view, reach); ok {
					pairs = append(pairs, pair{p.quad.Centre(), p.quad.Centre().Add(shift)})
				}
			}
		}
		move, furthest := fitMove(pairs)
		if furthest < negligible {
			break
		}
		showing = t.matchFrom(t.view.toPicture.Compose(move))
		if furthest > noticeable {
			t.pannedAt = t.now
		}
	}
	return showing
}

// matchFrom projects the frame from a pose, and returns how many cards show in their places.
func (t *Tracker) matchFrom(pose geom.Homography) (showing int) {
	t.view.toPicture = pose
	t.view.project()
	for _, p := range t.places {
		if p.likeness = p.match(t.view, 0).value(); p.card != nil && p.likeness >= sameFace {
			showing++
		}
	}
	return showing
}

// find returns how far off a place's template fits best, to a fraction of a cell.
func (p *place) find(v *view, reach int) (shift geom.Point, ok bool) {
	const least = 0.65 // a face that is half a cell off both ways is about this alike
	best, x, y := p.likeness, 0, 0
	for dy := -reach; dy <= reach && reach > 0; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if likeness := p.match(v, dy*v.width+dx).value(); likeness > best {
				best, x, y = likeness, dx, dy
			}
		}
	}
	if best < least {
		return shift, false
	}
	peak := func(step int) float64 { // of the parabola through three likenesses
		before, after := p.match(v, y*v.width+x-step).value(), p.match(v, y*v.width+x+step).value()
		return min(max((after-before)/(2*max(2*best-before-after, 0.01)), -1), 1)
	}
	return geom.Pt(float64(x)+peak(1), float64(y)+peak(v.width)).Mul(cellSide), true
}

// trusts reports whether the pose still holds, when so many cards show where it expects them.
func (t *Tracker) trusts(showing int) bool {
	const lastCards, steadyTime, mostGain, mostTint = 6, time.Second, logUnit * 2 / 5, logUnit / 7
	inPlay := t.count((*card).inPlay)
	if inPlay == 0 || showing > 0 && 2*showing >= t.showing || t.cover.matchesTexture(t.view, t.onCard) {
		return true
	}
	// Anything plain before the lens could pass for a plain table whose cards are gone.
	// Only the last few go at once, and that leaves the camera and its exposure alone.
	t.cover.subtract(t.view)
	gain := t.cover.gain.minus(t.gain)
	return t.located && inPlay <= lastCards && t.now-t.pannedAt > steadyTime &&
		gain.near(color{}, mostGain) && slices.Max(gain[:])-slices.Min(gain[:]) < mostTint
}

// relocate finds the pose from the faces of a read, if more of them speak for a
// new pose than for the present one. It is RANSAC over pairs of matched cards.
func (t *Tracker) relocate(detections []*detection) bool {
	const mostTried, agreement = 15, 15.0 // cards, and millimetres
	var known, seen []geom.Quad
	unmoved := 0
	for _, d := range detections {
		for _, p := range t.places {
			if p.card != nil && d.whole() && p.card.answersTo(d) {
				known, seen = append(known, p.quad), append(seen, d.pixels)
				if t.located && displacement(t.view.toPicture.Inverse().Quad(d.pixels), p.quad) < agreement/2 {
					unmoved++
				}
			}
		}
	}
	fewest := max(1, min(fewestLandmarks, t.count((*card).inPlay)))
	if t.located {
		fewest = max(fewestLandmarks, unmoved+1)
	}
	if len(seen)-unmoved < fewest {
		return false
	}
	flat := plane.Fit(seen)
	var best []pair
	var bestMove geom.Homography
	for i := range min(len(seen), mostTried) {
		for j := range i + 1 {
			a, b := pair{known[i].Centre(), flat.ToTable.At(seen[i].Centre())}, pair{known[j].Centre(), flat.ToTable.At(seen[j].Centre())}
			if i == j {
				b = pair{known[i][0], flat.ToTable.At(facing(seen[i], t.view.toPicture.Quad(known[i]))[0])}
			}
			move := flat.ToPicture.Compose(similarity(a, b))
			var corners []pair
			for n, quad := range known {
				if found := facing(move.Inverse().Quad(seen[n]), quad); displacement(found, quad) < agreement {
					corners = append(corners, pair{quad[0], found[0]}, pair{quad[1], found[1]}, pair{quad[2], found[2]}, pair{quad[3], found[3]})
				}
			}
			if len(corners) > len(best) {
				best, bestMove = corners, move
			}
		}
	}
	if cards := len(best) / 4; cards < fewest || 2*cards < len(seen) {
		return false
	}
	correction, _ := fitMove(best)
	t.view.toPicture, t.pannedAt = bestMove.Compose(correction), t.now
	return true
}

// pair is where a point of the table was expected, and where it was found.
type pair struct{ from, to geom.Point }

// similarity returns the turn, zoom and shift that two pairs give. If they coincide it is not finite, and so fits no card.
func similarity(a, b pair) geom.Homography {
	number := func(p geom.Point) complex128 { return complex(p.X, p.Y) }
	turn := number(b.to.Sub(a.to)) / number(b.from.Sub(a.from))
	return geom.Axes(a.to, geom.Pt(real(turn), imag(turn)), geom.Pt(-imag(turn), real(turn))).Compose(geom.Shift(a.from.Mul(-1)))
}
