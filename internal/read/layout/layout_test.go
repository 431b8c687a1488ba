package layout

import (
	"math"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

func cardAt(x, y float64) geom.Quad { return geom.Shift(geom.Pt(x, y)).Quad(straighten.Card) }

// grid has four columns, with gaps of 10 mm.
func grid(n int) (cards []geom.Quad) {
	for i := range n {
		cards = append(cards, cardAt(float64(i%4*98), float64(i/4*66)))
	}
	return cards
}

func TestApartIsTheWidestGapOnTheWayFromTheLayout(t *testing.T) {
	// Two piles side by side, a card that is only pushed a little, and a place that is no stepping stone.
	places := append(grid(8), cardAt(-188, 0), cardAt(-188, 60), cardAt(0, 152), cardAt(-94, 0))
	want := append(make([]float64, 8), 90, 90, 20, 0)
	if got := Apart(places, 11); !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatTellsAPileFromACardPushedAway(t *testing.T) {
	const in, unclear, aside = "in play", "unclear", "aside"
	for _, c := range []struct {
		name   string
		others int
		place  Place
		want   string
	}{
		{"the twelfth card, pushed away", 11, Place{Apart: 150, Pile: -3}, in},
		{"a thirteenth among the rest", 12, Place{Pile: -3}, in},
		{"a thirteenth, alone and far off", 12, Place{Apart: 150, Pile: -3}, unclear},
		{"a thirteenth far off, of which nothing else is known", 12, Place{Apart: 150}, aside},
		{"a won pile beside twelve", 12, Place{Apart: 40, Pile: 3}, aside},
		{"a won pile beside ten", 10, Place{Apart: 100, Pile: 3}, aside},
		{"a won pile beside eleven", 11, Place{Apart: 100, Pile: 3}, unclear},
		{"a small picture on the box", 9, Place{Apart: 80, Size: -0.3, Pile: -3}, aside},
		{"a picture on a colored box", 9, Place{Apart: 60, Ground: 0.6, Pile: -3}, aside},
		{"a card that a wide lens has shrunk", 11, Place{Size: -0.3, Pile: -2}, in},
	} {
		alone := append(slices.Repeat([]float64{Place{Pile: -3}.Weigh().Probability()}, c.others), c.place.Weigh().Probability())
		together, got := Count(alone), unclear
		if p := together[c.others]; p >= deck.Sure {
			got = in
		} else if p <= 1-deck.Sure {
			got = aside
		}
		if got != c.want || together[0] < deck.Sure {
			t.Errorf("%s is %s, want %s: %.2f", c.name, got, c.want, together)
		}
	}
}

func TestReadingOrderFollowsSlopingRows(t *testing.T) {
	var quads []geom.Quad
	for _, card := range slices.Backward(grid(12)) {
		quads = append(quads, geom.Pose(geom.Point{}, 0.4).Quad(card))
	}
	if got := ReadingOrder(quads); !slices.Equal(got, []int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}) {
		t.Errorf("got %v", got)
	}
}
