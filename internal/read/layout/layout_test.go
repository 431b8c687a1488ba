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

func TestRowsThatLieWideApartAreOneLayout(t *testing.T) {
	var cards []geom.Quad
	for i := range 12 {
		cards = append(cards, cardAt(float64(i%4*93), float64(i/4*100)))
	}
	if got := Apart(append(cards, cardAt(-300, 0)), 13); slices.Max(got[:12]) > 1e-9 || got[12] < 100 {
		t.Errorf("got %v: only the last lies apart", got)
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

// clearCard has the features of a card that every model is sure of, at the side of a layout of so many others.
func clearCard(others int) Features {
	return Features{
		Located: 0.999, Classified: 0.999, Seen: 0.999, Face: 0.999, Usual: 0.99,
		Nearest: 2.3, Neighbours: 2, Cards: others + 1, InFrame: 1,
	}
}

func TestWhatTellsAPileFromACardPushedAway(t *testing.T) {
	placer, err := NewPlacer()
	if err != nil {
		t.Fatal(err)
	}
	inPlay := func(f Features) float64 {
		prob := placer.Weigh(f)
		return prob[InPlay] + prob[Unframed]
	}
	const far = 100 // millimetres
	for _, c := range []struct {
		name                      string
		others                    int
		apart, raised, size, tint float64
		want                      bool
	}{
		{name: "the twelfth card, pushed away", others: 11, apart: far, want: true},
		{name: "a thirteenth among the rest", others: 12, want: true},
		{name: "a card that a wide lens has shrunk", others: 11, size: -0.2, want: true},
		{name: "a won pile beside twelve", others: 12, apart: 40, raised: 0.95},
		{name: "a won pile beside ten", others: 10, apart: far, raised: 0.95},
		{name: "a won pile beside nine", others: 9, apart: far, raised: 0.95},
		{name: "a small picture on the box", others: 9, apart: far, size: -0.35, tint: 0.6},
	} {
		f := clearCard(c.others)
		f.Apart, f.Raised, f.Size, f.GroundToTable.Tint = c.apart, c.raised, c.size, c.tint
		if c.apart > 0 {
			f.Nearest, f.Neighbours = 4, 0
		}
		table := append(slices.Repeat(Table{inPlay(clearCard(c.others))}, c.others), inPlay(f)).Marginals()
		if got := table[c.others]; c.want && got < 0.9 || !c.want && got > 0.1 || table[0] < 0.99 {
			t.Errorf("%s is in play at %.3f, and each other card at %.3f", c.name, got, table[0])
		}
	}
}
