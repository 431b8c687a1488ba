package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

const (
	// tinyDetail, in pixels a millimetre, is where size becomes the likeliest cause of a doubt.
	tinyDetail = 0.6
	// wholeInFrame is the share of a card's symbols below which the frame becomes that.
	wholeInFrame = 0.95
	// Paper with fewer levels of 255 than the first has no color but noise, and with more than the second it is clipped.
	darkPaper, clippedPaper = 12, 250
)

// nameFaces assigns distinct faces to the cards in play. One that is out of play is read alone: it may be a picture on the box.
func (r *reconciler) nameFaces(colorless bool) {
	var inPlay []*site
	var odds []deck.Prob
	r.compareInks()
	for _, s := range r.where(func(s *site) bool { return s.read != nil }) {
		s.Prob = s.read.Prob
		if s.Known == nil && (colorless || slices.Max(s.read.Paper[:]) < darkPaper) {
			s.Prob[solver.FeatureColor] = [3]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
		}
		if s.Aside != None {
			r.name(s, deck.Assign([]deck.Prob{s.Prob})[0])
		} else {
			inPlay, odds = append(inPlay, s), append(odds, s.Prob)
		}
	}
	for i, belief := range deck.Assign(odds) {
		r.name(inPlay[i], belief)
	}
}

// name gives a card its face, and if that is not sure, the reason and the alternatives.
func (r *reconciler) name(s *site, belief deck.Belief) {
	faces := belief.Faces()
	s.Faces, s.Confidence = faces[:1], s.read.Whole()*belief.Of(faces[0])
	if s.Confidence >= deck.Sure {
		return
	}
	s.Faces, s.Doubt = faces, r.cause(s.read)
	if alone := deck.Assign([]deck.Prob{s.Prob})[0]; s.read.Whole()*slices.Max(alone[:]) >= deck.Sure {
		s.Doubt = Duplicate
	}
	if !s.read.Solid() { // a symbol may not show
		for recounted := range solver.Three + 1 {
			face := faces[0]
			if face.Count = recounted; !slices.Contains(s.Faces, face) {
				s.Faces = append(s.Faces, face)
			}
		}
	}
}

// cause names what most likely keeps a place from being read.
func (r *reconciler) cause(d *detect.Detection) Reason {
	switch {
	case r.Picture.Shown(d.Corners, straighten.HalfSymbols) < wholeInFrame, !d.Solid() && r.Picture.Shown(d.Corners, deck.HalfCard) < wholeInFrame:
		return CutOff
	case d.Glare > likely:
		return Glare
	case d.Hidden*d.Hidden > 1-deck.Sure:
		return Covered
	case slices.Min(d.Paper[:]) > clippedPaper:
		return WashedOut
	case r.Picture.Detail(d.Corners, 0) < tinyDetail:
		return TooSmall
	}
	return Unclear
}

// edition is put to a vote, in which diamonds and rectangles count most, since they differ most.
func (r *reconciler) edition() solver.Edition {
	const otherShapes = 0.1
	vote, asked := 0.0, false
	for _, s := range r.where(func(s *site) bool { return s.read != nil }) {
		d, diamond := s.read, s.Prob[solver.FeatureShape][solver.Diamond]
		if d.Known != nil { // it does not record its edition, so one that shows it is read again
			if asked || d.Face().Shape != solver.Diamond {
				continue
			}
			d, asked = r.Glance(d.Corners), true
		}
		vote += (d.European - 0.5) * d.Whole() * (otherShapes + diamond)
	}
	if vote > 0 {
		return solver.European
	}
	return solver.Standard
}
