package observe

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/plane"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// fewestLandmarks is how many cards must move as one to show that it was the camera.
	fewestLandmarks = 3
	// newTable is how many sure cards, none of them where the old ones put it, make another table.
	newTable = 4
	// wellFitted is how many cards give the table's plane well enough for good.
	wellFitted = 6
	// mostDrift is how far the camera may carry the view before a new one is made, in widths of the picture.
	mostDrift = 0.15
	// zoneRadius is how far from the middle cards are dealt, in millimetres.
	zoneRadius = 330.0
)

// Expected is a card that lay on the table when it was last watched.
type Expected struct {
	Corners vision.Quad  // in that picture
	Face    *solver.Card // nil if it was unreadable
}

// Expect makes hidden stays of some cards for a new observer, until it finds their table again. Their IDs count from 1.
func (o *Observer) Expect(cards []Expected) {
	const longAgo = -time.Hour // before the first frame
	var quads []geom.Quad
	for _, card := range cards {
		if quad := geom.QuadOf(card.Corners); quad.Convex() {
			quads = append(quads, quad)
		}
	}
	toTable := geom.Scale(1, 1)
	if fit := plane.Fit(quads); fit != nil {
		toTable = upright(fit.ToPicture, fit.ToTable, quads).Inverse()
	}
	for _, card := range cards {
		o.lastID++
		s := &spot{inLayout: true, stale: true, explainedAt: longAgo, stay: observation.Stay{
			ID: o.lastID, Corners: toTable.Quad(geom.QuadOf(card.Corners)), InPlayLogOdds: 2 * surelyInPlay,
			From: longAgo, Hidden: true, Seen: longAgo,
		}}
		if card.Face != nil {
			s.readings.add(&detection{Card: vision.Card{Face: *card.Face}, readable: true}, &s.stay)
		}
		o.spots = append(o.spots, s)
	}
}

// locate corrects the pose by a read, makes a new view where the old one no longer serves, and reports whether the pose holds.
func (o *Observer) locate(frame raster.Image, detections []*detection) bool {
	var cards []geom.Quad
	sure := 0
	for _, d := range detections {
		if d.whole() && d.aside == "" {
			cards = append(cards, d.pixels)
		}
		if d.sure() && d.aside == "" {
			sure++
		}
	}
	expected := o.count((*spot).holdsCardInPlay)
	if o.pose.blurred && 2*sure <= expected {
		return false
	}
	toPicture, found := o.relocate(frame, detections)
	// A new view would take the arm that hides most cards for background, so that waits for a while.
	mostlyHidden := 2*sure < expected && o.view != nil && o.now-o.pose.heldAt < observation.LongGap
	switch {
	case mostlyHidden && (!found || toPicture != o.view.toPicture):
	case found && o.view != nil && o.view.frameSize == frame.Size():
		o.view.toPicture, o.pose.movedAt = toPicture, o.now
		if o.view.drift() < mostDrift*float64(o.view.width) {
			showing := o.align()
			o.view.stabilise()
			o.hold(showing)
			o.watchSpots()
			break
		}
		fallthrough
	case found:
		o.anchor(frame, cards, &toPicture)
	case o.pose.holds:
		betterPlane := o.pose.fitted < wellFitted && len(cards) >= max(1, 2*o.pose.fitted)
		drifted := o.view.drift() > mostDrift*float64(o.view.width)
		if (betterPlane || drifted) && (o.now-o.movedAt >= restTime || o.pose.fitted == 0) {
			o.anchor(frame, cards, new(o.view.toPicture))
		}
	case sure >= min(newTable, expected): // another table, or the same cards laid out anew
		for _, s := range o.spots {
			s.dropped = true
			if s.holdsCard() {
				o.end(s)
			}
		}
		o.pose.fitted = 0
		o.anchor(frame, cards, nil)
	}
	return o.pose.holds
}

// anchor makes a new view and background from a frame, and measures the table anew from some of its cards.
// The old pose says where the places of the table lie in this frame, if that is known.
func (o *Observer) anchor(frame raster.Image, cards []geom.Quad, old *geom.Homography) {
	const guessedWidth = 600.0 // of a picture with no cards, in millimetres; it serves to notice motion
	scale := float64(frame.LongSide()) / guessedWidth
	toPicture := geom.Shift(geom.Pt(float64(frame.Width), float64(frame.Height)).Mul(0.5)).Compose(geom.Scale(scale, scale))
	switch fit := plane.Fit(cards); {
	case old != nil && len(cards) > 0 && len(cards) < min(o.pose.fitted, wellFitted):
		toPicture = upright(*old, old.Inverse(), cards)
	case fit != nil:
		toPicture, o.pose.fitted = upright(fit.ToPicture, fit.ToTable, cards), len(cards)
	case old != nil:
		toPicture = *old
	}
	o.view = newView(frame.Size(), toPicture)
	o.view.take(frame)
	o.view.stabilise()
	o.foreground, o.spotAt = newForeground(len(o.view.colors)), make([]*spot, len(o.view.colors))
	o.arms.reset(o.view)
	o.findZone()
	if old != nil {
		o.frame.Remap = new(toPicture.Inverse().Compose(*old))
	}
	for _, s := range o.spots {
		if old != nil {
			s.moveTo(o.view, o.frame.Remap.Quad(s.stay.Corners))
		}
	}
	o.pose.anchoredAt, o.pose.blurred = o.now, false
	o.foreground.update(o.view, o.spotAt, o.now)
	o.findTouched()
	o.hold(o.matchSpots())
	o.watchSpots()
}

// upright returns the pose of a table whose origin is the middle of some cards, and whose axes follow the picture's there.
func upright(toPicture, toTable geom.Homography, cards []geom.Quad) geom.Homography {
	var middle geom.Point
	for _, card := range cards {
		middle = middle.Add(toTable.At(card.Centre()).Mul(1 / float64(len(cards))))
	}
	right, down := toTable.Steps(toPicture.At(middle))
	down = down.Mul(1 / down.Len())
	return toPicture.Compose(geom.Axes(middle, geom.Pt(down.Y, -down.X).Mul(math.Copysign(1, right.Cross(down))), down))
}

func (o *Observer) findZone() {
	v, toTable := o.view, o.view.toCoarse.Inverse()
	o.zone = o.zone[:0]
	for i, inSight := range v.inSight {
		at := toTable.At(geom.Pt(float64(i%v.width), float64(i/v.width)))
		if inSight && (o.pose.fitted < wellFitted || at.Len() < zoneRadius && o.arms.lens.point(at, 0)[2] > 0) {
			o.zone = append(o.zone, i)
		}
	}
}

// relocate finds the pose from the faces of a read, if more of them speak for a
// new pose than for the present one. It is RANSAC over pairs of matched cards.
func (o *Observer) relocate(frame raster.Image, detections []*detection) (toPicture geom.Homography, found bool) {
	const mostTried, agreement = 15, 15.0 // cards, and millimetres
	var known, seen []geom.Quad
	unmoved := 0
	for _, d := range detections {
		i := slices.IndexFunc(o.spots, func(s *spot) bool {
			return s.holdsCard() && s.stay.Readable && d.whole() && s.stay.Face() == d.Face && s.stay.GoneLogOdds < surelyGone && math.Abs(s.stay.Corners.Area()) > 0
		})
		if i < 0 {
			continue
		}
		known, seen = append(known, o.spots[i].stay.Corners), append(seen, d.pixels)
		if o.view != nil && o.view.frameSize == frame.Size() && o.view.toPicture.Inverse().At(d.pixels.Centre()).Sub(o.spots[i].stay.Corners.Centre()).Len() < agreement/2 {
			unmoved++
		}
	}
	fewest := max(1, min(fewestLandmarks, o.count((*spot).holdsCardInPlay)))
	if o.pose.holds {
		fewest = max(fewestLandmarks, unmoved+1)
	} else if unmoved >= fewest && unmoved == len(seen) {
		return o.view.toPicture, true
	} else {
		unmoved = 0
	}
	if len(seen)-unmoved < fewest {
		return toPicture, false
	}
	flat := plane.Fit(seen)
	var best []pair
	for _, mirror := range []geom.Homography{geom.Scale(1, 1), geom.Scale(-1, 1)} {
		for i := range min(len(seen), mostTried) {
			for j := range i + 1 {
				a := pair{mirror.At(known[i].Centre()), flat.ToTable.At(seen[i].Centre())}
				b := pair{mirror.At(known[j].Centre()), flat.ToTable.At(seen[j].Centre())}
				if i == j { // one card alone is taken to have turned the shorter way
					b = pair{mirror.At(known[i][0]), facing(flat.ToTable.Quad(seen[i]), known[i])[0]}
				}
				move := flat.ToPicture.Compose(similarity(a, b)).Compose(mirror)
				if corners := agreeing(move, known, seen, agreement); len(corners) > len(best) {
					best, toPicture = corners, move
				}
			}
		}
	}
	if cards := len(best) / 4; cards < fewest || 2*cards < len(seen) {
		return toPicture, false
	}
	correction, _ := fitMove(best)
	return toPicture.Compose(correction), true
}

// agreeing returns the corners of the cards that a pose puts within some millimetres of where they are known to lie.
func agreeing(toPicture geom.Homography, known, seen []geom.Quad, tolerance float64) (corners []pair) {
	toTable := toPicture.Inverse()
	for n, quad := range known {
		found := toTable.Quad(seen[n])
		if found.Area()*quad.Area() < 0 { // a mirror reverses the order of the corners
			found = geom.Quad{found[1], found[0], found[3], found[2]}
		}
		found = facing(found, quad)
		if displacement(found, quad) < tolerance {
			corners = append(corners, pair{quad[0], found[0]}, pair{quad[1], found[1]}, pair{quad[2], found[2]}, pair{quad[3], found[3]})
		}
	}
	return corners
}

// pair is where a point of the table was expected, and where it was found.
type pair struct{ from, to geom.Point }

// similarity returns the turn, zoom and shift that two pairs give. If they coincide it is not finite, and so fits no card.
func similarity(a, b pair) geom.Homography {
	number := func(p geom.Point) complex128 { return complex(p.X, p.Y) }
	turn := number(b.to.Sub(a.to)) / number(b.from.Sub(a.from))
	return geom.Axes(a.to, geom.Pt(real(turn), imag(turn)), geom.Pt(-imag(turn), real(turn))).Compose(geom.Shift(a.from.Mul(-1)))
}
