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

// A card gets the first so many of the framings, and all of them if that does not identify it.
const firstLooks, allLooks = 2, 4

// needsNoSecondLook is the confidence from which another look would only cost time.
const needsNoSecondLook = 0.98

// Classify reads a located card, and adds it to the detections.
func (s *Search) Classify(at Located) {
	d := &Detection{Footprint: At(at.Corners), Located: at.Card}
	if s.look(d, 1); d.Card >= possibleCard && d.Confidence() < needsNoSecondLook {
		s.look(d, firstLooks)
	}
	s.Detections = append(s.Detections, d)
	if d.Found() {
		s.fitPlane()
	}
}

// Reclassify reads unclear cards in the picture as it is now, and gives every look to those that stay so.
func (s *Search) Reclassify(detections []*Detection) {
	for _, d := range detections {
		if s.look(d, firstLooks); !d.Identified() {
			s.look(d, allLooks)
		}
	}
}

// look has the classifier read a place until it has so many looks. It forgets those of a coarser decoding.
func (s *Search) look(d *Detection, looks int) {
	if detail := s.Picture.Detail(d.Corners, 0); detail > d.detail {
		d.looks, d.detail = nil, detail
	}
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
	const pitch = 24 // millimetres from one symbol to the next
	count, frame := d.Face().Count, straighten.Frame(d.Corners)
	next := geom.Pt(pitch*(1+float64(count)/2), 0)
	if count != solver.Three && (!s.Picture.Contains(frame.At(next)) || !s.Picture.Contains(frame.At(next.Mul(-1)))) {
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
