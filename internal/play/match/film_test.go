package match

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

var reader *vision.Reader

func TestMain(m *testing.M) { film.Main(m, &reader) }

// seat returns a bearing as film.Film.Seat takes it.
func seat(bearing float64) float64 { return (bearing + 90) * math.Pi / 180 }

func pick(indices ...int) (faces []solver.Card) {
	for _, i := range indices {
		faces = append(faces, cards[i])
	}
	return faces
}

func opening() *film.Film {
	f := film.New(640, cards[:12]...)
	f.Hold(time.Second / 2)
	return f
}

// watch returns the table of a match that has followed a film.
func watch(t *testing.T, f *film.Film, o Options) *table {
	t.Helper()
	m, told, err := New(reader, o)
	tb := &table{t: t, Match: m}
	tb.do(told, err)
	f.Play(t, func(frame raster.Image, at time.Duration) { tb.do(tb.Look(frame, at)) })
	return tb
}

// story tells how cards left the table, with the index of each: "taken 0 1 2, cleared 3 4".
func (tb *table) story() string {
	var told []string
	for _, e := range tb.history {
		var indices []int
		for _, c := range e.Cards {
			indices = append(indices, slices.Index(cards, c.Face))
		}
		if slices.Sort(indices); slices.Contains([]game.Kind{game.Taken, game.Amended, game.Struck, game.Cleared, game.Removed}, e.Kind) {
			told = append(told, fmt.Sprint(e.Kind, " ", strings.Trim(fmt.Sprint(indices), "[]")))
		}
	}
	return strings.Join(told, ", ")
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
	wrongCall := pick(0, 4, 9)
	for name, test := range map[string]struct {
		play  func(f *film.Film)
		story string
		table int // the cards of the certain table at the end, or 0 if it need not be certain
	}{
		"two sets, the second while the first hand leaves": {func(f *film.Film) {
			f.Gather(cards[0:3]...)
			f.Seat = seat(top)
			f.Gather(cards[6:9]...)
		}, "taken 0 1 2, taken 6 7 8", 6},
		"a wrong call while another hand points": {func(f *film.Film) {
			f.Seat = seat(right)
			f.Scene.Covers = []render.Thing{f.Arm(f.Slot(11))}
			f.Seat = seat(top)
			f.Gather(pick(0, 3, 6)...)
		}, "taken 0 3 6", 0},
		"the dealer starts as the taker leaves": {func(f *film.Film) {
			f.Gather(cards[3:6]...)
			f.Seat = seat(right)
			for i, face := range cards[12:15] {
				putBack(f, face, 3+i)
			}
		}, "taken 3 4 5", 12},
		"a wrong call that is put straight back": {func(f *film.Film) {
			f.Gather(wrongCall...)
			putBack(f, cards[0], 9)
			f.Hold(second / 2)
			putBack(f, cards[4], 4)
			putBack(f, cards[9], 0)
		}, "taken 0 4 9", 12},
		"a card put back in a corner": {func(f *film.Film) {
			f.Take(wrongCall...)
			for i, slot := range []int{9, 0, 4} {
				putBack(f, wrongCall[i], slot)
			}
		}, "taken 0 4 9", 12},
		"a card put back in a corner, under flickering light": {func(f *film.Film) {
			f.Flicker(second)
			f.Gather(wrongCall...)
			f.Flicker(second)
			for i, slot := range []int{9, 0, 4} {
				putBack(f, wrongCall[i], slot)
				f.Flicker(second / 2)
			}
		}, "taken 0 4 9", 12},
		"the dealer closes gaps": {func(f *film.Film) {
			f.Deal(pick(12, 13, 15)...)
			f.Take(cards[3:6]...)
			f.Seat = seat(right)
			for i, face := range pick(12, 13, 15) {
				f.Gather(face)
				putBack(f, face, 3+i)
			}
		}, "taken 3 4 5", 12},
		"a take that knocks a neighbour askew": {func(f *film.Film) {
			f.Gather(cards[3:5]...)
			f.Card(cards[1]).At.X -= 6
			f.Reach(f.Slot(5))
			f.Gather(cards[5])
		}, "taken 3 4 5", 9},
		"a set is laid beside the layout, and then taken away": {func(f *film.Film) {
			f.Gather(cards[3:6]...)
			for i, face := range cards[3:6] {
				f.Stack(f.Slot(12+i).Add(geom.Pt(60, 0)), face)
			}
			f.Hold(second)
			f.Gather(cards[3:6]...)
		}, "taken 3 4 5", 9},
		"won cards are piled in the picture": {func(f *film.Film) {
			f.Gather(cards[3:6]...)
			f.Stack(geom.Pt(500, 140), cards[3:6]...)
			f.Hold(second)
			f.Deal(cards[12:15]...)
		}, "taken 3 4 5", 12},
		"one card is pushed away": {func(f *film.Film) {
			f.Gather(cards[9])
			f.Stack(f.Slot(12).Add(geom.Pt(30, 0)), cards[9])
		}, "", 12},
		"a take under a shadow, as the exposure swings": {func(f *film.Film) {
			f.Gather(wrongCall...)
			f.Scene.Camera.Gain = render.Color{0.62, 0.58, 0.5}
			f.Scene.Covers = append(f.Scene.Covers, render.Shadow(4, f.Slot(4)))
		}, "taken 0 4 9", 0},
		"a take as the camera is bumped": {func(f *film.Film) {
			f.Gather(wrongCall...)
			f.Scene.View.Target.X, f.Scene.View.Roll = f.Scene.View.Target.X+30, 0.04
		}, "taken 0 4 9", 9},
		"a take while the camera looks away": {func(f *film.Film) {
			f.Scene.View.Target.X += 900
			f.Hold(4 * second)
			f.Lift(cards[6:9]...)
			f.Scene.View.Target.X -= 880
		}, "taken 6 7 8", 9},
		"a set that slips out of the frame": {func(f *film.Film) {
			f.Scene.View.Target.X += 130
			f.Hold(5 * second)
		}, "", 0},
		"a drifting camera": {func(f *film.Film) {
			for step := range 8 {
				if step == 3 {
					f.Lift(wrongCall...)
				}
				f.Scene.View.Target, f.Scene.View.Roll = f.Scene.View.Target.Add(geom.Pt(2, 1)), 0.004*float64(step)
				f.Hold(second / film.Rate)
			}
		}, "taken 0 4 9", 9},
		"an arm of the table's hue on three cards": {func(f *film.Film) {
			f.Cover(6*second, render.Patch(f.Slot(4), seat(bottom), geom.Pt(400, 47), render.Color{0.5, 0.33, 0.21}))
		}, "", 12},
		"replacements that are laid unseen, one differing only in color": {func(f *film.Film) {
			twin := cards[0]
			twin.Color = (twin.Color + 1) % 3
			f.Lift(cards[:3]...)
			f.Deal(twin, cards[12], cards[13])
		}, "taken 0 1 2", 12},
		"a set is replaced beside a glass": {func(f *film.Film) {
			putGlass(f)
			f.Take(cards[9:12]...)
			f.Deal(cards[12:15]...)
			f.Hold(4 * second)
		}, "taken 9 10 11", 12},
		"a set is replaced beside a glass, one card by its like": {func(f *film.Film) {
			twin := cards[11]
			twin.Color = (twin.Color + 1) % 3
			putGlass(f)
			f.Take(cards[9:12]...)
			f.Deal(cards[12], cards[13], twin)
			f.Hold(4 * second)
		}, "taken 9 10 11", 12},
		"one card is swapped beside a glass": {func(f *film.Film) {
			putGlass(f)
			f.Take(cards[11])
			f.Deal(cards[20])
			f.Hold(removalTime)
		}, "removed 11", 12},
		"the gaps are closed unseen": {func(f *film.Film) {
			f.Scene.Camera.Gain = render.Grey(0.01)
			f.Hold(2 * second)
			f.Lift(pick(0, 1, 2, 9, 10, 11)...)
			f.Lay(cards[9:12]...)
			f.Scene.Camera = render.GoodCamera()
		}, "taken 0 1 2", 9},
		"the table is cleared": {func(f *film.Film) { f.Take(cards[:12]...); f.Deal(cards[12:24]...) }, "cleared 0 1 2 3 4 5 6 7 8 9 10 11", 12},
		"one card is swapped":  {func(f *film.Film) { f.Take(cards[4]); f.Deal(cards[20]); f.Hold(removalTime) }, "removed 4", 12},
	} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			test.play(f)
			f.Hold(second)
			tb := watch(t, f, Options{})
			state := tb.Snapshot().State
			if got := tb.story(); got != test.story {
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
			f.Take(cards[0], cards[11])
			f.Hand, f.Seat = darkAsTheWood-1, seat(hand.seat)
			f.Cover(2*time.Second, f.Arm(f.Slot(hand.slot)))
			f.Hold(time.Second)
			if tb := watch(t, f, Options{}); tb.story() != "" || len(tb.seen.Table.Cards) != 10 {
				t.Errorf("told %q, and %d cards are left", tb.story(), len(tb.seen.Table.Cards))
			}
		})
	}
}

func TestATakeGoesToTheSideOfItsArm(t *testing.T) {
	o := Options{Players: []string{"bottom", "top", "left"}, Seats: []game.Side{"bottom", "top", "left"}}
	for name, test := range map[string]struct {
		play func(f *film.Film)
		want string
	}{
		"top":  {func(f *film.Film) { f.Seat = seat(top); f.Gather(cards[3:6]...) }, "top"},
		"left": {func(f *film.Film) { f.Seat = seat(left); f.Gather(cards[3:6]...) }, "left"},
		"beside a resting hand": {func(f *film.Film) {
			f.Seat = seat(left)
			f.Scene.Covers = []render.Thing{f.Arm(f.Slot(0))}
			f.Seat = seat(bottom)
			f.Gather(cards[6:9]...)
		}, "bottom"},
		"one card between two frames": {func(f *film.Film) { f.Seat = seat(top); f.Gather(cards[0], cards[1]); f.Lift(cards[11]) }, "top"},
		"from where nobody sits":      {func(f *film.Film) { f.Seat = seat(right); f.Gather(cards[3:6]...) }, ""},
		"shared by two": {func(f *film.Film) {
			f.Seat = seat(left)
			f.Gather(pick(0, 2)...)
			f.Seat = seat(bottom)
			f.Gather(cards[11])
		}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			test.play(f)
			f.Hold(2 * time.Second)
			tb := watch(t, f, o)
			if len(tb.standing.Takes) != 1 {
				t.Fatalf("told %q", tb.story())
			}
			if got, _ := tb.name(tb.standing.Takes[0].Player, true); got != test.want {
				t.Errorf("went to %q, want %q", got, test.want)
			}
		})
	}
}

func TestResumingBeforeACameraThatStartsDark(t *testing.T) {
	f := film.New(640, cards[:12]...)
	f.Lift(cards[:3]...)
	f.Scene.Camera.Gain = render.Grey(0.01)
	f.Hold(5 * time.Second)
	f.Scene.Camera = render.GoodCamera()
	f.Hold(2 * time.Second)
	if tb := watch(t, f, Options{Past: watch(t, opening(), Options{}).history}); tb.story() != "taken 0 1 2" {
		t.Errorf("told %q", tb.story())
	}
}

func TestABlurredPictureIsToldAndItsSetIsFoundAfterwards(t *testing.T) {
	f := opening()
	sharp := f.Scene.Camera
	f.Scene.Camera.Blur = 6
	f.Hold(2 * time.Second)
	f.Lift(cards[:3]...)
	f.Hold(2 * time.Second)
	f.Scene.Camera = sharp
	f.Hold(2 * time.Second)
	tb := watch(t, f, Options{})
	if !tb.wasBlind(observation.Blurred) || tb.story() != "taken 0 1 2" {
		t.Errorf("told %q, and of the blur: %v", tb.story(), tb.wasBlind(observation.Blurred))
	}
}

func TestATimeLapseIsToldAndItsSetsAreFound(t *testing.T) {
	f := film.New(640, cards[:12]...)
	for n := 0; n < 9; n += 3 {
		f.Hold(0)
		f.Lift(cards[n : n+3]...)
		f.Lay(cards[n+12 : n+15]...)
	}
	f.Hold(2 * time.Second / film.Rate)
	tb := watch(t, film.New(640), Options{})
	f.Play(t, func(frame raster.Image, at time.Duration) { tb.do(tb.Look(frame, 10*film.Rate*at)) })
	if !tb.wasBlind(observation.Sparse) || tb.story() != "taken 0 1 2, taken 3 4 5, taken 6 7 8" {
		t.Errorf("told %q, and of the gaps: %v", tb.story(), tb.wasBlind(observation.Sparse))
	}
}

func (tb *table) wasBlind(reason observation.Blindness) bool {
	return slices.ContainsFunc(tb.history, func(e game.Event) bool { return e.Reason == string(reason) })
}

func TestPlayFilmedFromALowStand(t *testing.T) {
	white := film.Laptop
	white.White = true
	for name, test := range map[string]struct {
		stand  film.Stand
		rounds []film.Round
	}{
		"mug":                     {film.Mug, []film.Round{film.Plain, film.WrongCall, film.Eager}},
		"laptop on a white table": {white, []film.Round{film.Plain, film.Hover}},
		"shelf":                   {film.Shelf, []film.Round{film.Double, film.Swapped}},
	} {
		t.Run(name, func(t *testing.T) {
			script := film.NewGame(1, theirSeats, len(test.rounds), test.rounds...)
			m, _, err := New(reader, threePlayers)
			tb := &table{t: t, Match: m}
			tb.do(nil, err)
			for frame, at := range script.Frames(test.stand, image.Pt(1280, 720)) {
				tb.do(tb.Look(frame, at))
			}
			var sum tally
			if sum.add(script, tb.standing); sum != (tally{takes: len(script.Takes), credited: len(script.Takes)}) {
				t.Errorf("%+v; told %q", sum, tb.story())
			}
			if tb.wantDeck(solver.DeckSize - script.Dealt()); tb.standing.Edition != solver.Standard {
				t.Errorf("the edition is %v", tb.standing.Edition)
			}
		})
	}
}
