// Package render draws tables of SET cards, and says where each card is. It
// makes the training data, the test pictures and the README's picture. Whatever
// is random in it comes from a seed.
//
// Things lie on the table in millimetres; a card is about 88 by 56.
package render

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Scene is a table and the way it is photographed. Change its fields between
// calls of Draw to make a film.
type Scene struct {
	Width, Height int
	Seed          uint64 // of the sensor's noise
	Surface       Surface
	Clutter       []Thing // under the cards
	Deck          Deck
	Cards         []Placed // later ones lie on earlier ones
	Covers        []Thing  // over the cards: hands, shadows, glare
	Room          Room     // beyond the table
	View          View
	Camera        Camera
}

// Placed is a card on the table.
type Placed struct {
	Face  solver.Card
	At    geom.Point
	Angle float64 // radians clockwise; at 0 the long side runs left to right
	Sheen float64 // the share of its ink's contrast that gloss takes away
	Arch  float64 // the millimetres by which its middle seems to bow sideways
	Grown float64 // the share by which it seems larger than the others, as it does above the table
	Role  Role
}

// Role says whether a card is in play, or why it is not.
type Role int

// The roles. Only FaceDown changes how a card is drawn.
const (
	InPlay   Role = iota
	Piled         // it tops a pile
	Pictured      // it is printed on the box
	Held          // a hand holds it above the table
	Stray         // it was left lying apart
	FaceDown
)

// frame takes the card's millimetres to the table's.
func (p Placed) frame() geom.Homography {
	return geom.Pose(p.At, p.Angle).Compose(geom.Scale(1+p.Grown, 1+p.Grown))
}

// View is where the camera is.
type View struct {
	Target   geom.Point // the place on the table that the camera points at
	Offset   geom.Point // pixels from the middle of the picture to the target
	Scale    float64    // pixels a millimetre there
	Tilt     float64    // radians from straight down
	Turn     float64    // radians by which the table is turned before the camera
	Roll     float64    // radians by which the picture is turned
	Distance float64    // from the target, in lengths of the picture's long side
}

// Truth is what a picture shows of one card.
type Truth struct {
	Face     solver.Card
	Corners  geom.Quad    // clockwise, a long side first
	Visible  float64      // the share of the card that shows
	Spots    []geom.Point // where it shows, of TruthSpots places that are spread evenly over it
	Ink      float64      // the share of its symbols that shows
	Hidden   float64      // the largest hidden share of any place where a symbol could be
	Glare    float64      // the largest share of contrast that glare takes at any such place
	Bleached bool         // whether overexposure has left nothing of its symbols
}

// Veil is what hides the table at a place.
type Veil struct {
	Covered, Cluttered float64 // the shares that show Covers, and Clutter
	Glare              float64 // the mean share of contrast that glare takes
}

// Draw photographs the scene. The truth is in the order of s.Cards.
func (s Scene) Draw() (*image.RGBA, []Truth) {
	img, truth, _ := s.DrawVeiled()
	return img, truth
}

// DrawVeiled is Draw that also returns a function that says what hides the table at any place in the picture.
func (s Scene) DrawVeiled() (*image.RGBA, []Truth, func(geom.Quad) Veil) {
	view := s.Projection()
	c := newCanvas(s.Width, s.Height)
	s.Surface.paint(c, view)
	for _, thing := range s.Clutter {
		c.paintThing(thing, view, clutterOwner)
	}
	for i, card := range s.Cards {
		c.paintThing(s.Deck.print(card), view.Compose(card.frame()).Compose(geom.Pose(card.At, card.Angle).Inverse()), int16(i+1))
	}
	for _, thing := range s.Covers {
		c.paintThing(thing, view, coverOwner)
	}
	s.paintRoom(c)
	img, truth := s.Camera.shoot(c, newDice(s.Seed)), make([]Truth, len(s.Cards))
	for i, card := range s.Cards {
		frame := view.Compose(card.frame())
		truth[i] = s.Deck.survey(c, card.Face, frame, int16(i+1))
		if s.Camera.Push > 0 && card.Role != FaceDown && s.Deck.bleached(img, card.Face, frame) {
			truth[i] = Truth{Face: card.Face, Corners: truth[i].Corners, Hidden: 1, Bleached: true}
		}
	}
	return img, truth, c.veil
}

// Projection takes the table's millimetres to the picture's pixels.
func (s Scene) Projection() geom.Homography {
	v := s.View
	distance := v.Distance * float64(max(s.Width, s.Height))
	tilt := geom.Homography{1, 0, 0, 0, math.Cos(v.Tilt), 0, 0, -math.Sin(v.Tilt) / distance, 1}
	middle := geom.Pt(float64(s.Width)/2, float64(s.Height)/2).Add(v.Offset)
	return geom.Pose(middle, v.Roll).Compose(tilt).Compose(geom.Scale(v.Scale, v.Scale)).
		Compose(geom.Pose(geom.Point{}, v.Turn)).Compose(geom.Shift(v.Target.Mul(-1)))
}

// Fit sets the view's scale so that all cards show, with a margin that is a share of the picture.
func (s *Scene) Fit(margin float64) {
	w, h := float64(s.Width), float64(s.Height)
	room := geom.Shift(geom.Pt(w/2, h/2)).Quad(geom.Box(geom.Pt(w, h).Mul(0.5 - margin)))
	fits := func() bool {
		view := s.Projection()
		for _, card := range s.Cards {
			for _, p := range view.Compose(geom.Pose(card.At, card.Angle)).Quad(geom.Box(s.Deck.half)) {
				if !room.Contains(p) {
					return false
				}
			}
		}
		return true
	}
	for s.View.Scale = max(w, h) / 200; s.View.Scale > 0.05 && !fits(); {
		s.View.Scale *= 0.98
	}
}
