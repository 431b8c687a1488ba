package observe

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/raster"
)

const (
	// searchCells is how far a template is looked for when the camera has moved.
	searchCells = 3
	// leastSharpness is the contrast of the cards' symbols, against what they had, below which a frame is blurred.
	leastSharpness = 0.55
)

// pose says how well the camera's pose, which the view holds, is known.
type pose struct {
	holds   bool // for the newest frame
	blurred bool
	fitted  int   // the cards that the table's plane was fitted to
	showing int   // the cards that showed when it last held
	gain    color // the exposure, when cards last showed

	anchoredAt, heldAt, movedAt time.Duration
}

// landmark reports whether a spot's card can tell where the camera is.
func (s *spot) landmark() bool { return s.holdsCardInPlay() && s.template != nil }

func (o *Observer) count(test func(*spot) bool) (n int) {
	for _, s := range o.spots {
		if test(s) {
			n++
		}
	}
	return n
}

// follow keeps the pose on the cards, and reports whether it holds. If not, the frame is no evidence.
func (o *Observer) follow(frame raster.Image) bool {
	if o.view != nil && o.view.frameSize == frame.Size() {
		o.view.take(frame)
		showing := o.align()
		o.view.stabilise()
		o.pose.blurred = o.isBlurred(showing)
		if !o.pose.blurred && o.recognises(showing) {
			o.hold(showing)
			return true
		}
	}
	o.pose.holds = false
	for _, s := range o.spots {
		s.explained, s.bare, s.dropped = false, false, s.tentative()
		if s.holdsCard() {
			o.hide(s)
		}
	}
	return false
}

func (o *Observer) hold(showing int) {
	o.pose.holds, o.pose.heldAt, o.pose.showing = true, o.now, showing
	if showing > 0 {
		o.pose.gain = o.foreground.light.gain
	}
}

// align corrects the pose by template matching, and returns how many cards then show.
func (o *Observer) align() (showing int) {
	const rounds, negligible, noticeable = 3, 0.4, 2.0 // millimetres
	showing = o.settleOnAnchor()
	for round := range rounds {
		margin := 1
		if round == 0 && 2*showing <= o.pose.showing {
			margin += searchCells
		} else if fitting := o.count(func(s *spot) bool { return s.landmark() && s.match.value() >= identical }); 3*fitting > 2*showing {
			break
		}
		// A camera that shakes shifts its whole picture, so the move is fitted there, in millimetres at the middle of the cards.
		zoom := o.view.toPicture.Zoom(geom.Point{})
		toScaled := geom.Scale(1/zoom, 1/zoom).Compose(o.view.toPicture)
		var pairs []pair
		for _, s := range o.spots {
			if !s.landmark() {
				continue
			}
			o.patch.sample(o.view, s.stay.Corners, margin)
			if shift, found := o.patch.find(s.template); found {
				pairs = append(pairs, pair{toScaled.At(s.stay.Corners.Centre()), toScaled.At(cardAxes(s.stay.Corners).At(shift))})
			}
		}
		move, furthest := fitMove(pairs)
		if furthest < negligible || len(pairs) < min(2, o.count((*spot).landmark)) { // one card may have been pushed
			break
		}
		o.view.toPicture = geom.Scale(zoom, zoom).Compose(move).Compose(toScaled)
		showing = o.matchSpots()
		if furthest > noticeable {
			o.pose.movedAt = o.now
		}
	}
	return showing
}

// settleOnAnchor puts the camera back where it stood if the cards fit there about as well, so that a jolt leaves no drift.
func (o *Observer) settleOnAnchor() (showing int) {
	const near, slack = 4, 0.004 // coarse pixels, and likeness
	v, pose := o.view, o.view.toPicture
	if pose == v.anchored || v.drift() > near {
		return o.matchSpots()
	}
	v.toPicture = v.anchored
	showingThere := o.matchSpots()
	fitThere := o.meanLikeness()
	v.toPicture = pose
	showing = o.matchSpots()
	if showingThere < showing || fitThere < o.meanLikeness()-slack {
		return showing
	}
	v.toPicture = v.anchored
	return o.matchSpots()
}

func (o *Observer) meanLikeness() float64 {
	sum, n := 0.0, 0.0
	for _, s := range o.spots {
		if s.landmark() && s.match.value() >= sameFace {
			sum, n = sum+s.match.value(), n+1
		}
	}
	return sum / max(n, 1)
}

// isBlurred reports whether the frame shows the same scene with much less detail.
func (o *Observer) isBlurred(showing int) bool {
	const sameScene = 0.3 // the least correlation of the grain
	var contrasts []float64
	for _, s := range o.spots {
		if s.landmark() && s.match.value() >= sameFace {
			contrasts = append(contrasts, s.match.contrast())
		}
	}
	if showing > 0 {
		return median(contrasts) < leastSharpness
	}
	grain := o.foreground.grain(o.view, func(int) bool { return false })
	paper := o.count(func(s *spot) bool { return s.landmark() && o.keepsItsColor(s) })
	return grain.value() > sameScene && grain.contrast() < 2*leastSharpness && 2*paper > o.count((*spot).landmark)
}

// keepsItsColor reports whether a card's place is on average as it was, however blurred.
func (o *Observer) keepsItsColor(s *spot) bool {
	sum := 0
	for _, i := range s.face {
		sum += int(o.view.colors[i][brightness] - o.foreground.background[i][brightness] - o.pose.gain[brightness])
	}
	return max(sum, -sum) < thingContrast*len(s.face)
}

// recognises reports whether the frame shows the table where the pose expects it.
func (o *Observer) recognises(showing int) bool {
	const (
		sameGrain  = 0.55 // the correlation of the table's own texture
		lastCards  = 6
		steadyTime = time.Second
		mostGain   = logUnit * 2 / 5
		mostTint   = logUnit / 7
	)
	cards := o.count((*spot).landmark)
	if showing >= min(2, cards) || o.foreground.grain(o.view, o.onCard).value() > sameGrain {
		return o.pose.fitted > 0 || !slices.ContainsFunc(o.spots, (*spot).holdsCard)
	}
	// Anything plain before the lens could pass for a plain table whose cards are gone.
	// Only the last few go at once, and that leaves the camera and its exposure alone.
	o.foreground.subtract(o.view)
	gain := o.foreground.light.gain.minus(o.pose.gain)
	return o.pose.holds && cards <= lastCards && o.now-o.pose.movedAt > steadyTime &&
		gain.within(color{mostGain, mostTint, mostTint})
}

// blindness says why the table cannot be followed, if it cannot.
func (o *Observer) blindness(frame raster.Image) observation.Blindness {
	const darkest, sampling = 30, 1009 // the mean level of a dark frame; a prime
	switch {
	case o.pose.holds && min(o.intervals[0], o.intervals[1]) >= observation.LongGap:
		return observation.Sparse
	case o.pose.holds:
		return ""
	}
	sum, samples := 0, 0
	for i := 0; i < len(frame.Pix); i += sampling {
		sum, samples = sum+int(frame.Pix[i]), samples+1
	}
	switch {
	case sum < darkest*samples:
		return observation.Dark
	case o.pose.blurred:
		return observation.Blurred
	}
	return observation.OutOfView
}
