package vision

import (
	"math"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Probabilities that the classifier gives.
const (
	possibleCard = 0.1  // below this a place gets no second look
	likelyCard   = 0.5  // from here a place is reported, at least as unreadable
	solidCard    = 0.93 // from here it is taken for a card
	mostHidden   = 0.3  // above this a card may have a symbol that does not show
	sureFace     = 0.9  // below this a face is in doubt
)

// framings are the ways in which a card is looked at, in turn. Each moves the
// crop against the pixels and the model, so that looks err independently.
var framings = []geom.Homography{
	geom.Scale(1, 1),
	geom.Scale(-1, -1),
	geom.Scale(-0.96, 0.96),
	geom.Scale(1.04, -1.04),
}

// How many of the framings a card gets unless it is evident, and an unclear one.
const firstLooks, allLooks = 2, 4

// sighting is a place that the classifier has read.
type sighting struct {
	corners          geom.Quad
	toCard           geom.Homography // from the picture to the card's millimetres
	looks            []classify.Reading
	classify.Reading       // of all looks together
	known            *Card // set when the caller vouches for it
	lookedBeside     bool
}

func newSighting(corners geom.Quad) *sighting {
	return &sighting{corners: corners, toCard: straighten.Frame(corners).Inverse()}
}

func recalled(card Card, corners geom.Quad) *sighting {
	s := newSighting(corners)
	s.known, s.Card = &card, 1
	for f, value := range card.Face.Vector() {
		s.Odds[f][value] = 1
	}
	return s
}

// look has the classifier read a place until it has so many looks.
func (j *job) look(s *sighting, looks int) {
	defer j.trace.time(stageRead)()
	for len(s.looks) < looks {
		crop := j.picture.Cut(straighten.Frame(s.corners).Compose(framings[len(s.looks)]).Quad(straighten.Card), straighten.Near)
		reading, err := j.classifier.Read(crop)
		crop.Close()
		if err != nil {
			panic(err) // a cut is always a BGR picture
		}
		s.looks = append(s.looks, reading)
	}
	s.Reading = mean(s.looks)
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

// solid reports whether the place surely holds a whole card, whatever its face.
func (s *sighting) solid() bool { return s.Card >= solidCard && s.Hidden <= mostHidden }

// sure reports whether it is solid, and its face beyond doubt.
func (s *sighting) sure() bool { return s.solid() && s.Probability(s.Face()) >= sureFace }

// evident reports whether the model is as sure as it gets, so that another look would only cost time.
func (s *sighting) evident() bool {
	const card, hidden, face = 0.999, 0.01, 0.985
	return s.Card >= card && s.Hidden <= hidden && s.Probability(s.Face()) >= face
}

// unclear reports whether the place may hold a whole card that a better look would settle.
func (s *sighting) unclear() bool {
	const surelyHidden = 0.8
	return s.Hidden < surelyHidden && !s.sure()
}

// worth ranks the readings of one place.
func (s *sighting) worth() float64 {
	return s.Card * (2 - s.Hidden) * (1 + s.Probability(s.Face()))
}

// offset returns how far from the card's middle p lies, with 1 for its edge.
func (s *sighting) offset(p geom.Point) float64 {
	at := s.toCard.At(p)
	return max(math.Abs(at.X)/straighten.Card[2].X, math.Abs(at.Y)/straighten.Card[2].Y)
}
