package layout

import (
	"math"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/geom"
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

func TestTheCountPriorIsThatOfEveryTableInTurn(t *testing.T) {
	table := Table{0.99, 0.98, 0.9, 0.6, 0.4, 0.05, 1, 0}
	want, total := make([]float64, len(table)), 0.0
	for set := range 1 << len(table) {
		inPlay := make([]bool, len(table))
		for i := range inPlay {
			inPlay[i] = set>>i&1 == 1
		}
		prob := table.Prob(inPlay)
		total += prob
		for i := range want {
			want[i] += prob * float64(set>>i&1)
		}
	}
	if got := table.Marginals(); math.Abs(total-1) > 1e-9 || !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("got %v, want %v, of tables that add up to %v", got, want, total)
	}
}

func TestATwelfthCardIsLikelyAndAThirteenthIsNot(t *testing.T) {
	for others, want := range map[int]float64{10: 0.5, 11: 30.0 / 31, 12: 1.0 / 31} {
		if got := append(slices.Repeat(Table{1}, others), 0.5).Marginals()[others]; math.Abs(got-want) > 1e-9 {
			t.Errorf("beside %d: got %v, want %v", others, got, want)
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
