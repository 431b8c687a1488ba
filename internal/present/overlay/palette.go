package overlay

import "image/color"

// palette follows Okabe and Ito's colors for color-blind readers, with the dark
// ones lightened to carry a black letter, and ordered so that the first few,
// which most tables need, lie furthest apart.
var palette = [...]color.RGBA{
	{255, 170, 0, 255},   // orange
	{110, 200, 255, 255}, // sky
	{240, 120, 190, 255}, // pink
	{255, 250, 110, 255}, // yellow
	{0, 190, 140, 255},   // teal
	{235, 85, 20, 255},   // vermilion
	{60, 120, 255, 255},  // blue
}

var (
	night = color.RGBA{20, 22, 28, 255}    // the legend's ground, and the edge of every line
	paper = color.RGBA{250, 250, 247, 255} // text, and the outline of a doubt
	muted = color.RGBA{176, 182, 194, 255} // lesser text, and what is out of play
	slate = color.RGBA{58, 63, 76, 255}    // the other cards on a map
)

// Color returns the color for a Set.Slot.
func Color(slot int) color.RGBA { return palette[slot%len(palette)] }

func (s Set) color() color.RGBA {
	switch s.Letter {
	case Tick:
		return palette[4]
	case Cross:
		return palette[5]
	case Query:
		return paper
	case dash:
		return muted
	}
	return Color(s.Slot)
}

// label is what a set's badge says.
func (s Set) label() string {
	if s.Doubtful && s.Letter != Query {
		return s.Letter + Query
	}
	return s.Letter
}
