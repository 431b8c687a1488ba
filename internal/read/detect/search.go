// Package detect keeps what the search of one picture has found so far, and
// decides from that where to look next and in how much detail. Each card that
// is identified spares the looks at its other contours, and tells where its
// neighbours would lie.
//
// A guess becomes Located when the locator has moved it onto something, and a Detection when the classifier
// has read that. A detection is Found once it is accepted as a whole card, and Identified once its face is too.
package detect

import (
	"slices"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/plane"
	"github.com/setcv/setcv/internal/read/straighten"
)

// These bound the work on a picture that is full of card-like things. A deck has 81 cards, and a carpet some thousand specks.
const mostDetections, mostCandidates = 250, 4000

// Offsets from a card's middle, with 1 for its edge.
const (
	symbolsReach = 0.85 // a contour within this of an identified card is part of it
	samePlace    = 0.45 // two cards with middles this close are one
)

// Search is the state of the reading of one picture.
type Search struct {
	Picture    *picture.Picture
	Candidates []find.Candidate
	Detections []*Detection
	Gaps       []*Gap       // free places beside the identified cards
	Slivers    []geom.Quad  // cards that would explain paper at the picture's edge, too little of it for the models
	Plane      *plane.Plane // nil until a card is found

	locator    *locate.Locator
	classifier *classify.Classifier
	gaveUp     bool // on a level with too many contours
}

// NewSearch begins with the known cards, which are not read again.
func NewSearch(p *picture.Picture, locator *locate.Locator, classifier *classify.Classifier, known []*Known) *Search {
	s := &Search{Picture: p, locator: locator, classifier: classifier}
	for _, card := range known {
		if card.Corners.Convex() {
			s.Detections = append(s.Detections, card.detection())
		}
	}
	s.fitPlane()
	return s
}

// Run searches a small copy of the picture first, and larger ones only while they have something to add.
func (s *Search) Run(timer *Timer) error {
	timer.Begin(Decode)
	pass, err := s.FirstPass()
	for pass != nil {
		timer.Begin(Find)
		candidates := s.Find(*pass)

		for guess := range s.Guesses(candidates) {
			timer.Begin(Locate)
			if at, ok := s.Locate(guess); ok {
				timer.Begin(Classify)
				s.Classify(at)
			}
		}

		timer.Begin(Decode)
		pass, err = s.NextPass(*pass, candidates)
	}
	if err != nil {
		return err
	}
	unclear, err := s.Sharpen()
	if err != nil {
		return err
	}
	timer.Begin(Classify)
	s.Reclassify(unclear)
	// Cards that were read only now tell of the plane and the gaps too.
	s.fitPlane()
	s.noteGaps()
	return nil
}

// Find returns the candidates of a pass, best first.
func (s *Search) Find(pass Pass) []find.Candidate {
	search := find.Search
	if pass.finer {
		search = find.SearchFiner
	}
	found := search(s.Picture.Pyramid, pass.level, mostCandidates)
	s.Candidates = append(s.Candidates, found...)
	return found
}

// Located is where the locator has settled, and its probability of a card there.
type Located struct {
	Corners geom.Quad
	Card    float64
}

// Locate moves a guess onto the card near it. It fails if there is none, or that card has been read.
func (s *Search) Locate(guess geom.Quad) (at Located, ok bool) {
	if len(s.Detections) >= mostDetections || !guess.Convex() {
		return at, false
	}
	at.Corners, at.Card = s.locator.Settle(s.Picture.Pyramid, guess, func(p geom.Point) bool { return s.taken(p, samePlace) })
	return at, at.Card > 0 && !s.alreadyRead(at.Corners)
}

// CutShort reports whether the picture was too busy to be searched in full.
func (s *Search) CutShort() bool { return s.gaveUp || len(s.Detections) >= mostDetections }

func (s *Search) fitPlane() {
	var cards []geom.Quad
	for _, d := range s.Detections {
		if d.Found() {
			cards = append(cards, d.Corners)
		}
	}
	s.Plane = plane.Fit(cards)
}

// taken reports whether p lies within an offset of an identified card's middle. Any other may be badly framed, so it blocks nothing.
func (s *Search) taken(p geom.Point, offset float64) bool {
	return slices.ContainsFunc(s.Detections, func(d *Detection) bool { return d.Identified() && d.Offset(p) < offset })
}

// alreadyRead reports whether the classifier has seen nearly this very crop.
func (s *Search) alreadyRead(corners geom.Quad) bool {
	const alike = 6 // millimetres at each corner
	return slices.ContainsFunc(s.Detections, func(d *Detection) bool {
		seen := d.toCard.Quad(corners)
		if seen[0].X > 0 {
			seen = seen.Rolled(2)
		}
		for i, corner := range seen {
			if !(corner.Sub(straighten.Card[i]).Len() < alike) {
				return false
			}
		}
		return true
	})
}
