package observe

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/observation"
)

// The evidence that a card has left, as log odds. Frames share their faults, so each kind of sight has a limit.
const (
	// partlyBareLimit is for a place that looks bare in part, or under an arm, which may have the table's color.
	partlyBareLimit = 1.5
	// blankLimit holds at first for a blank place beside something that is no arm, such as the next gap.
	blankLimit = 4.0
	// seemsGone is the evidence from which the next card in the place begins another stay, even if it reads alike.
	seemsGone = 6.0
	// besideHandLimit is for a bare place beside a hand.
	besideHandLimit = 9.0
	// surelyGone is the limit for a bare place that nothing touches, one that stays blank, or one that holds another card.
	surelyGone = 16.0
	// secondThoughts is how long a card that seems gone may still show again just as it lay, and so never have left.
	secondThoughts = time.Second
)

// weighAbsence adds what a frame says about a card that does not show.
func (o *Observer) weighAbsence(s *spot) {
	const partlyBare, mostlyBare = 0.35, 0.55 // a knot or a streak may lie under a card
	blankAndAlone := !s.bare && o.isBlank(s) && o.isLeftAlone(s)
	switch {
	case blankAndAlone && s.stay.GoneLogOdds >= blankLimit && o.now-s.stay.Gone >= secondThoughts:
		o.addAbsence(s, surelyGone)
	case !s.bare && !s.touched && (o.isBlank(s) || s.bareShare >= mostlyBare && !o.showsPaper(s)):
		o.addAbsence(s, besideHandLimit)
	case blankAndAlone:
		o.addAbsence(s, blankLimit)
	case !s.bare:
		if s.bareShare >= partlyBare && !o.showsPaper(s) {
			o.addAbsence(s, partlyBareLimit)
		}
	case share(s.face, o.arms.covered) > changedShare || share(s.ring, o.foreground.mask) >= besideHand || o.showsPaper(s):
		o.addAbsence(s, partlyBareLimit)
	case s.touched:
		o.addAbsence(s, besideHandLimit)
	default:
		o.addAbsence(s, surelyGone)
		if s.stay.GoneLogOdds >= surelyGone && o.now-s.stay.Gone >= secondThoughts {
			o.vacate(s)
		}
	}
}

// addAbsence brings the evidence to a limit in two or three frames, or in one if frames are sparse.
func (o *Observer) addAbsence(s *spot, limit float64) {
	stay, step := &s.stay, limit/2
	if limit == besideHandLimit {
		step = limit / 3
	}
	if o.intervals[0] >= observation.LongGap {
		step = limit
	}
	if stay.GoneLogOdds <= partlyBareLimit && (stay.GoneLogOdds == 0 || limit > partlyBareLimit) {
		stay.Gone = o.now
	}
	stay.GoneLogOdds = max(stay.GoneLogOdds, min(stay.GoneLogOdds+step, limit))
}

// end closes a stay whose card has surely left.
func (o *Observer) end(s *spot) {
	if !s.stay.Hidden { // it was swapped for its like
		s.stay.Hidden, s.stay.Seen = true, s.verifiedAt
	}
	o.addAbsence(s, surelyGone)
	s.stay.GoneLogOdds, s.stay.Ended, s.stay.OutOfFrame = surelyGone, true, false
}

// vacate ends a stay whose place shows the table. Only the layout's spots are watched without a card.
func (o *Observer) vacate(s *spot) {
	if !s.stay.Ended {
		o.end(s)
	}
	o.learn(s)
	o.foreground.learn(slices.DeleteFunc(slices.Clone(s.footprint), o.onShowingCard)...)
	s.bare, s.bareAt, s.dropped = true, o.now, !s.inLayout
}

// showsNoNewCard reports whether a vacant spot is as it was. On a white table a card may show by its symbols alone.
func (o *Observer) showsNoNewCard(s *spot) bool {
	const busier, noise = 1.6, 50
	return s.template != nil && share(s.face, o.foreground.mask) <= changedShare &&
		s.match.bb <= busier*busier*s.match.aa+noise*noise*float32(len(s.template))
}

// looksBare reports whether a card's symbols are gone, and its place has the colors of the table nearby.
func (o *Observer) looksBare(s *spot) bool {
	const (
		fitting = 0.85 // the share of the place that must have those colors
		faded   = 0.6  // the contrast that is left once the symbols are gone
	)
	low, high := o.tableNear(s)
	o.patch.sample(o.view, s.stay.Corners, 0)
	s.bareShare = o.patch.shareWhere(func(c color) bool {
		return c[0] > low[0] && c[0] < high[0] && c[1] > low[1] && c[1] < high[1] && c[2] > low[2] && c[2] < high[2]
	})
	// On a white table the paper has those colors too.
	white := o.paper[brightness]+o.foreground.light.gain[brightness] < high[brightness]+3*thingContrast
	s.table = high
	if white && share(s.face, o.foreground.mask) < fitting && s.match.contrast() > faded {
		s.bareShare = 0
	}
	return s.bareShare >= fitting
}

// isBlank reports whether a card's place has changed, and has no symbols. That tells where the table's color is unknown.
func (o *Observer) isBlank(s *spot) bool {
	const faded, mostly = 0.35, 0.5
	return s.template != nil && !s.stay.OutOfFrame && s.match.contrast() < faded && share(s.face, o.foreground.mask) > mostly
}

// isLeftAlone reports whether no arm is at a spot, nothing moves there, and little lies round it.
func (o *Observer) isLeftAlone(s *spot) bool {
	const little = 0.35
	f := o.foreground
	return share(s.footprint, o.arms.covered) == 0 && share(s.ring, o.arms.covered) == 0 && share(s.face, f.moving) <= changedShare && share(s.ring, f.mask) < little
}

// showsPaper reports whether a sliver of a card's place is more like its paper than the table.
func (o *Observer) showsPaper(s *spot) bool {
	const sliver = 0.03
	f, table, paperLike := o.foreground, s.table, 0.0
	for _, i := range s.face {
		paper := o.view.colors[i][brightness] - f.residual[i][brightness]
		if !o.onShowingCard(i) && paper > table[brightness]+thingContrast && o.view.colors[i][brightness] > (paper+table[brightness])/2 {
			paperLike++
		}
	}
	return paperLike > sliver*float64(len(s.face))
}

// tableNear returns the range of the table's colors round a spot: a margin and three median
// deviations either side of the median. That is limited, or at the edge of a mat an arm would pass for the table.
func (o *Observer) tableNear(s *spot) (low, high color) {
	const fewest, furthest = 50, 50 // pixels, and pixels away
	var table []int
	for reach := 2 * ringMargin; len(table) < fewest; reach *= 2 { // cards that touch leave no table between them
		if reach > furthest {
			return low, high
		}
		table = slices.DeleteFunc(o.view.pixels(s.stay.Corners, edgeMargin, reach), func(i int) bool {
			return !o.view.inSight[i] || o.onCard(i) || o.foreground.mask[i]
		})
	}
	margin, widest := color{30, 13, 13}, color{90, 28, 28}
	levels := make([]int16, len(table))
	for part := range low {
		for n, i := range table {
			levels[n] = o.view.colors[i][part]
		}
		middle := median(levels)
		for n, level := range levels {
			levels[n] = max(level-middle, middle-level)
		}
		half := min(margin[part]+3*median(levels), widest[part])
		low[part], high[part] = middle-half, middle+half
	}
	return low, high
}
