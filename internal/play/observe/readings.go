package observe

import (
	"math"

	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/vision"
)

const (
	// misreadProb is how often a sure reading has one given wrong value of a feature. Lowering it lets
	// fewer sets be assumed against the readings.
	misreadProb = 2e-4
	// fade is the weight that earlier readings keep at each new one, so that later frames can overturn them.
	fade = 0.8
	// mostReadings is how many independent readings any number of frames of one scene are worth.
	mostReadings = 1.5
	// partialWeight is that of a reading of a card that did not all show.
	partialWeight = 0.1
	// partialTrust is the most that such a reading is believed, since a symbol may be hidden.
	partialTrust = 0.8
)

// What a reading says of a card's being in play, as log odds.
const (
	surelyInPlay = 6.0
	likelyInPlay = 3.0
	likelyApart  = -2.5
	outOfPlay    = -5.0
)

// readings pools the readings of one stay. Frames of one scene share their faults,
// so the sum of their logarithms is scaled down to mostReadings.
type readings struct {
	sum      [4][3]float64
	weight   float64
	agreeing int // sure readings in a row that gave the stay's face
	misses   int // reads in a row that found nothing here
	last     vision.Card
}

// add takes one more reading, and brings the stay up to date.
func (r *readings) add(d *detection, stay *observation.Stay) {
	r.misses = 0
	if d.readable || !stay.Readable {
		stay.Doubt = d.Doubt
	}
	if !d.readable {
		return
	}
	weight, trust := 1.0, d.Confidence
	if !d.whole() {
		weight, trust = partialWeight, min(trust, partialTrust)
	}
	r.weight = fade*r.weight + weight
	scale := min(max(r.weight, 1), mostReadings) / r.weight
	for feature, read := range d.Face.Vector() {
		total := 0.0
		for value := range r.sum[feature] {
			prob := max(misreadProb, trust*d.Prob[feature][value]+(1-trust)/3*d.doubtOf(feature))
			if d.sure() && value == int(read) {
				prob = 1
			} else if d.sure() {
				prob = misreadProb
			}
			r.sum[feature][value] = fade*r.sum[feature][value] + weight*math.Log(prob)
			total += math.Exp(scale * r.sum[feature][value])
		}
		for value, sum := range r.sum[feature] {
			stay.FaceLogProb[feature][value] = math.Round(100*max(scale*sum-math.Log(total), math.Log(misreadProb))) / 100
		}
	}
	stay.Readable, r.last = true, d.Card
	if d.sure() && d.Face == stay.Face() {
		r.agreeing++
	} else {
		r.agreeing = 0
	}
}

// doubtOf returns the share of a reading's doubt that falls on one feature.
func (d *detection) doubtOf(feature int) float64 {
	if len(d.Alternatives) > 0 && d.Alternatives[0].Vector()[feature] != d.Face.Vector()[feature] {
		return 1
	}
	return 0.02
}

// inPlayLogOdds returns what a reading says of a card's being in play.
func (d *detection) inPlayLogOdds() float64 {
	switch {
	case d.aside == vision.Apart:
		return likelyApart
	case d.aside != "":
		return outOfPlay
	case d.MayBeAside:
		return 0
	case d.sure():
		return surelyInPlay
	}
	return likelyInPlay
}

// isSure reports whether the readings leave no doubt of a stay's face.
func isSure(stay *observation.Stay) bool {
	const least = 0.97
	return stay.Readable && stay.LogProb(stay.Face()) >= math.Log(least)
}

// mayBe reports whether a detection could be a reading of a stay's card.
func mayBe(d *detection, stay *observation.Stay) bool {
	const least = 0.02
	return !d.readable || !stay.Readable || stay.LogProb(d.Face) >= math.Log(least) ||
		d.Doubtful() && len(d.Alternatives) > 0 && d.Alternatives[0] == stay.Face()
}
