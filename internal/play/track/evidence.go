package track

import (
	"cmp"
	"math"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Evidence is in natural logarithms of odds.
const (
	// sureMargin is what a sure reading adds, and the lead that makes a card sure.
	sureMargin = 4.0
	// Frames of one scene share their faults. So a doubtful reading counts for
	// doubtfulShare of its odds, and older ones fade: no number of readings below
	// 83% makes a card sure, six of 90% do, and four sure ones overturn any past.
	doubtfulShare = 0.5
	fade          = 0.8
	// faintest is what any reading adds, and all that one adds whose doubt more frames cannot lift.
	faintest = 0.05
)

// evidence is the sum of a card's readings.
type evidence struct {
	score    deck.Prob // in logarithms, with 0 for face
	face     solver.Card
	readings int
	agreeing int // readings in a row that gave face
	sure     bool
	firm     bool          // it has been sure, or was twice read whole and alike
	doubt    vision.Reason // why it is not sure
	last     vision.Card   // the latest reading that gave face
}

func (e *evidence) add(reading vision.Card) {
	read, leading := reading.Face.Vector(), e.face.Vector()
	for feature := range e.score {
		score := &e.score[feature]
		for value := range score {
			if score[value] *= fade; value != int(read[feature]) {
				score[value] -= weight(reading, feature, value)
			}
		}
		if score[read[feature]] > score[leading[feature]] {
			leading[feature] = read[feature]
		}
		best := score[leading[feature]]
		*score = [3]float64{score[0] - best, score[1] - best, score[2] - best}
	}
	if face := leading.Card(); face != e.face || face != reading.Face {
		e.sure = e.sure && face == e.face && reading.Doubtful() && e.agreeing > 0 // one doubtful dissent only asks for another reading
		e.face, e.agreeing = face, 0
	}
	if reading.Face == e.face {
		e.last, e.agreeing = reading, e.agreeing+1
	}
	e.readings++
	e.sure = e.sure || e.margin() >= sureMargin
	e.firm = e.firm || e.sure || e.agreeing >= 2 && !partial(reading.Doubt)
	e.doubt = cmp.Or(reading.Doubt, vision.Unclear)
}

// weaken makes all the past count for no more than one sure reading.
func (e *evidence) weaken() {
	for feature, score := range e.score {
		e.score[feature] = [3]float64{max(score[0], -sureMargin), max(score[1], -sureMargin), max(score[2], -sureMargin)}
	}
}

// weight returns how much a reading speaks against a value that it did not choose.
func weight(reading vision.Card, feature, value int) float64 {
	switch reading.Doubt {
	case "":
		return sureMargin
	case vision.Unclear:
		const tiny = 1e-9
		chosen := reading.Prob[feature][reading.Face.Vector()[feature]]
		odds := min((chosen+tiny)/(reading.Prob[feature][value]+tiny), reading.Confidence/(1-reading.Confidence+tiny))
		return min(max(doubtfulShare*math.Log(odds+tiny), faintest), sureMargin/3)
	default:
		return faintest
	}
}

// margin returns the lead of face over the next likeliest card.
func (e *evidence) margin() float64 {
	margin := math.Inf(1)
	for feature, value := range e.face.Vector() {
		margin = min(margin, -e.score[feature][(value+1)%3], -e.score[feature][(value+2)%3])
	}
	return margin
}

// card returns the sum as one reading, without id or place.
func (e *evidence) card() vision.Card {
	card := vision.Card{Face: e.face, Prob: e.last.Prob, Confidence: e.last.Confidence}
	if e.sure {
		card.Confidence = max(card.Confidence, 1/(1+math.Exp(-sureMargin)))
		return card
	}
	card.Doubt, card.Alternatives = e.doubt, e.last.Alternatives
	if len(card.Alternatives) == 0 { // the readings were each sure, and disagree
		card.Alternatives, card.Confidence = deck.Neighbours(e.face, e.score)[:1], 1/(1+math.Exp(-e.margin()))
	}
	return card
}

// partial reports whether a doubt means that some of the card was not seen.
func partial(doubt vision.Reason) bool { return doubt == vision.Covered || doubt == vision.CutOff }
