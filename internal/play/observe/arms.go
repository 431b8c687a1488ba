package observe

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
)

// A forearm with its hand is a row of balls that rises from the hand to the elbow. Lengths are in millimetres.
const (
	ballPitch    = 40.0
	forearmBalls = 10
	ballRadius   = 22.0 // of the part that must be foreground: less than a child's wrist
	armRadius    = 55.0 // of the part that an arm explains: more than a sleeve
	handHeight   = 35.0
	forearmSlope = 0.15
	// armLength leads from a hand to its shoulder, which is at least nearestSeat from the middle of the cards.
	armLength, nearestSeat = 600.0, 450.0
	// nearestDepth is how close to the lens a ball may be and still be judged.
	nearestDepth = 70.0
)

// The search for arms.
const (
	handPitch  = 25.0  // between the places that are tried
	handRange  = 425.0 // from the middle of the cards
	directions = 24
	mostArms   = 4
	// leastFit is the score that an arm needs. Each ball gives 1 on the foreground, and costs 1 on the background.
	leastFit = 2.5
	// tipWeight is what the ball beyond the fingers is worth, which should be background.
	tipWeight = 2.0
	// edgeWeight is what it is worth that an arm goes on beyond the picture, where its other balls cannot count.
	edgeWeight = 1.0
)

// armFinder fits a model of an arm to the foreground, and follows each arm from frame to frame.
type armFinder struct {
	lens lens
	// evidence is 1 for a pixel of the foreground, -1 for the background, and 0 out of sight or under an arm already found.
	evidence []int8
	sums     []int32 // the integral image of evidence
	covered  []bool  // the pixels under the arms found
	size     image.Point

	hands   []observation.Hand // the latest of each arm that may still be there
	lastArm int
}

func (a *armFinder) reset(v *view) {
	a.lens, a.size, a.hands = newLens(v), image.Pt(v.width, v.height), nil
	a.evidence, a.covered, a.sums = make([]int8, len(v.colors)), make([]bool, len(v.colors)), make([]int32, (v.width+1)*(v.height+1))
}

// find returns the hands of a frame. It takes the arm that fits best, explains its pixels away, and looks again.
func (a *armFinder) find(v *view, mask []bool, at time.Duration) (hands []observation.Hand) {
	clear(a.covered)
	for i, inSight := range v.inSight {
		a.evidence[i] = 0
		if inSight && mask[i] {
			a.evidence[i] = 1
		} else if inSight {
			a.evidence[i] = -1
		}
	}
	for range mostArms {
		a.integrate()
		hand, found := a.bestArm()
		if !found {
			break
		}
		a.explainAway(hand)
		hand.At = at
		hands = append(hands, hand)
	}
	a.identify(hands, at)
	return hands
}

func (a *armFinder) integrate() {
	stride := a.size.X + 1
	for y := range a.size.Y {
		var row int32
		above, here := a.sums[y*stride+1:][:a.size.X], a.sums[(y+1)*stride+1:][:a.size.X]
		for x, evidence := range a.evidence[y*a.size.X:][:a.size.X] {
			row += int32(evidence)
			here[x] = above[x] + row
		}
	}
}

// box returns the pixels of a ball, and whether its middle is in the picture.
func (a *armFinder) box(ball vector, radius float64) (box image.Rectangle, inPicture bool) {
	if ball[2] < nearestDepth {
		return box, false
	}
	scale := 1 / ball[2]
	x, y, r := ball[0]*scale+0.5, ball[1]*scale+0.5, radius*a.lens.focal*scale
	box.Min = image.Pt(max(0, int(x-r+0.5)), max(0, int(y-r+0.5)))
	box.Max = image.Pt(min(a.size.X, int(x+r+1)), min(a.size.Y, int(y+r+1)))
	return box, x >= 0 && y >= 0 && x < float64(a.size.X) && y < float64(a.size.Y)
}

// fit returns the mean evidence in a ball, and whether it is in the picture.
func (a *armFinder) fit(ball vector) (float64, bool) {
	box, inPicture := a.box(ball, ballRadius)
	if !inPicture || box.Empty() {
		return 0, false
	}
	top, bottom := a.sums[box.Min.Y*(a.size.X+1):], a.sums[box.Max.Y*(a.size.X+1):]
	return float64(bottom[box.Max.X]-bottom[box.Min.X]-top[box.Max.X]+top[box.Min.X]) / float64(box.Dx()*box.Dy()), true
}

// bestArm tries every place of a hand with every direction of its forearm.
func (a *armFinder) bestArm() (best observation.Hand, found bool) {
	var towards [directions]geom.Point
	var steps [directions]vector
	for i := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
		towards[i] = geom.Pt(cos, sin).Mul(ballPitch)
		steps[i] = a.lens.step(towards[i], forearmSlope*ballPitch)
	}
	bestScore := leastFit
	for y := -handRange; y <= handRange; y += handPitch {
		for x := -handRange; x <= handRange; x += handPitch {
			place := geom.Pt(x, y)
			hand := a.lens.point(place, handHeight)
			own, inPicture := a.fit(hand)
			if own < 0 || !inPicture {
				continue
			}
			for i, step := range steps {
				if place.Add(towards[i].Mul(armLength/ballPitch)).Len() < nearestSeat {
					continue
				}
				if score, balls := a.forearm(hand, step); own+score > bestScore {
					bestScore, best, found = own+score, observation.Hand{Place: place, Forearm: towards[i].Mul(float64(balls))}, true
				}
			}
		}
	}
	return best, found
}

// forearm scores the balls from a hand to its elbow or the picture's edge, and counts them.
func (a *armFinder) forearm(hand, step vector) (score float64, balls int) {
	const hopeless = -2
	// Balls that lie behind one another show the same pixels, so each counts by the share of a step that shows.
	shown := a.lens.across(hand, step) / ballPitch
	for last := 0.0; balls < forearmBalls && score > hopeless; balls++ {
		fit, inPicture := a.fit(hand.plus(step, float64(balls+1)))
		if !inPicture {
			score += edgeWeight * last
			break
		}
		score, last = score+shown*fit, fit
	}
	beyond, _ := a.fit(hand.plus(step, -min(1.25/shown, 4)))
	return score - tipWeight*(beyond+1)/2, balls
}

func (a *armFinder) explainAway(hand observation.Hand) {
	step := a.lens.step(hand.Forearm.Mul(ballPitch/max(hand.Forearm.Len(), 1)), forearmSlope*ballPitch)
	for ball := range forearmBalls + 2 {
		box, _ := a.box(a.lens.point(hand.Place, handHeight).plus(step, float64(ball)), armRadius)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for i := y*a.size.X + box.Min.X; i < y*a.size.X+box.Max.X; i++ {
				if a.evidence[i] > 0 {
					a.evidence[i], a.covered[i] = 0, true
				}
			}
		}
	}
}

// paperShare returns the share of the picture round a hand's fingers that passes a test for a card's paper.
func (a *armFinder) paperShare(hand observation.Hand, isPaper func(pixel int) bool) float64 {
	fingers := hand.Place.Sub(hand.Forearm.Mul(armRadius / max(hand.Forearm.Len(), 1)))
	box, _ := a.box(a.lens.point(fingers, handHeight), armRadius)
	paper := 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for i := y*a.size.X + box.Min.X; i < y*a.size.X+box.Max.X; i++ {
			if isPaper(i) {
				paper++
			}
		}
	}
	return math.Round(100*float64(paper)/float64(max(1, box.Dx()*box.Dy()))) / 100
}

// identify gives each hand the number of the arm whose elbow was nearest, or a new one.
func (a *armFinder) identify(hands []observation.Hand, at time.Duration) {
	const (
		memory  = 400 * time.Millisecond
		longest = 350.0 // that the hand and the elbow move together, from one frame to the next
	)
	elbow := func(h observation.Hand) geom.Point {
		return h.Place.Add(h.Forearm.Mul(forearmBalls * ballPitch / max(h.Forearm.Len(), 1)))
	}
	earlier := slices.DeleteFunc(a.hands, func(h observation.Hand) bool { return at-h.At > memory })
	for i, hand := range hands {
		nearest, least := -1, longest
		for j, before := range earlier {
			if moved := elbow(hand).Sub(elbow(before)).Len() + hand.Place.Sub(before.Place).Len()/4; moved < least {
				nearest, least = j, moved
			}
		}
		if nearest < 0 {
			a.lastArm++
			hands[i].Arm = a.lastArm
			continue
		}
		hands[i].Arm = earlier[nearest].Arm
		earlier = slices.Delete(earlier, nearest, nearest+1)
	}
	a.hands = append(earlier, hands...)
}

// findHands notes the frame's hands, and how much of a card each seems to hold.
func (o *Observer) findHands() {
	f := o.foreground
	o.frame.Hands = o.arms.find(o.view, f.mask, o.now)
	for i, hand := range o.frame.Hands {
		o.frame.Hands[i].Paper = o.arms.paperShare(hand, func(pixel int) bool {
			const shade, tint = 75, 24 // by which a held card may differ
			return f.mask[pixel] && (o.spotAt[pixel] == nil || o.spotAt[pixel].stay.GoneLogOdds == 0) && o.view.colors[pixel].minus(f.light.gain).minus(o.paper).within(color{shade, tint, tint})
		})
	}
}

// measurePaper takes the color of the cards from the brighter pixels of those that show.
func (o *Observer) measurePaper() {
	var colors []color
	for _, s := range o.spots {
		if s.landmark() && s.explained && !s.touched {
			for _, i := range s.face {
				colors = append(colors, o.view.colors[i])
			}
		}
	}
	slices.SortFunc(colors, func(a, b color) int { return int(a[brightness] - b[brightness]) })
	if len(colors) > 0 {
		o.paper = colors[len(colors)*3/4].minus(o.foreground.light.gain)
	}
}
