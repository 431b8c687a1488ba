package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// shade is the logarithm of blue, green and red at one spot, so that differences are ratios.
type shade [3]float64

// black is the levels that a shade adds to each channel, since the ratios of noise mean nothing.
const black = 24

// common is the share of the table, or of the paper, that must have a shade for it to be theirs.
const common = 0.12

// Spots at which shades are taken, in millimetres from a card's middle.
var (
	middleOfCard = lattice([]float64{-24, -8, 8, 24}, []float64{-14, 0, 14})
	marginOfCard = lattice([]float64{-12, 12}, []float64{-24, 24})
	roundCard    = append(lattice([]float64{-48, 48}, []float64{-31, 0, 31}), lattice([]float64{0}, []float64{-32, 32})...)
)

func lattice(xs, ys []float64) (spots []geom.Point) {
	for _, x := range xs {
		for _, y := range ys {
			spots = append(spots, geom.Pt(x, y))
		}
	}
	return spots
}

// shades samples those of a card's spots that lie in the picture.
func (r *reconciler) shades(card geom.Quad, spots []geom.Point) (shades []shade) {
	const finest = 1 // pixels a millimetre; more would only show grain
	level := 0
	for level+1 < r.Picture.Levels() && r.Picture.Detail(card, level) > finest {
		level++
	}
	m, toLevel := r.Picture.Level(level), r.Picture.To(level).Compose(straighten.Frame(card))
	for _, spot := range spots {
		at := toLevel.At(spot)
		if at.X >= 0 && at.Y >= 0 && at.X < float64(m.Width) && at.Y < float64(m.Height) {
			var s shade
			for c := range s {
				s[c] = math.Log(black + float64(m.Pixel(int(at.X), int(at.Y))[c]))
			}
			shades = append(shades, s)
		}
	}
	return shades
}

// tooDark reports whether a card's paper has so few levels that its color is mostly noise, however sure the model is.
func (r *reconciler) tooDark(card geom.Quad) bool {
	const dimmest = 12 // of 255
	return !slices.ContainsFunc(r.shades(card, marginOfCard), func(s shade) bool { return s.brightness() > math.Log(black+dimmest) })
}

func (s shade) brightness() float64 { return (s[0] + s[1] + s[2]) / 3 }

// shareOf returns the share of others that look like s, in somewhat more or less light.
func (s shade) shareOf(others []shade) float64 {
	const sameLight, sameTint = 0.35, 0.09
	alike := 0.0
	for _, o := range others {
		light := s.brightness() - o.brightness()
		if tint := max(math.Abs(s[0]-o[0]-light), math.Abs(s[1]-o[1]-light), math.Abs(s[2]-o[2]-light)); math.Abs(light) < sameLight && tint < sameTint {
			alike++
		}
	}
	return alike / float64(max(1, len(others)))
}

// outshines reports whether s is brighter than most of the others.
func (s shade) outshines(others []shade) bool {
	dimmer := 0
	for _, o := range others {
		if o.brightness() < s.brightness() {
			dimmer++
		}
	}
	return dimmer > len(others)*3/4
}

// inkOn reports whether s is a paper darkened by red, green or purple, and not by a grey, a blue, or the orange of wood and skin.
func (s shade) inkOn(paper shade) bool {
	const vivid = 0.14 // between two channels
	blue, green, red := s[0]-paper[0], s[1]-paper[1], s[2]-paper[2]
	isRed := red-green > vivid && red > green/3 && green-blue < (red-green)/2
	isGreen := green-red > vivid && green >= blue
	isPurple := blue-green > vivid && red > green
	return s.brightness() < paper.brightness()-vivid/2 && (isRed || isGreen || isPurple)
}
