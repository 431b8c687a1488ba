package track

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// Lengths are in millimetres.
const (
	// patchSide is the side of the patches in which the table is compared, and their pitch.
	patchSide = 6.0
	// patchPlay is how far a patch may have slipped since it was remembered.
	patchPlay = 2.0
	// cardClearance is how far a patch keeps from any card, and so from its shadow.
	cardClearance = 5.0
	// crossingPatches is how many changed patches show that something reaches
	// over to a card. Two fingers change more, and a crumb fewer.
	crossingPatches = 5
	// tableShare is the share of a bare place that has the table's colors.
	tableShare = 0.85
)

// ringOffsets are the distances of the rings of patches from a card's edge.
var ringOffsets = [...]float64{6, 14}

// tolerance is how far a patch's color may move, as a share of itself.
type tolerance struct{ darker, brighter, tint float32 }

var (
	// sameLight allows for what the frame's exposure leaves unexplained.
	sameLight = tolerance{darker: 0.12, brighter: 0.13, tint: 0.07}
	// anyShadow allows for a player's shadow that comes or goes, and so also for an arm of the table's hue.
	anyShadow = tolerance{darker: 0.55, brighter: 0.9, tint: 0.1}
)

// patch is a bit of table, and the range of colors within patchPlay of it.
type patch struct {
	at        geom.Point
	low, high color
}

// fits reports whether a color is the patch's.
func (p patch) fits(c, gain color, within tolerance) bool {
	const noise = 4 // levels of 255
	// Each channel allows a range of brightness, and the three ranges must meet.
	least, most := 1-within.darker, 1+within.brighter
	for channel, level := range c {
		least = max(least, (level-noise)/(p.high[channel]*gain[channel]+1)*(1-within.tint/2))
		most = min(most, (level+noise)/(p.low[channel]*gain[channel]+1)*(1+within.tint/2))
	}
	return least <= most
}

// surround is the table round a card. Whatever covers a card is held from
// outside and must cross it, while a card that was taken leaves it as it was.
// That holds for a hand of any color or shape.
type surround struct {
	patches []patch
	side    float64 // of a patch, in pixels
	light   light
}

// surround remembers the table round a place, except where other cards lie.
func (p picture) surround(at place, cards []place) surround {
	s := surround{side: patchSide * at.zoom(), light: p.light}
	play := patchPlay * at.zoom()
	cards = neighbours(at, cards)
	for _, offset := range ringOffsets {
		ring := geom.Box(halfCard.Add(geom.Pt(offset, offset)))
		for i, corner := range ring {
			edge := ring[(i+1)%4].Sub(corner)
			for step, steps := 0.0, math.Round(edge.Len()/patchSide); step < steps; step++ {
				point := at.toPixels.At(corner.Add(edge.Mul(step / steps)))
				if p.contains(point) && !onCard(point, cards) {
					s.patches = append(s.patches, p.patch(point, s.side, play))
				}
			}
		}
	}
	return s
}

func (p picture) patch(at geom.Point, side, play float64) patch {
	middle := p.mean(at, side)
	out := patch{at, middle, middle}
	for _, slip := range geom.Box(geom.Pt(play, play)) {
		for channel, level := range p.mean(at.Add(slip), side) {
			out.low[channel], out.high[channel] = min(out.low[channel], level), max(out.high[channel], level)
		}
	}
	return out
}

// neighbours returns the cards near enough to a place to lie on its rings.
func neighbours(at place, cards []place) []place {
	return slices.DeleteFunc(slices.Clone(cards), func(other place) bool { return !adjoins(at, other) })
}

func adjoins(a, b place) bool { return a.gap(b) < ringOffsets[len(ringOffsets)-1]+cardClearance }

func onCard(point geom.Point, cards []place) bool {
	return slices.ContainsFunc(cards, func(card place) bool { return card.distance(point) < cardClearance })
}

// clear reports whether nothing but cards has come to lie on the surround.
func (s surround) clear(p picture, cards []place, within tolerance) bool {
	if s.light == nil {
		return false
	}
	gain, changed := p.light.gainFrom(s.light), 0
	for _, patch := range s.patches {
		if p.contains(patch.at) && !patch.fits(p.mean(patch.at, s.side), gain, within) && !onCard(patch.at, cards) {
			changed++
		}
	}
	return changed < crossingPatches
}

func (s *surround) follow(camera geom.Homography) {
	s.side *= camera.Zoom(geom.Point{})
	for i := range s.patches {
		s.patches[i].at = camera.At(s.patches[i].at)
	}
}

// palette is the colors of the table between and round the cards, where they
// have stayed the same: a hand that lay there and moved on is no part of it.
type palette []patch

func (p picture) palette(cards []*card) (colors palette) {
	for _, c := range cards {
		if s := c.surround[0]; s.light != nil {
			gain := p.light.gainFrom(s.light)
			for _, known := range s.patches {
				if now := p.mean(known.at, s.side); known.fits(now, gain, sameLight) {
					colors = append(colors, patch{low: now, high: now})
				}
			}
		}
	}
	return colors
}

// has reports whether a color is usual for the table, and not just that of something once seen on it.
func (colors palette) has(c color) bool {
	const rarest = 50 // one patch in so many
	missing := 1 + len(colors)/rarest
	for _, known := range colors {
		if known.fits(c, color{1, 1, 1}, sameLight) {
			if missing--; missing == 0 {
				return true
			}
		}
	}
	return false
}

// looksBare reports whether a place has the table's colors, where no other card lies on it.
func (p picture) looksBare(at place, colors palette, cards []place) bool {
	const columns, rows, pitch = 9, 5, 8
	fitting, all := 0.0, 0.0
	for i := range columns * rows {
		point := at.toPixels.At(geom.Pt(float64(i%columns-columns/2), float64(i/columns-rows/2)).Mul(pitch))
		if onCard(point, cards) {
			continue
		}
		c := p.mean(point, patchSide*at.zoom())
		if all++; colors.has(c) {
			fitting++
		}
	}
	return fitting >= tableShare*all
}
