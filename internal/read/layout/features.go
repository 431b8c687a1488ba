package layout

import (
	"math"

	"github.com/setcv/setcv/internal/cnn"
)

// Features are what is known of one place. None of them counts the cards beyond a few, which is left to the prior.
type Features struct {
	// These are the other models' probabilities.
	Located, Classified, Seen float64 // that it shows a card, by the locator, the classifier and the inspector
	Face, Hidden              float64 // of the likeliest face, and that a symbol's place is hidden
	Hand, Object, Glare, Back float64 // that it shows one of these
	Raised, OnCard            float64 // that it shows a card that lies on any others, and on just one
	TopRaised, TopOnCard      float64 // that a card which was found lies on any others, and on just one, if the one beneath would be here
	TopWhole                  float64 // that all of that card shows
	Usual                     float64 // that a card of this picture is read right, on average

	// These are measured on the table's plane.
	Apart      float64 // millimetres, as the function Apart gives them
	Nearest    float64 // the offset of the nearest other card's middle, with 1 for this place's edge
	Neighbours int     // the cards next to it
	InLine     int     // the cards whose row or column leads here, if no card was found here
	Cards      int     // all that were found
	Size       float64 // the logarithm of its size against that of the layout's cards
	Aspect     float64 // the logarithm of its length over its width, against theirs
	InFrame    float64 // the share of it that lies in the picture
	Sliver     bool    // whether that share is as white as paper, though too small for the other models

	// These compare what shows round the place and in it with the table round the nearest card, and with that card's paper.
	GroundToTable, InsideToTable, InsideToPaper Difference
}

// Difference is by how much two colors differ, in logarithms. A shadow changes only the brightness.
type Difference struct{ Tint, Brightness float64 }

// Inputs returns the features as the placer takes them, each between -2 and 2. The probabilities come first.
func (f Features) Inputs() (inputs []float32) {
	add := func(values ...float64) {
		for _, v := range values {
			if math.IsNaN(v) { // a place with no area has no measures
				v = 0
			}
			inputs = append(inputs, float32(max(-2, min(2, v))))
		}
	}
	for _, p := range []float64{f.Located, f.Classified, f.Seen, f.Face, f.Hidden, f.Hand, f.Object, f.Glare, f.Back, f.Raised, f.OnCard, f.TopRaised, f.TopOnCard, f.TopWhole, f.Usual} {
		add(cnn.Logit(min(1, p)) / 3)
	}
	const manyCards = 6 // from which their number says no more about how well the layout is known
	add(math.Log1p(f.Apart/20), math.Log(min(f.Nearest, 4)+0.1), float64(f.Neighbours)/2-1, float64(f.InLine)/2, float64(min(f.Cards, manyCards))/3)
	sliver := 0.0
	if f.Sliver {
		sliver = 2
	}
	add(5*f.Size, 5*math.Abs(f.Aspect), 2*f.InFrame-1, sliver)
	for _, d := range []Difference{f.GroundToTable, f.InsideToTable, f.InsideToPaper} {
		add(4*d.Tint, 2*d.Brightness)
	}
	return inputs
}
