package render

import (
	"image"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// spotsASide is how finely a rectangle is sampled for what shows of it.
const spotsASide = 8

// TruthSpots is how many places of a card are sampled.
const TruthSpots = spotsASide * spotsASide

func share(spots []geom.Point) float64 { return float64(len(spots)) / TruthSpots }

// whiteout is the share of contrast under glare past which ink counts as hidden.
const whiteout = 0.88

// survey measures how much of a painted card still shows.
func (deck Deck) survey(c *canvas, face solver.Card, frame geom.Homography, owner int16) Truth {
	t := Truth{Face: face, Corners: frame.Quad(geom.Box(deck.half))}
	t.Spots, _ = c.showing(frame, deck.half, owner)
	t.Visible = share(t.Spots)
	for i, at := range append(deck.places(face.Count), deck.places(solver.Three)...) {
		shown, glare := c.showing(frame.Compose(geom.Shift(at)), deck.symbol.Mul(0.9), owner)
		t.Hidden, t.Glare = max(t.Hidden, 1-share(shown)), max(t.Glare, glare)
		if n := face.Count.Number(); i < n {
			t.Ink += share(shown) / float64(n)
		}
	}
	return t
}

func (c *canvas) veil(place geom.Quad) Veil {
	half := geom.Pt(1, 1)
	frame := geom.Between(geom.Box(half), place)
	covered, glare := c.showing(frame, half, coverOwner)
	cluttered, _ := c.showing(frame, half, clutterOwner)
	return Veil{share(covered), share(cluttered), glare}
}

// bleached reports whether a finished picture has nothing but white where a card's symbols are.
func (deck Deck) bleached(img *image.RGBA, face solver.Card, frame geom.Homography) bool {
	const n, white, leastInked = 24, 235, 0.04
	inked, places := 0.0, deck.places(face.Count)
	for _, at := range places {
		for k := range n * n {
			p := frame.At(at.Add(spot(k, n, deck.symbol)))
			if c := img.RGBAAt(int(p.X), int(p.Y)); min(c.R, c.G, c.B) < white {
				inked++
			}
		}
	}
	return inked < leastInked*float64(n*n*len(places))
}

// spot returns the kth of n x n that fill a rectangle round the origin.
func spot(k, n int, half geom.Point) geom.Point {
	return geom.Pt(half.X*(float64(2*(k%n)+1)/float64(n)-1), half.Y*(float64(2*(k/n)+1)/float64(n)-1))
}

// showing samples a rectangle for the spots at which its owner shows, and for its mean glare.
func (c *canvas) showing(frame geom.Homography, half geom.Point, owner int16) (shown []geom.Point, glare float64) {
	for k := range TruthSpots {
		p := frame.At(spot(k, spotsASide, half))
		if !(p.X >= 0 && p.Y >= 0 && p.X < float64(c.width) && p.Y < float64(c.height)) {
			continue
		}
		i := int(p.Y)*c.width + int(p.X)
		if c.owner[i] == owner && c.glare[i] < whiteout {
			shown = append(shown, p)
		}
		glare += float64(c.glare[i]) / TruthSpots
	}
	return shown, glare
}
