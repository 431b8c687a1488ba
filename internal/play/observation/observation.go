// Package observation is what a camera has seen of a game, as plain data: each
// card's stay in a place, and each arm's track. It holds no picture, and says
// nothing of what happened. Package observe makes it, and package decode explains it.
//
// Places are on the table's plane, in millimetres from the middle of the cards,
// with x to the right of the picture and y towards its bottom.
package observation

import (
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Frame is what one frame of video adds to the observations.
type Frame struct {
	At            time.Duration
	Width, Height int
	ToPicture     geom.Homography // from the table to this frame's pixels
	// Remap takes earlier places to the present ones, if the table has just been measured anew.
	Remap *geom.Homography `json:",omitempty"`

	// Blind says why the frame gives no evidence, if it gives none.
	Blind Blindness `json:",omitempty"`
	// Settled is true if the table is in view, and nobody is at work on it.
	Settled bool `json:",omitempty"`
	// Edition is the one that most readings of the whole video gave.
	Edition solver.Edition `json:",omitempty"`
	// Doubts are those of the last reading about the picture as a whole.
	Doubts []vision.Reason `json:",omitempty"`

	Stays []Stay `json:",omitempty"` // those that are new, or have changed
	Hands []Hand `json:",omitempty"`
	Gaps  []Gap  `json:",omitempty"`
}

// Blindness is a reason why the table cannot be followed.
type Blindness string

// The reasons. With Sparse frames the table is still read, but what happens between them is not seen.
const (
	Blurred   Blindness = "blurred"
	Dark      Blindness = "dark"
	OutOfView Blindness = "out of view"
	Sparse    Blindness = "sparse"
)

// Stay is one card lying in one place. A card that is picked up and laid down again begins another.
type Stay struct {
	ID      int // from 1
	Corners geom.Quad
	// Replaces is the ID of the stay that was in this place before, or 0.
	Replaces int `json:",omitempty"`

	// The card came between After, when its place was last seen without it, and From.
	After, From time.Duration
	// Hidden is true if the card does not show, and Seen is then the last time that it did.
	Hidden bool          `json:",omitempty"`
	Seen   time.Duration `json:",omitempty"`
	// GoneLogOdds is the evidence that a hidden card has left, which its place first gave at the time Gone.
	GoneLogOdds float64       `json:",omitempty"`
	Gone        time.Duration `json:",omitempty"`
	// Ended is true once the place is no longer watched for this card.
	Ended      bool `json:",omitempty"`
	OutOfFrame bool `json:",omitempty"`

	// FaceLogProb holds the logarithm of the probability of each value of each feature, if the card is Readable.
	FaceLogProb [4][3]float64
	Readable    bool
	// Doubt is why the last reading was in doubt, if it was.
	Doubt vision.Reason `json:",omitempty"`
	// InPlayLogOdds is the evidence that this is a card in play. Aside is why it may not be, if the reader gave a reason.
	InPlayLogOdds float64
	Aside         vision.Reason `json:",omitempty"`
}

// LogProb returns the logarithm of the probability that the card has a face, by its readings alone.
func (s *Stay) LogProb(face solver.Card) (sum float64) {
	for feature, value := range face.Vector() {
		sum += s.FaceLogProb[feature][value]
	}
	return sum
}

// Face returns the face that the readings favour.
func (s *Stay) Face() solver.Card {
	var best solver.Vector
	for feature, logProb := range s.FaceLogProb {
		for value := range uint8(len(logProb)) {
			if logProb[value] > logProb[best[feature]] {
				best[feature] = value
			}
		}
	}
	return best.Card()
}

// Hand is the end of an arm in one frame.
type Hand struct {
	Arm   int // the same in each frame of one reach over the table
	At    time.Duration
	Place geom.Point
	// Forearm is the step from the hand to the furthest point of the forearm that is in the frame.
	Forearm geom.Point
	// Paper is the share of the picture round the fingers that looks like a card, away from the places of the layout.
	Paper float64 `json:",omitempty"`
}

// Gap is a place that a card has left, and that does not show bare now. A card may lie there unseen.
type Gap struct {
	Stay   int           // the last one there
	Opened time.Duration // when that was gone
	Since  time.Duration // when it was last seen bare
}
