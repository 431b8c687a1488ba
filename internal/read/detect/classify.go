package detect

import (
	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// framings are the ways in which a card is looked at, in turn: test-time augmentation.
// Each moves the crop against the pixels and the model, so that looks err independently.
var framings = []geom.Homography{
	geom.Scale(1, 1),
	geom.Scale(-1, -1),
	geom.Scale(-0.96, 0.96),
	geom.Scale(1.04, -1.04),
}

// How many of the framings a card gets unless it is evident, and an unclear one.
const firstLooks, allLooks = 2, 4

// Classify reads a located card, and adds it to the detections.
func (s *Search) Classify(corners geom.Quad) {
	d := s.Glance(corners)
	if d.Card >= possibleCard && !d.evident() {
		s.look(d, firstLooks)
	}
	s.Detections = append(s.Detections, d)
	if d.Solid() {
		s.fitPlane()
	}
}

// Glance reads a place once, and keeps nothing.
func (s *Search) Glance(corners geom.Quad) *Detection {
	d := &Detection{Footprint: At(corners)}
	s.look(d, 1)
	return d
}

// Reclassify gives unclear cards every look. If the picture has become sharper, it first forgets the old looks.
func (s *Search) Reclassify(detections []*Detection, sharper bool) {
	for _, d := range detections {
		if sharper {
			d.looks = nil
			s.look(d, firstLooks)
		}
		if d.unclear() {
			s.look(d, allLooks)
		}
	}
}

// look has the classifier read a place until it has so many looks.
func (s *Search) look(d *Detection, looks int) {
	for len(d.looks) < looks {
		framed := straighten.Frame(d.Corners).Compose(framings[len(d.looks)]).Quad(straighten.Card)
		reading, err := s.classifier.ReadImage(s.Picture.Cut(framed, straighten.Near))
		if err != nil {
			panic(err) // a cut is always a small BGR picture
		}
		d.looks = append(d.looks, reading)
	}
	d.Reading = mean(d.looks)
}

// mean averages probabilities, so that one look that disagrees leaves a doubt however sure the others are.
func mean(looks []classify.Reading) (r classify.Reading) {
	share := 1 / float64(len(looks))
	for _, look := range looks {
		r.Card += share * look.Card
		r.Hidden += share * look.Hidden
		r.Glare += share * look.Glare
		r.European += share * look.European
		for f, odds := range look.Odds {
			for i, p := range odds {
				r.Odds[f][i] += share * p
			}
		}
	}
	return r
}
