package track

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Evidence is in natural logarithms of odds.
const (
	// sureMargin is what a sure reading adds, and the lead that makes a card sure.
	sureMargin = 4.0
	// holdMargin is the lead at which a sure card stays sure, so that it does not flicker.
	holdMargin = 2.0
	// Frames of one scene share their faults. So a doubtful reading counts for
	// doubtfulShare of its odds, and older ones fade: no number of readings
	// below 83% makes a card sure, while six of 90% do.
	doubtfulShare = 0.5
	fade          = 0.8
	// faintest is what any reading adds, and all that one adds whose doubt more frames cannot lift.
	faintest = 0.05
)

// evidence is the sum of a card's readings.
type evidence struct {
	score    [4][3]float64 // by feature and value
	face     solver.Card
	readings int
	agreeing int // readings of the whole card in a row that gave face
	sure     bool
	wasSure  bool
	doubt    vision.Reason // why it is not sure
	last     vision.Card   // the latest reading that gave face
}

func (e *evidence) add(reading vision.Card) {
	read, leading := reading.Face.Vector(), e.face.Vector()
	for feature := range e.score {
		score := &e.score[feature]
		for value := range score {
			if read[feature] == leading[feature] {
				score[value] *= fade
			}
			if value != int(read[feature]) {
				score[value] -= weight(reading, feature, value)
			}
		}
		if score[read[feature]] > score[leading[feature]] {
			leading[feature] = read[feature]
		}
	}
	if face := leading.Card(); face != e.face {
		e.face, e.sure, e.agreeing = face, false, 0
	}
	if reading.Face == e.face {
		e.last = reading
		if !partial(reading.Doubt) {
			e.agreeing++
		}
	}
	e.readings++
	e.sure = e.margin() >= sureMargin || e.sure && (reading.Face == e.face || e.margin() >= holdMargin)
	e.wasSure = e.wasSure || e.sure
	e.doubt = cmp.Or(reading.Doubt, vision.Unclear)
}

// weight returns how much a reading speaks against a value that it did not choose.
func weight(reading vision.Card, feature, value int) float64 {
	switch reading.Doubt {
	case "":
		return sureMargin
	case vision.Unclear:
		const tiny = 1e-9
		chosen := reading.Odds[feature][reading.Face.Vector()[feature]]
		odds := min((chosen+tiny)/(reading.Odds[feature][value]+tiny), reading.Confidence/(1-reading.Confidence+tiny))
		return min(max(doubtfulShare*math.Log(odds+tiny), faintest), sureMargin/3)
	default:
		return faintest
	}
}

// margin returns the lead of face over the next likeliest card.
func (e *evidence) margin() float64 { return e.lead(e.rivals()[0]) }

func (e *evidence) lead(rival solver.Card) (lead float64) {
	for feature, value := range rival.Vector() {
		lead += e.score[feature][e.face.Vector()[feature]] - e.score[feature][value]
	}
	return lead
}

// rivals returns the cards that differ from face in one feature, likeliest first.
func (e *evidence) rivals() []solver.Card {
	var rivals []solver.Card
	for i := range uint8(8) {
		vector := e.face.Vector()
		vector[i/2] += 1 + i%2
		rivals = append(rivals, vector.Card())
	}
	slices.SortStableFunc(rivals, func(a, b solver.Card) int { return cmp.Compare(e.lead(a), e.lead(b)) })
	return rivals
}

func (e *evidence) firm() bool { return e.wasSure || e.agreeing >= 2 }

// card returns the sum as one reading, without id or place.
func (e *evidence) card() vision.Card {
	card := vision.Card{Face: e.face, Odds: e.last.Odds, Confidence: e.last.Confidence}
	if e.sure {
		card.Confidence = max(card.Confidence, 1/(1+math.Exp(-sureMargin)))
		return card
	}
	card.Doubt, card.Alternatives = e.doubt, e.last.Alternatives
	if len(card.Alternatives) == 0 { // the readings were each sure, and disagree
		card.Alternatives, card.Confidence = e.rivals()[:1], 1/(1+math.Exp(-e.margin()))
	}
	return card
}
