package detect

import (
	"math"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

// framings are the ways in which a card is looked at, in turn: test-time augmentation.
// Each moves the crop against the pixels and the model, so that looks err independently.
var framings = []geom.Homography{
	geom.Scale(1, 1),
	geom.Scale(-1, -1),
	geom.Scale(-0.92, 0.92),
	geom.Scale(0.98, -0.98),
}

// How many of the framings a card gets unless it is evident, and one that is not sure.
const firstLooks, allLooks = 2, 4

// evident is the confidence from which another look would only cost time.
const evident = 0.98

// Below this probability of a card, one that is not sure is tried in a frame of this share of the size.
const wellFramed, tightened = 0.995, 0.88

// Classify reads a located card, and adds it to the detections.
func (s *Search) Classify(at Located) {
	d := s.glance(at.Corners)
	if d.Located = at.Card; d.Card >= possibleCard && d.Confidence() < evident {
		s.look(d, firstLooks)
	}
	if d.Card >= possibleCard && d.Card < wellFramed && !d.Sure() {
		// The locator may have taken a sleeve, or a cell ruled on a board, for the card's edge.
		tighter := s.glance(straighten.Frame(at.Corners).Compose(geom.Scale(tightened, tightened)).Quad(straighten.Card))
		if tighter.Located = at.Card; tighter.Card > max(d.Card, deck.Sure) && d.Hidden < 1-deck.Sure {
			s.look(tighter, firstLooks)
			d = tighter
		}
	}
	s.Detections = append(s.Detections, d)
	if d.Solid() {
		s.fitPlane()
	}
}

// glance reads a place once, and keeps nothing.
func (s *Search) glance(corners geom.Quad) *Detection {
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
		if !d.Sure() {
			s.look(d, allLooks)
		}
	}
}

// look has the classifier read a place until it has so many looks.
func (s *Search) look(d *Detection, looks int) {
	for len(d.looks) < looks {
		framed := straighten.Frame(d.Corners).Compose(framings[len(d.looks)]).Quad(straighten.Card)
		cut := s.Picture.Cut(framed, straighten.Near)
		if len(d.looks) == 0 {
			d.Paper = straighten.Near.Paper(cut.Pix)
		}
		reading, err := s.classifier.ReadImage(cut)
		if err != nil {
			panic(err) // a cut is always a small BGR picture
		}
		d.looks = append(d.looks, reading)
	}
	d.Reading = mean(d.looks)
	// Two symbols of three, cut off by the frame, look just like a whole card of two. So the middle of one more must show.
	const pitch, slack = 24, 4 // millimetres from one symbol to the next, and to spare
	if count := d.Face().Count; count != solver.Three && s.Picture.Shown(d.Corners, geom.Pt(pitch*(1+float64(count)/2)+slack, 1)) < 1 {
		d.Hidden = max(d.Hidden, 0.5)
	}
}

// mean averages the looks. For the features it is geometric, which keeps them as calibrated as one look is.
func mean(looks []classify.Reading) (r classify.Reading) {
	var logs deck.Prob
	share := 1 / float64(len(looks))
	for _, look := range looks {
		r.Card += share * look.Card
		r.Hidden += share * look.Hidden
		r.Glare += share * look.Glare
		r.European += share * look.European
		for f, odds := range look.Prob {
			for i, p := range odds {
				logs[f][i] += share * math.Log(p)
			}
		}
	}
	for f := range logs {
		cnn.Softmax(r.Prob[f][:], logs[f][:])
	}
	return r
}

// EditionVote is up to 1 for a card of the European edition, and down to -1 for a standard one.
// Diamonds and rectangles count most, since they differ most.
func (d *Detection) EditionVote() float64 {
	const otherShapes = 0.1
	if d.Known != nil {
		return d.Known.EditionVote
	}
	return (2*d.European - 1) * d.Whole() * max(otherShapes, d.Prob[solver.FeatureShape][solver.Diamond])
}
