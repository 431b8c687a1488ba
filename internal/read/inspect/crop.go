package inspect

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

// slack is the millimetres by which a mask exceeds its card, whose corners are not exact.
const slack = 1.5

// maskColor is brighter than paper in blue and red alone, which nothing on a table is.
var maskColor = []byte{straighten.PaperLevel + 35, straighten.PaperLevel - 5, straighten.PaperLevel + 35}

// Crop cuts a place with its surroundings, in the light of the paper of a card,
// which may be the place itself. The other cards that have been read are masked
// out, so that whatever still shows of a card is unexplained.
func Crop(p *straighten.Pyramid, place, card geom.Quad, read []geom.Quad) straighten.Crop {
	w := straighten.Around
	pixels := p.Cut(place, w).Pix
	lit := pixels
	if card != place {
		lit = p.Cut(card, w).Pix
	}
	crop := straighten.BalanceBy(pixels, w.Paper(lit))

	toCrop := geom.Shift(geom.Pt(float64(w.Width)/2, float64(w.Height)/2)).Compose(geom.Scale(w.Scale, w.Scale))
	fromPicture, own := toCrop.Compose(straighten.Frame(place).Inverse()), toCrop.Quad(straighten.Card)
	for _, other := range read {
		mask := fromPicture.Compose(straighten.Frame(other)).Quad(geom.Box(deck.HalfCard.Add(geom.Pt(slack, slack))))
		if !mask.Convex() {
			continue
		}
		low, high := mask.Bounds()
		for y := max(0, math.Floor(low.Y)); y < min(float64(w.Height), high.Y); y++ {
			for x := max(0, math.Floor(low.X)); x < min(float64(w.Width), high.X); x++ {
				if at := geom.Pt(x+0.5, y+0.5); mask.Contains(at) && (card != place || !own.Contains(at)) {
					copy(crop[3*(int(y)*w.Width+int(x)):], maskColor)
				}
			}
		}
	}
	return crop
}

// Nearest returns the one of some cards that lies nearest a place, and so in much the same light.
func Nearest(place geom.Quad, cards []geom.Quad) geom.Quad {
	at := place.Centre()
	return slices.MinFunc(cards, func(a, b geom.Quad) int { return cmp.Compare(a.Centre().Sub(at).Len(), b.Centre().Sub(at).Len()) })
}
