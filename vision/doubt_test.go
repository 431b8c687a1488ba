package vision_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/vision"
)

// harmSeeds is how many scenes each property is tried on.
const harmSeeds = 40

// variedTable is six cards of any edition, on a dark or a white table, from any angle.
func variedTable(seed uint64) (render.Scene, *rand.Rand) {
	dice := rand.New(rand.NewPCG(seed, 0))
	scene := render.Table(seed, render.Shuffled(seed)[:6], 560, 380)
	if dice.IntN(3) == 0 {
		scene.Surface = render.Plain(render.Grey(0.92))
	}
	if dice.IntN(4) == 0 {
		scene.Deck = render.EuropeanDeck(seed)
	}
	scene.View.Tilt, scene.View.Turn = 0.7*dice.Float64(), 0.3*dice.NormFloat64()
	scene.Fit(0.04)
	return scene, dice
}

func TestHalfACardPaintedOverIsNeverCertainlyWrong(t *testing.T) {
	t.Parallel()
	for seed := range uint64(harmSeeds) {
		scene, dice := variedTable(seed)
		scene.Covers = []render.Thing{render.HalfCover(seed, scene.Cards[dice.IntN(6)])}
		if table, want := read(t, scene); len(want.Faults(table)) > 0 {
			t.Errorf("seed %d: certain %v, %q", seed, table.Certain(), want.Faults(table))
		}
	}
}

func TestACropThroughACardIsNeverCertainlyWrong(t *testing.T) {
	t.Parallel()
	for seed := range uint64(harmSeeds) {
		scene, dice := variedTable(seed)
		img, truth := scene.Draw()
		// The cut runs through the outermost card, anywhere in the middle half of it.
		along := geom.Pt(1, 0)
		if dice.IntN(2) == 0 {
			along = geom.Pt(0, 1)
		}
		outermost := slices.MaxFunc(truth, func(a, b render.Truth) int { return int(a.Corners.Centre().Sub(b.Corners.Centre()).Dot(along)) })
		low, high := outermost.Corners.Bounds()
		cut, kept := int(low.Add(high.Sub(low).Mul(0.25+0.5*dice.Float64())).Dot(along)), img.Rect
		if along.X == 1 {
			kept.Max.X = cut
		} else {
			kept.Max.Y = cut
		}
		table, err := reader.ReadImage(img.SubImage(kept))
		want := labels.Of(scene, truth)
		want.Width, want.Height = kept.Dx(), kept.Dy()
		if faults := want.Faults(table); err != nil || table.Certain() && len(faults) > 0 {
			t.Errorf("seed %d: %v %q", seed, err, faults)
		}
	}
}

// reasons returns why each place is in doubt, by id.
func reasons(table vision.Table) map[int]vision.Reason {
	all := map[int]vision.Reason{}
	for _, card := range table.Cards {
		if card.Doubtful() {
			all[card.ID] = card.Doubt
		}
	}
	for _, place := range table.Unreadable {
		all[place.ID] = place.Reason
	}
	return all
}

func TestEachDoubtIsNamed(t *testing.T) {
	for want, harm := range map[vision.Reason]func(*render.Scene){
		vision.Covered:   func(s *render.Scene) { s.Covers = append(s.Covers, render.Hand(1, s.Cards[11].At, 0.3)) },
		vision.Glare:     func(s *render.Scene) { s.Covers = append(s.Covers, render.Glare(s.Cards[11].At, 38, 2.5)) },
		vision.CutOff:    func(s *render.Scene) { s.Cards[11].At.X = float64(s.Width) / 2 / s.View.Scale },
		vision.Duplicate: func(s *render.Scene) { s.Cards[11].Face = s.Cards[0].Face },
	} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			scene := render.Table(2, render.Shuffled(2)[:12], 960, 560)
			harm(&scene)
			table, _ := read(t, scene)
			got := reasons(table)
			if want == vision.Duplicate && got[1] == want {
				delete(got, 1)
			}
			if table.Certain() || len(got) != 1 || got[12] != want {
				t.Errorf("got %v, want card 12 alone %q", got, want)
			}
			for _, card := range table.Cards {
				if card.Doubtful() != (len(card.Alternatives) > 0) || slices.Contains(card.Alternatives, card.Face) {
					t.Errorf("card %d, %q, has the alternatives %v", card.ID, card.Doubt, card.Alternatives)
				}
			}
		})
	}
}

func TestNearDarknessIsNeverCertain(t *testing.T) {
	scene := render.Table(3, render.Shuffled(3)[:6], 640, 400)
	scene.Camera.Gain, scene.Camera.Noise = render.Grey(0.035), 0
	if table, _ := read(t, scene); len(table.Cards) == 0 || len(reasons(table)) < len(table.Cards) {
		t.Errorf("of %d cards, these are in doubt: %v", len(table.Cards), reasons(table))
	}
}

func TestBlackAndWhiteIsNeverCertain(t *testing.T) {
	img, _ := render.Table(3, render.Shuffled(3)[:12], 960, 560).Draw()
	grey := image.NewGray(img.Rect)
	for i := range grey.Pix {
		grey.Set(i%img.Rect.Dx(), i/img.Rect.Dx(), img.At(i%img.Rect.Dx(), i/img.Rect.Dx()))
	}
	table, err := reader.Read(render.JPEG(grey, 85))
	if err != nil || table.Certain() || !slices.Contains(table.Doubts, vision.Colorless) || len(reasons(table)) != 12 {
		t.Errorf("got %v, %q, %v", err, table.Doubts, reasons(table))
	}
}
