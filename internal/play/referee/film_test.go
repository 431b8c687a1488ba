package referee_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Seats, as film.Film.Seat takes them.
const right, bottom, left, top = 0, math.Pi / 2, math.Pi, -math.Pi / 2

var (
	deck   = film.Deck()
	noSet  = cards(0, 4, 9)
	reader *vision.Reader
)

func TestMain(m *testing.M) { film.Main(m, &reader) }

func cards(indices ...int) (faces []solver.Card) {
	for _, i := range indices {
		faces = append(faces, deck[i])
	}
	return faces
}

func opening() *film.Film {
	f := film.New(640, deck[:12]...)
	f.Hold(time.Second / 2)
	return f
}

// watch returns the findings of a film, and its last state.
func watch(t *testing.T, f *film.Film, resumed ...solver.Card) (findings []referee.Finding, state track.State) {
	t.Helper()
	tracker := track.New(reader)
	r := referee.New(tracker)
	r.Resume(resumed)
	f.Play(t, func(frame raster.Image, at time.Duration) {
		if _, err := tracker.Update(frame, at); err != nil {
			t.Fatal(err)
		}
		findings = append(findings, r.Observe()...)
	})
	return findings, tracker.State()
}

// story tells all findings but deals, with each card's index in the deck: "taken 0 1 2, cleared 3 4".
func story(findings []referee.Finding) string {
	var told []string
	for _, f := range findings {
		var indices []int
		for _, c := range f.Cards {
			indices = append(indices, slices.Index(deck, c.Face))
		}
		if slices.Sort(indices); f.Kind != referee.Dealt {
			told = append(told, fmt.Sprint(f.Kind, " ", strings.Trim(fmt.Sprint(indices), "[]")))
		}
	}
	return strings.Join(told, ", ")
}

func takes(findings []referee.Finding) []referee.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f referee.Finding) bool { return f.Kind != referee.Taken })
}

// putBack lays a card in a slot, not quite as any lay there before.
func putBack(f *film.Film, face solver.Card, slot int) {
	f.Scene.Cards = append(f.Scene.Cards, render.Placed{Face: face, At: f.Slot(slot).Add(geom.Pt(3, -2)), Angle: -0.07})
	f.Reach(f.Slot(slot))
}

// putGlass stands something for good beside the last card, so that its place is touched.
func putGlass(f *film.Film) {
	f.Scene.Covers = append(f.Scene.Covers, render.Patch(f.Slot(11).Add(geom.Pt(85, 0)), 0, geom.Pt(40, 30), render.Color{0.1, 0.2, 0.9}))
	f.Hold(time.Second)
}

// Each film ends within a second of its last move, so what it tells is prompt.
func TestFilmedPlay(t *testing.T) {
	const second = time.Second
	for name, test := range map[string]struct {
		play  func(f *film.Film)
		story string
		table int // the cards of the certain table at the end, or 0 if it need not be certain
	}{
		"two sets, the second while the first hand leaves": {func(f *film.Film) {
			f.Gather(deck[0:3]...)
			f.Seat = top
			f.Gather(deck[6:9]...)
		}, "taken 0 1 2, taken 6 7 8", 6},
		"a wrong call while another hand points": {func(f *film.Film) {
			f.Seat = right
			f.Scene.Covers = []render.Thing{f.Arm(f.Slot(11))}
			f.Seat = top
			f.Gather(cards(0, 3, 6)...)
		}, "taken 0 3 6", 0},
		"the dealer starts as the taker leaves": {func(f *film.Film) {
			f.Gather(deck[3:6]...)
			f.Seat = right
			for i, face := range deck[12:15] {
				putBack(f, face, 3+i)
			}
		}, "taken 3 4 5", 12},
		"a wrong call that is put straight back": {func(f *film.Film) {
			f.Gather(noSet...)
			putBack(f, deck[0], 9)
			f.Hold(second / 2)
			putBack(f, deck[4], 4)
			putBack(f, deck[9], 0)
		}, "taken 0 4 9", 12},
		"a card put back in a corner": {func(f *film.Film) {
			f.Take(noSet...)
			for i, slot := range []int{9, 0, 4} {
				putBack(f, noSet[i], slot)
			}
		}, "taken 0 4 9", 12},
		"a card put back in a corner, under flickering light": {func(f *film.Film) {
			f.Flicker(second)
			f.Gather(noSet...)
			f.Flicker(second)
			for i, slot := range []int{9, 0, 4} {
				putBack(f, noSet[i], slot)
				f.Flicker(second / 2)
			}
		}, "taken 0 4 9", 12},
		"the dealer closes gaps": {func(f *film.Film) {
			f.Deal(cards(12, 13, 15)...)
			f.Take(deck[3:6]...)
			f.Seat = right
			for i, face := range cards(12, 13, 15) {
				f.Gather(face)
				putBack(f, face, 3+i)
			}
		}, "taken 3 4 5", 12},
		"a take that knocks a neighbour askew": {func(f *film.Film) {
			f.Gather(deck[3:5]...)
			f.Card(deck[1]).At.X -= 6
			f.Reach(f.Slot(5))
			f.Gather(deck[5])
		}, "taken 3 4 5", 9},
		"a set is laid beside the layout, and then taken away": {func(f *film.Film) {
			f.Gather(deck[3:6]...)
			for i, face := range deck[3:6] {
				f.Stack(f.Slot(12+i).Add(geom.Pt(60, 0)), face)
			}
			f.Hold(second)
			f.Gather(deck[3:6]...)
		}, "taken 3 4 5", 9},
		"won cards are piled in the picture": {func(f *film.Film) {
			f.Gather(deck[3:6]...)
			f.Stack(geom.Pt(500, 140), deck[3:6]...)
			f.Hold(second)
			f.Deal(deck[12:15]...)
		}, "taken 3 4 5", 12},
		"one card is pushed away": {func(f *film.Film) {
			f.Gather(deck[9])
			f.Stack(f.Slot(12).Add(geom.Pt(30, 0)), deck[9])
		}, "", 12},
		"a take under a shadow, as the exposure swings": {func(f *film.Film) {
			f.Gather(noSet...)
			f.Scene.Camera.Gain = render.Color{0.62, 0.58, 0.5}
			f.Scene.Covers = append(f.Scene.Covers, render.Shadow(4, f.Slot(4)))
		}, "taken 0 4 9", 0},
		"a take as the camera is bumped": {func(f *film.Film) {
			f.Gather(noSet...)
			f.Scene.View.Target.X, f.Scene.View.Roll = f.Scene.View.Target.X+30, 0.04
		}, "taken 0 4 9", 9},
		"a take while the camera looks away": {func(f *film.Film) {
			f.Scene.View.Target.X += 900
			f.Hold(4 * second)
			f.Lift(deck[6:9]...)
			f.Scene.View.Target.X -= 880
		}, "taken 6 7 8", 9},
		"a set that slips out of the frame": {func(f *film.Film) {
			f.Scene.View.Target.X += 130
			f.Hold(5 * second)
		}, "", 0},
		"a drifting camera": {func(f *film.Film) {
			for step := range 8 {
				if step == 3 {
					f.Lift(noSet...)
				}
				f.Scene.View.Target, f.Scene.View.Roll = f.Scene.View.Target.Add(geom.Pt(2, 1)), 0.004*float64(step)
				f.Hold(second / film.Rate)
			}
		}, "taken 0 4 9", 9},
		"an arm of the table's hue on three cards": {func(f *film.Film) {
			f.Cover(6*second, render.Patch(f.Slot(4), bottom, geom.Pt(400, 47), render.Color{0.5, 0.33, 0.21}))
		}, "", 12},
		"replacements that are laid unseen, one differing only in color": {func(f *film.Film) {
			twin := deck[0]
			twin.Color = (twin.Color + 1) % 3
			f.Lift(deck[:3]...)
			f.Deal(twin, deck[12], deck[13])
		}, "taken 0 1 2", 12},
		"a set is replaced beside a glass": {func(f *film.Film) {
			putGlass(f)
			f.Take(deck[9:12]...)
			f.Deal(deck[12:15]...)
			f.Hold(4 * second)
		}, "taken 9 10 11", 12},
		"a set is replaced beside a glass, one card by its like": {func(f *film.Film) {
			twin := deck[11]
			twin.Color = (twin.Color + 1) % 3
			putGlass(f)
			f.Take(deck[9:12]...)
			f.Deal(deck[12], deck[13], twin)
			f.Hold(4 * second)
		}, "taken 9 10 11", 12},
		"one card is swapped beside a glass": {func(f *film.Film) {
			putGlass(f)
			f.Take(deck[11])
			f.Deal(deck[20])
			f.Hold(4 * second)
		}, "removed 11", 12},
		"the gaps are closed unseen": {func(f *film.Film) { f.Lift(cards(0, 1, 2, 9, 10, 11)...); f.Deal(deck[9:12]...) }, "taken 0 1 2", 9},
		"the table is cleared":       {func(f *film.Film) { f.Take(deck[:12]...); f.Deal(deck[12:24]...) }, "cleared 0 1 2 3 4 5 6 7 8 9 10 11", 12},
		"one card is swapped":        {func(f *film.Film) { f.Take(deck[4]); f.Deal(deck[20]); f.Hold(second) }, "removed 4", 12},
	} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			test.play(f)
			f.Hold(second)
			findings, state := watch(t, f)
			if got := story(findings); got != test.story {
				t.Errorf("told %q, want %q", got, test.story)
			}
			if test.table > 0 && (len(state.Table.Cards) != test.table || !state.Table.Certain()) {
				t.Errorf("%d cards at the end, want %d; warnings %q", len(state.Table.Cards), test.table, state.Table.Warnings())
			}
		})
	}
}

func TestAHandOfTheTablesColorMakesNoThirdCardOfATake(t *testing.T) {
	const darkAsTheWood = 2
	for name, hand := range map[string]struct {
		slot int
		seat float64
	}{"bottom": {7, bottom}, "top": {4, top}, "left": {4, left}, "right": {7, right}} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			f.Take(deck[0], deck[11])
			f.Hand, f.Seat = darkAsTheWood-1, hand.seat
			f.Cover(2*time.Second, f.Arm(f.Slot(hand.slot)))
			f.Hold(time.Second)
			if findings, state := watch(t, f); story(findings) != "" || len(state.Table.Cards) != 10 {
				t.Errorf("told %q, and %d cards are left", story(findings), len(state.Table.Cards))
			}
		})
	}
}

func TestATakeGoesToTheSideOfItsArm(t *testing.T) {
	seats := []game.Side{"bottom", "top", "left"}
	for name, test := range map[string]struct {
		play func(f *film.Film)
		want game.Side
	}{
		"top":  {func(f *film.Film) { f.Seat = top; f.Gather(deck[3:6]...) }, "top"},
		"left": {func(f *film.Film) { f.Seat = left; f.Gather(deck[3:6]...) }, "left"},
		"beside a resting hand": {func(f *film.Film) {
			f.Seat = left
			f.Scene.Covers = []render.Thing{f.Arm(f.Slot(0))}
			f.Seat = bottom
			f.Gather(deck[6:9]...)
		}, "bottom"},
		"one card between two frames": {func(f *film.Film) { f.Seat = top; f.Gather(deck[0], deck[1]); f.Lift(deck[11]) }, "top"},
		"from where nobody sits":      {func(f *film.Film) { f.Seat = right; f.Gather(deck[3:6]...) }, ""},
		"shared by two": {func(f *film.Film) {
			f.Seat = left
			f.Gather(cards(0, 2)...)
			f.Seat = bottom
			f.Gather(deck[11])
		}, ""},
		"two arms on all three": {func(f *film.Film) {
			f.Cover(time.Second/2, f.Arm(f.Slot(3)), render.Hand(9, f.Slot(5).Add(geom.Pt(0, 60)), top))
			f.Lift(deck[3:6]...)
		}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			start := f.Now()
			test.play(f)
			end := f.Now()
			f.Hold(time.Second)
			findings, _ := watch(t, f)
			if len(takes(findings)) != 1 {
				t.Fatalf("told %q", story(findings))
			}
			take := takes(findings)[0]
			if side, _ := take.Side(seats...); side != test.want {
				t.Errorf("went to %q by arms at %v, want %q", side, take.Arms, test.want)
			}
			if take.Before >= start || take.Hand < start || take.Hand >= end {
				t.Errorf("a take from %v to %v is shown before at %v, and by its hand at %v", start, end, take.Before, take.Hand)
			}
		})
	}
}

func TestResumingBeforeACameraThatStartsDark(t *testing.T) {
	f := film.New(640, deck[3:12]...)
	f.Scene.Camera.Gain = render.Grey(0.01)
	f.Hold(5 * time.Second)
	f.Scene.Camera = render.GoodCamera()
	f.Hold(2 * time.Second)
	if findings, _ := watch(t, f, deck[:12]...); story(findings) != "taken 0 1 2" {
		t.Errorf("told %q", story(findings))
	}
}
