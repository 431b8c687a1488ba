package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Side is an edge or a corner of the picture, or empty if it is unknown.
type Side string

// Sides holds every side, clockwise from the bottom.
var Sides = [8]Side{"bottom", "bottom-left", "left", "top-left", "top", "top-right", "right", "bottom-right"}

// ParseSide reads a side, such as "top", "Top left" or "left-top".
func ParseSide(name string) (Side, error) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	for range 2 {
		if side := Side(strings.Join(words, "-")); slices.Contains(Sides[:], side) {
			return side, nil
		}
		slices.Reverse(words)
	}
	return "", fmt.Errorf("%.40q is not top, bottom, left, right, or a corner such as top-left", name)
}

// Mirrored returns the side with left and right swapped.
func (s Side) Mirrored() Side {
	return Side(strings.NewReplacer("left", "right", "right", "left").Replace(string(s)))
}

// Bearing returns the direction in which a side lies, if it is known.
func (s Side) Bearing() (Bearing, bool) {
	i := slices.Index(Sides[:], s)
	return Bearing(45 * i), i >= 0
}

// Bearing is a direction from the middle of the cards, on the table's plane. It is
// in degrees clockwise from the bottom of the picture, so that 90 is the left.
type Bearing float64

// Side returns the side of the picture that is nearest.
func (b Bearing) Side() Side { return Sides[int(math.Round(float64(b.Normal())/45))%len(Sides)] }

// Normal returns the same direction, from 0 up to 360.
func (b Bearing) Normal() Bearing { return b - 360*Bearing(math.Floor(float64(b)/360)) }

// Apart returns the angle between two bearings, from 0 to 180 degrees.
func (b Bearing) Apart(other Bearing) float64 { return math.Abs(math.Remainder(float64(b-other), 360)) }

// Turn is a change in how the picture shows the table: it is mirrored, if it is, and then turned clockwise.
type Turn struct {
	Degrees  float64
	Mirrored bool
}

// Of returns where a direction lies after the turn.
func (t Turn) Of(b Bearing) Bearing {
	if t.Mirrored {
		b = -b
	}
	return (b + Bearing(t.Degrees)).Normal()
}

// Then returns the turn that is t followed by another.
func (t Turn) Then(next Turn) Turn {
	return Turn{float64(next.Of(Bearing(t.Degrees))), t.Mirrored != next.Mirrored}
}
