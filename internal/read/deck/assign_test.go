package deck

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/setcv/setcv/solver"
)

// colored returns the odds of a card of which only the color is in question.
func colored(red, green, purple float64) Prob {
	odds := Certainly(solver.Card{})
	odds[solver.FeatureColor] = [3]float64{red, green, purple}
	return odds
}

var red, green, purple = solver.Card{Color: solver.Red}, solver.Card{Color: solver.Green}, solver.Card{Color: solver.Purple}

func TestTheWeakerOfTwoAlikeTakesItsNextFace(t *testing.T) {
	b := Assign([]Prob{colored(0.001, 0.7, 0.299), colored(0.001, 0.998, 0.001)})
	if b[0].Faces()[0] != purple || b[0].Of(purple) < 0.9 || b[1].Of(green) < 0.9 {
		t.Errorf("got %v at %.2f, and %v at %.2f", b[0].Faces(), b[0].Of(purple), b[1].Faces(), b[1].Of(green))
	}
}

func TestTwoSureCardsAlikeAreBothInDoubt(t *testing.T) {
	for _, b := range Assign([]Prob{colored(1e-6, 1-2e-6, 1e-6), colored(0.001, 0.998, 0.001)}) {
		if faces := b.Faces(); faces[0] != green || math.Abs(b.Of(green)-0.5) > 0.01 || len(faces) != 3 {
			t.Errorf("got %v, at %.2f", faces, b.Of(green))
		}
	}
}

func TestAPinnedCardSettlesItsTwin(t *testing.T) {
	b := Assign([]Prob{Certainly(green), colored(0.01, 0.8, 0.19)})
	if b[0].Of(green) != 1 || b[1].Of(green) != 0 || b[1].Of(purple) < 0.9 {
		t.Errorf("got %v and %v", b[0].Faces(), b[1].Faces())
	}
	for _, b := range Assign([]Prob{Certainly(red), Certainly(red)}) {
		if b.Of(red) != 1 {
			t.Errorf("a card that is pinned against another has %v", b.Of(red))
		}
	}
}

func TestMarginalsAreThoseOfEveryAssignment(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	for range 20 {
		var cards []Prob
		for range 3 {
			cards = append(cards, colored(0.1+dice.Float64(), 0.1+dice.Float64(), 0.1+dice.Float64()))
		}
		var want [3]float64
		sum := 0.0
		for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			weight := 1.0
			for i, color := range order {
				weight *= cards[i][solver.FeatureColor][color]
			}
			want[order[0]], sum = want[order[0]]+weight, sum+weight
		}
		for color, face := range []solver.Card{red, green, purple} {
			if got := Assign(cards)[0].Of(face); math.Abs(got-want[color]/sum) > 1e-9 {
				t.Fatalf("%v: got %v, want %v", face, got, want[color]/sum)
			}
		}
	}
}
