package vision_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// midgameSeeds is how many scenes each situation is tried on.
const midgameSeeds = 4

// deal is twelve cards in four columns, on wood or on a white table, with room on the right.
func deal(seed uint64) (render.Scene, *rand.Rand) {
	dice := rand.New(rand.NewPCG(seed, 1))
	scene := render.Table(seed, render.Shuffled(seed)[:12], 880, 460)
	if seed%2 == 1 {
		scene.Surface = render.Plain(render.Grey(0.85))
	}
	scene.View.Scale, scene.View.Target, scene.View.Tilt = 1.15, geom.Pt(110, 0), 0.4*dice.Float64()
	return scene, dice
}

// aloof lays the next card of the deck a card's length or so to the right of a deal.
func aloof(s *render.Scene, dice *rand.Rand) render.Placed {
	card := render.Placed{Face: render.Shuffled(s.Seed)[20], At: geom.Pt(335+30*dice.Float64(), 40*dice.NormFloat64()), Angle: dice.Float64() - 0.5}
	s.Cards = append(s.Cards, card)
	return card
}

func wonPile(s *render.Scene, dice *rand.Rand) {
	s.Clutter = append(s.Clutter, s.Deck.Pile(s.Seed, aloof(s, dice))...)
}

// rightEdge is where on the table the picture ends.
func rightEdge(s *render.Scene) float64 {
	return s.Projection().Inverse().At(geom.Pt(float64(s.Width), float64(s.Height)/2)).X
}

// eachSituation reads seeded deals with each change made.
func eachSituation(t *testing.T, changes map[string]func(*render.Scene, *rand.Rand), check func(vision.Table, labels.Picture) bool) {
	t.Helper()
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(midgameSeeds) {
				scene, dice := deal(seed)
				change(&scene, dice)
				if table, want := read(t, scene); !check(table, want) {
					t.Errorf("seed %d: %d cards, %q %q %q", seed, len(table.Cards), want.Faults(table), table.Warnings(), table.Notes())
				}
			}
		})
	}
}

func TestWhatIsOutOfPlayIsAsideAndCostsNoCertainty(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"won pile": wonPile,
		"cut-off pile": func(s *render.Scene, dice *rand.Rand) {
			aloof(s, dice)
			s.Cards[12].At, s.Cards[12].Angle = geom.Pt(rightEdge(s)-12, 0), 0.1
			s.Clutter = s.Deck.Pile(s.Seed, s.Cards[12])
		},
		"pictures on the box": func(s *render.Scene, _ *rand.Rand) {
			s.AddBox(0, geom.Pt(340, 0), 0) // some other lids have pictures too small to be listed
		},
	}, func(table vision.Table, want labels.Picture) bool {
		want.Cards = want.Cards[:12]
		return table.Certain() && len(want.Faults(table)) == 0 && len(table.Aside) > 0 && table.Aside[0].ID == 13
	})
}

func TestPilesThatLieTogetherAreNoPartOfTheDeal(t *testing.T) {
	piles := func(places ...geom.Point) func(*render.Scene, *rand.Rand) {
		return func(s *render.Scene, dice *rand.Rand) {
			s.Width, s.View.Target = 1100, geom.Pt(150, 0)
			for i, at := range places {
				top := render.Placed{Face: render.Shuffled(s.Seed)[20+i], At: at, Angle: 0.2 * (dice.Float64() - 0.5)}
				s.Cards, s.Clutter = append(s.Cards, top), append(s.Clutter, s.Deck.Pile(7*s.Seed+uint64(i), top)...)
			}
		}
	}
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"in a cluster": piles(geom.Pt(380, -36), geom.Pt(380, 36), geom.Pt(485, 0)),
		"in a column":  piles(geom.Pt(380, -72), geom.Pt(380, 0), geom.Pt(380, 72)),
	}, func(table vision.Table, _ labels.Picture) bool {
		return len(table.Cards)-len(reasons(table)) == 12
	})
}

func TestACardPushedAwayIsInPlay(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"the twelfth": func(s *render.Scene, dice *rand.Rand) {
			s.Cards = s.Cards[:11]
			aloof(s, dice)
		},
	}, func(table vision.Table, want labels.Picture) bool {
		return table.Certain() && len(want.Faults(table)) == 0
	})
}

func TestALoneThirteenthCardIsNotTakenToBeInPlay(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"far off": func(s *render.Scene, dice *rand.Rand) { aloof(s, dice) },
	}, func(table vision.Table, _ labels.Picture) bool {
		unclear := slices.DeleteFunc(slices.Clone(table.Cards), func(c vision.Card) bool { return c.Doubt != vision.MaybeAside })
		apart := len(table.Aside) == 1 && table.Aside[0].Reason == vision.Apart
		return len(table.Cards)-len(unclear) == 12 && (len(unclear) == 1) != apart
	})
}

func TestACardDoesNotVanishWithoutAWord(t *testing.T) {
	slide := func(hidden float64) func(*render.Scene, *rand.Rand) {
		return func(s *render.Scene, dice *rand.Rand) {
			if s.Cards[11].At = s.Cards[10].At.Add(geom.Pt(88*(1-hidden), 0)); dice.IntN(2) == 0 {
				s.Cards[11].At = s.Cards[7].At.Add(geom.Pt(0, 56*(1-hidden)))
			}
			s.Cards[11].Angle = 0.08
		}
	}
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"half under another":   slide(0.5),
		"mostly under another": slide(0.78),
		"a corner under a hand": func(s *render.Scene, _ *rand.Rand) {
			s.Covers = []render.Thing{render.Hand(s.Seed, s.Cards[11].At.Add(geom.Pt(-50, 0)), 0)}
		},
		"under a phone": func(s *render.Scene, _ *rand.Rand) {
			s.Covers = []render.Thing{render.Patch(s.Cards[5].At, 0.05, geom.Pt(52, 34), render.Grey(0.08))}
		},
		"a corner washed out": func(s *render.Scene, _ *rand.Rand) {
			s.Covers = []render.Thing{render.Glare(s.Cards[11].At, 42, 4)}
		},
		"astray at the frame's edge": func(s *render.Scene, dice *rand.Rand) {
			s.Cards[11].At, s.Cards[11].Angle = geom.Pt(rightEdge(s)+10*dice.Float64(), 0), dice.Float64()-0.5
		},
		"all but a blank end outside the frame": func(s *render.Scene, dice *rand.Rand) {
			s.Surface = render.Plain(render.Grey(0.3))
			s.Cards[11].At, s.Cards[11].Angle = geom.Pt(rightEdge(s)+26+6*dice.Float64(), 0), 0.3*dice.Float64()
		},
	}, func(table vision.Table, want labels.Picture) bool {
		return !table.Certain() && len(want.Faults(table)) == 0 && len(table.Cards)+len(table.Unreadable) == 12
	})
}

func TestNineCardsAreNotCertainIfHandsHideTheOtherThree(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"in the last column": func(s *render.Scene, _ *rand.Rand) {
			s.Surface = render.Plain(render.Grey(0.85)) // hands of the very color of a wooden table may not be noticed
			for _, i := range []int{3, 7, 11} {
				s.Covers = append(s.Covers, render.Hand(s.Seed, s.Cards[i].At.Add(geom.Pt(-50, 0)), 0))
			}
		},
	}, func(table vision.Table, _ labels.Picture) bool { return !table.Certain() })
}

func TestAWonPileDoesNotPassForTheCardUnderAHand(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"a corner": func(s *render.Scene, dice *rand.Rand) {
			s.Covers = []render.Thing{render.Hand(s.Seed, s.Cards[11].At.Add(geom.Pt(0, -50)), math.Pi/2)}
			s.View.Target.Y = 25
			wonPile(s, dice)
		},
	}, func(table vision.Table, _ labels.Picture) bool {
		return len(table.Aside) == 1 && slices.Contains(slices.Collect(maps.Values(reasons(table))), vision.Covered)
	})
}

func TestElevenCardsAreNoDoubt(t *testing.T) {
	inHole := func(thing func(s *render.Scene, at geom.Point) render.Thing) func(*render.Scene, *rand.Rand) {
		return func(s *render.Scene, _ *rand.Rand) {
			s.Clutter, s.Cards = []render.Thing{thing(s, s.Cards[11].At)}, s.Cards[:11]
		}
	}
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"a bare hole":      inHole(func(*render.Scene, geom.Point) render.Thing { return render.Thing{} }),
		"a card face down": inHole(func(s *render.Scene, at geom.Point) render.Thing { return s.Deck.Back(s.Seed, at) }),
		"a sheet at the frame's edge": inHole(func(s *render.Scene, _ geom.Point) render.Thing {
			return render.Patch(geom.Pt(rightEdge(s)-20, 0), 0, geom.Pt(60, 55), render.Grey(1))
		}),
	}, func(table vision.Table, want labels.Picture) bool {
		return table.Certain() && len(want.Faults(table)) == 0
	})
}

func TestTheFrameMayCutOffBlankPaper(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"beside one symbol": func(s *render.Scene, _ *rand.Rand) {
			s.Cards = slices.DeleteFunc(s.Cards, func(c render.Placed) bool { return c.Face.Count == solver.One })[:3]
			s.Cards[2].Face.Count, s.Cards[2].At, s.Cards[2].Angle = solver.One, geom.Pt(rightEdge(s)-35, 0), 0
			s.Cards[1].At, s.Cards[0].At = s.Cards[2].At.Sub(geom.Pt(100, 0)), s.Cards[2].At.Sub(geom.Pt(200, 0))
		},
	}, func(table vision.Table, want labels.Picture) bool {
		return table.Certain() && len(want.Faults(table)) == 0
	})
}

func TestInksAreJudgedBesideEachOther(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"under a faded filter": func(s *render.Scene, _ *rand.Rand) {
			s.Camera.Gain, s.Camera.Vivid, s.Camera.Veil = render.Grey(0.65), -0.6, render.Color{0.05, 0.2, 0.24}
		},
	}, func(table vision.Table, want labels.Picture) bool {
		return table.Certain() && len(want.Faults(table)) == 0
	})
}

func TestPoorPicturesAreRead(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"a webcam under two lights": func(s *render.Scene, _ *rand.Rand) {
			s.Camera.Gain, s.Camera.Bleed, s.Camera.Denoise = render.Color{0.6, 0.8, 0.95}, 1.2, 0.4
			s.Covers = []render.Thing{render.SecondLight(s.Seed, geom.Point{})}
		},
		"a photo of a screen": func(s *render.Scene, _ *rand.Rand) { s.Camera.Moire = 0.1 },
		"buttons under the picture": func(s *render.Scene, _ *rand.Rand) {
			s.View.Scale, s.View.Tilt, s.View.Target = 0.7, 0, geom.Pt(0, 110)
			s.Clutter = []render.Thing{s.Deck.Buttons(geom.Pt(0, 330))}
		},
	}, func(table vision.Table, want labels.Picture) bool { return len(want.Faults(table)) == 0 })
}

func TestWhatAPictureHasLostIsNotGuessed(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"clipped paper": func(s *render.Scene, _ *rand.Rand) { s.Camera.Push, s.Camera.Blur = 0.55, 0.8 },
		"gloss on a solid card": func(s *render.Scene, _ *rand.Rand) {
			s.Cards[slices.IndexFunc(s.Cards, func(c render.Placed) bool { return c.Face.Shading == solver.Solid })].Sheen = 0.7
		},
	}, func(table vision.Table, want labels.Picture) bool {
		return len(table.Cards) >= 9 && (!table.Certain() || len(want.Faults(table)) == 0)
	})
}

func TestOrdinaryPlayingCardsAreNoCards(t *testing.T) {
	eachSituation(t, map[string]func(*render.Scene, *rand.Rand){
		"twelve": func(s *render.Scene, _ *rand.Rand) {
			for i, card := range s.Cards {
				s.Clutter = append(s.Clutter, render.PlayingCard(100*s.Seed+uint64(i), card.At))
			}
			s.Cards = nil
		},
	}, func(table vision.Table, _ labels.Picture) bool { return len(table.Cards) == 0 })
}

func TestRereadSortsKnownCardsAnew(t *testing.T) {
	scene, dice := deal(0)
	wonPile(&scene, dice)
	first, _ := read(t, scene)
	if len(first.Aside) != 1 || first.Aside[0].Card == nil {
		t.Fatalf("aside: %v", first.Aside)
	}
	img, _ := scene.Draw()
	top := *first.Aside[0].Card
	again, err := reader.RereadImage(img, append(slices.Clone(first.Cards), top))
	if err != nil || !again.Certain() || len(again.Aside) != 1 || again.Aside[0].Corners != top.Corners || again.Aside[0].Reason != vision.OnPile {
		t.Errorf("got %v, %q, %v", again.Aside, again.Warnings(), err)
	}
	top.Named = true
	if again, err = reader.RereadImage(img, append(slices.Clone(first.Cards), top)); err != nil || len(again.Cards) != 13 {
		t.Errorf("with the pile's top named by a player: %d cards, %v", len(again.Cards), err)
	}
}

func TestASearchThatWasCutShortIsNotCertain(t *testing.T) {
	scene := render.Table(1, render.Shuffled(1)[:12], 890, 890)
	scene.View.Scale, scene.Surface = 1.2, func(p geom.Point) render.Color {
		if math.Mod(p.X+900, 9) < 5 && math.Mod(p.Y+900, 9) < 5 && math.Abs(p.Y) > 120 {
			return render.Grey(0.2)
		}
		return render.Grey(0.8)
	}
	if table, _ := read(t, scene); table.Certain() || !slices.Contains(table.Doubts, vision.TooBusy) {
		t.Errorf("%d cards, %q", len(table.Cards), table.Warnings())
	}
}

func TestATableIsCertainByItsConfidenceAndSoAreItsSureCardsTogether(t *testing.T) {
	t.Parallel()
	outcomes := map[bool]int{}
	for step := range 6 {
		scene, _ := deal(0)
		scene.Camera.Push, scene.Camera.Blur = 0.12*float64(step), 0.8
		table, _ := read(t, scene)
		rest := 1.0
		for _, card := range table.Cards {
			if !card.Doubtful() {
				rest *= card.Confidence
			}
		}
		if outcomes[table.Certain()]++; table.Certain() != (table.Confidence >= vision.CertainConfidence) || rest < vision.CertainConfidence {
			t.Errorf("step %d: certain is %v at %.2f, and the sure cards have %.2f", step, table.Certain(), table.Confidence, rest)
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the tables were all certain, or none: %v", outcomes)
	}
}
