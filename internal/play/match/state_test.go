package match

import (
	"fmt"
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const width = 640

// spy is the real reader, counted, and made to err by meddle.
type spy struct {
	known  []int // for each read
	meddle func(read int, table *vision.Table)
}

func (s *spy) RereadImage(frame image.Image, known []vision.Card) (vision.Table, error) {
	table, err := reader.RereadImage(frame, known)
	if s.known = append(s.known, len(known)); s.meddle != nil {
		s.meddle(len(s.known)-1, &table)
	}
	return table, err
}

// follow returns the state after each frame.
func follow(t *testing.T, f *film.Film, s *spy) (states []State) {
	t.Helper()
	followWith(t, f, s, func(tb *table) { states = append(states, tb.seen) })
	return states
}

// followWith calls each after every frame. It fails if any card is told to have left that is in the film's last shot.
func followWith(t *testing.T, f *film.Film, s *spy, each func(*table)) *table {
	t.Helper()
	m, _, err := New(s, Options{})
	tb := &table{t: t, Match: m}
	tb.do(nil, err)
	f.Play(t, func(frame raster.Image, at time.Duration) {
		tb.do(tb.Look(frame, at))
		each(tb)
	})
	for _, e := range tb.history {
		lies := func(c render.Placed) bool { return slices.Contains(game.Faces(e.Cards), c.Face) }
		if (e.Kind == game.Taken || e.Kind == game.Removed || e.Kind == game.Cleared) && slices.ContainsFunc(f.Scene.Cards, lies) {
			t.Errorf("told %q", e.Text)
		}
	}
	return tb
}

func last(states []State) State { return states[len(states)-1] }

func ids(state State) map[solver.Card]int {
	found := map[solver.Card]int{}
	for _, c := range state.Table.Cards {
		found[c.Face] = c.ID
	}
	return found
}

func letters(state State) map[[3]int]string {
	found := map[[3]int]string{}
	for _, set := range state.Hint(solver.RevealAll).Sets {
		found[set.IDs] = set.Letter
	}
	return found
}

func wantTable(t *testing.T, state State, want ...solver.Card) {
	t.Helper()
	found := ids(state)
	missing := slices.DeleteFunc(slices.Clone(want), func(c solver.Card) bool { return found[c] != 0 })
	if len(missing) > 0 || len(state.Table.Cards) != len(want) || !state.Table.Certain() || !state.Settled {
		t.Errorf("%d cards, without %v, settled %v, warnings %q", len(state.Table.Cards), missing, state.Settled, state.Table.Warnings())
	}
}

// wantOutlines checks that the cards are outlined where the film's last shot has them.
func wantOutlines(t *testing.T, f *film.Film, state State) {
	t.Helper()
	for _, c := range state.Table.Cards {
		if want := f.Scene.Projection().At(f.Card(c.Face).At); geom.Point(c.Corners.Centre()).Sub(want).Len() > 5 {
			t.Errorf("%v is outlined at %v, and lies at %v", c.Face, c.Corners.Centre(), want)
		}
	}
}

// wantSteady checks that no frame has other ids or letters than the first.
func wantSteady(t *testing.T, states []State) {
	t.Helper()
	for i, state := range states {
		if got, want := fmt.Sprint(ids(state), letters(state)), fmt.Sprint(ids(states[0]), letters(states[0])); got != want {
			t.Fatalf("frame %d has\n%s\nwant\n%s", i, got, want)
		}
	}
	wantTable(t, last(states), cards[:12]...)
}

func TestNoiseShakeAndExposureAreNotReadAgain(t *testing.T) {
	f := film.New(width, cards[:12]...)
	f.Scene.Camera.Noise = 6
	target := f.Scene.View.Target
	for i, gain := range []float64{0.8, 0.7, 0.58, 0.66, 0.85} {
		f.Scene.Camera.Gain = render.Grey(gain)
		f.Scene.View.Target = target.Add(geom.Pt(0.7*float64(i%2), 0.4*float64(i%3)))
		f.Hold(time.Second)
	}
	var s spy
	states := follow(t, f, &s)
	wantSteady(t, states)
	versions := slices.CompactFunc(states, func(a, b State) bool { return reflect.DeepEqual(a.Table, b.Table) })
	if len(s.known) > 3 || len(versions) != 1 {
		t.Errorf("%d reads and %d versions of a table that never changed", len(s.known), len(versions))
	}
}

func TestFlickerIsNeitherMotionNorCover(t *testing.T) {
	f := film.New(width, cards[:12]...)
	f.Flicker(3 * time.Second)
	var s spy
	states := follow(t, f, &s)
	wantSteady(t, states)
	if len(s.known) > 2 || slices.ContainsFunc(states, func(s State) bool { return !s.Settled }) {
		t.Errorf("%d reads of a table that never changed, or it did not stay settled", len(s.known))
	}
}

func TestIdsSurviveAPhoneThatIsTurnedUpright(t *testing.T) {
	f := opening()
	for _, roll := range []float64{math.Pi / 2, 0, -math.Pi / 2} {
		f.Scene.Width, f.Scene.Height, f.Scene.View.Roll = f.Scene.Height, f.Scene.Width, roll
		f.Hold(film.Pause)
	}
	states := follow(t, f, &spy{})
	wantSteady(t, states)
	wantOutlines(t, f, last(states))
}

func TestOutlinesStayOnTheirCardsAsADealGrows(t *testing.T) {
	f := film.New(width, cards[:12]...)
	all := f.Scene.Cards
	for _, from := range []int{11, 9, 0} {
		f.Scene.Cards = all[from:]
		f.Hold(film.Pause)
	}
	state := last(follow(t, f, &spy{}))
	wantTable(t, state, cards[:12]...)
	wantOutlines(t, f, state)
}

func TestIdsAndLettersSurviveNudgesMovesAndBumps(t *testing.T) {
	f := opening()
	f.Card(cards[4]).At.X += 5
	f.Card(cards[4]).Angle += 0.1
	f.Hold(film.Pause)
	a, b := f.Card(cards[0]), f.Card(cards[10])
	a.At, b.At = b.At, a.At
	f.Hold(film.Pause)
	f.Scene.View.Target = f.Scene.View.Target.Add(geom.Pt(-100, 12)) // each card lands on its neighbour's pixels
	f.Scene.View.Roll = 0.06
	f.Hold(film.Pause)
	f.Scene.View.Tilt, f.Scene.View.Turn = 0.6, math.Pi
	f.Hold(film.Pause)
	wantSteady(t, follow(t, f, &spy{}))
}

func TestACardUnderAnyHandIsCoveredAndNotTaken(t *testing.T) {
	skin := render.Color{0.62, 0.45, 0.35}
	for name, test := range map[string]struct {
		surface render.Surface
		pitch   geom.Point
	}{
		"wood":                  {render.Wood(3), geom.Pt(100, 70)},
		"white, cards touching": {render.Plain(render.Grey(0.93)), geom.Pt(91, 60)},
		"of the arm's hue":      {render.Plain(render.Color{0.95, 0.69, 0.54}), geom.Pt(100, 70)},
	} {
		t.Run(name, func(t *testing.T) {
			f := film.New(width)
			f.Scene.Surface, f.Pitch = test.surface, test.pitch
			f.Lay(cards[1:4]...) // the first column is no set
			f.Lay(cards[0])
			f.Lay(cards[4:12]...)
			f.Hold(film.Pause)
			f.Cover(5*time.Second, render.Patch(f.Slot(4), math.Pi/2, geom.Pt(400, 47), skin))
			f.Cover(5*time.Second, render.Patch(f.Slot(1), math.Pi/2, geom.Pt(400, 47), skin))
			covered := int(f.Now()*film.Rate/time.Second) - 1
			for seed := range uint64(3) {
				f.Cover(4*time.Second, render.Hand(seed, f.Slot(3*int(seed)).Sub(geom.Pt(0, 30)), 1.5-0.5*float64(seed)))
			}
			f.Hold(film.Pause)
			states := follow(t, f, &spy{})
			wantSteady(t, states)
			if got := states[covered].Covered; len(got) != 3 {
				t.Errorf("the arm covers %v", got)
			}
		})
	}
}

func TestADarkOrBlockedViewTakesNothing(t *testing.T) {
	f := opening()
	f.Scene.Camera.Gain = render.Grey(0.02)
	f.Hold(5 * time.Second)
	f.Scene.Camera = render.GoodCamera()
	f.Cover(5*time.Second, render.Patch(f.Slot(4), 0, geom.Pt(900, 900), render.Grey(0.4)))
	f.Hold(film.Pause)
	states := follow(t, f, &spy{})
	if blocked := states[len(states)-12]; blocked.Table.Certain() || blocked.Settled {
		t.Error("a blocked view gives a certain or settled table")
	}
	wantSteady(t, []State{states[0], last(states)})
}

func TestATakeReadsOnlyWhatChangedAndKeepsTheOtherLetters(t *testing.T) {
	f := opening()
	f.Take(cards[:3]...)
	f.Deal(cards[12:15]...)
	var s spy
	states := follow(t, f, &s)
	wantTable(t, last(states), cards[3:15]...)
	if len(s.known) > 4 || s.known[len(s.known)-1] < 6 {
		t.Errorf("the reads were given %v known cards", s.known)
	}
	before, after := letters(states[0]), letters(last(states))
	for set, letter := range before {
		if after[set] != "" && after[set] != letter {
			t.Errorf("set %v was %s and is %s", set, letter, after[set])
		}
	}
	if id := ids(last(states))[cards[12]]; id <= 12 {
		t.Errorf("a new card has the id %d", id)
	}
}

func TestADealIsReadBesideAHandThatNeverRests(t *testing.T) {
	f := opening()
	f.Take(cards[:3]...)
	f.Hold(4 * time.Second) // so that no card has just left
	f.Lay(cards[12:15]...)
	for i := range 7 {
		f.Cover(time.Second/4, render.Hand(5, f.Slot(14).Add(geom.Pt(20*float64(i%2), 0)), 0.5))
	}
	wantTable(t, last(follow(t, f, &spy{})), cards[3:15]...)
}

func TestAHandHeldCamera(t *testing.T) {
	f := film.New(width, cards[:12]...)
	target := f.Scene.View.Target
	for i := range 11 {
		if i == 4 {
			f.Lift(cards[3:6]...)
		}
		sin, cos := math.Sincos(2 * float64(i))
		f.Scene.View.Target, f.Scene.View.Roll = target.Add(geom.Pt(14*sin, 10*cos)), 0.03*cos
		f.Hold(250 * time.Millisecond)
	}
	states := follow(t, f, &spy{})
	wantTable(t, last(states), slices.Concat(cards[:3], cards[6:12])...)
}

// waved is a film in which a hand nudges the first column three times.
func waved() *film.Film {
	f := opening()
	for range 3 {
		f.Reach(f.Slot(0))
		for _, face := range cards[:3] {
			f.Card(face).At.X -= 1.5
		}
		f.Scene.View.Target.Y += 6
		f.Hold(2 * film.Pause)
	}
	return f
}

// onSlots changes what is read of the cards at the start of the deck.
func onSlots(table *vision.Table, n int, change func(*vision.Card)) {
	for i := range table.Cards {
		if slices.Contains(cards[:n], table.Cards[i].Face) {
			change(&table.Cards[i])
		}
	}
}

func TestCardsThatTheReaderMissesOnceAreNotTaken(t *testing.T) {
	s := spy{meddle: func(read int, table *vision.Table) {
		if read == 1 {
			table.Cards = slices.DeleteFunc(table.Cards, func(c vision.Card) bool { return slices.Contains(cards[:3], c.Face) })
		}
	}}
	wantSteady(t, follow(t, waved(), &s))
}

func TestCardsThatTheReaderMisreadsOnceAreNotTaken(t *testing.T) {
	s := spy{meddle: func(read int, table *vision.Table) {
		if read == 1 {
			onSlots(table, 3, func(c *vision.Card) { c.Face.Shading = (c.Face.Shading + 1) % 3 })
		}
	}}
	states := follow(t, waved(), &s)
	wantSteady(t, []State{states[0], last(states)})
}

// Known cards change where the reader looks, so it may find what it would not in the same frame alone.
func TestAPhantomThatAWholeReadDoesNotSeeIsNeverListed(t *testing.T) {
	f := opening()
	f.Take(cards[:3]...)
	f.Deal(cards[12:15]...)
	var s spy
	phantoms := 0
	s.meddle = func(read int, table *vision.Table) {
		if s.known[read] > 0 {
			phantoms++
			corners := vision.Quad{{X: 500, Y: 150}, {X: 580, Y: 150}, {X: 580, Y: 202}, {X: 500, Y: 202}}
			table.Unreadable = append(table.Unreadable, vision.Unreadable{ID: 99, Corners: corners, Reason: vision.Unclear})
		}
	}
	states := follow(t, f, &s)
	if phantoms == 0 || slices.ContainsFunc(states, func(s State) bool { return len(s.Table.Unreadable) > 0 }) {
		t.Errorf("of %d phantoms, one was listed or there was none", phantoms)
	}
	wantTable(t, last(states), cards[3:15]...)
}

func TestAPhantomThatOverlapsANewCardIsDropped(t *testing.T) {
	f := opening()
	f.Lift(cards[9])
	f.Deal(cards[12], cards[13])
	inserted := false
	s := spy{meddle: func(_ int, table *vision.Table) {
		if i := slices.IndexFunc(table.Cards, func(c vision.Card) bool { return c.Face == cards[13] }); i >= 0 && !inserted {
			inserted = true
			phantom := vision.Unreadable{Corners: table.Cards[i].Corners, Reason: vision.Covered}
			for corner := range phantom.Corners {
				phantom.Corners[corner].X += 30
			}
			table.Unreadable = append(table.Unreadable, phantom)
		}
	}}
	f.Hold(film.Pause)
	wantTable(t, last(follow(t, f, &s)), slices.Concat(cards[:9], cards[10:14])...)
	if !inserted {
		t.Error("there was no phantom")
	}
}

func TestFingersDoNotChangeASureCard(t *testing.T) {
	f := opening()
	f.Cover(3*time.Second, render.Patch(f.Slot(11).Add(geom.Pt(214, 0)), 0, geom.Pt(200, 30), render.Color{0.9, 0.7, 0.6}))
	var s spy
	fingered := cards[11]
	fingered.Count = cards[10].Count
	s.meddle = func(read int, table *vision.Table) {
		if read > 0 { // the symbols that still show are surely read
			at := f.Scene.Projection().At(f.Slot(11))
			for i, c := range table.Cards {
				if c.Corners.Contains(vision.Point(at)) {
					table.Cards[i] = vision.Card{ID: c.ID, Face: fingered, Corners: c.Corners, Confidence: 1}
				}
			}
		}
	}
	states := follow(t, f, &s)
	if ids(last(states))[cards[11]] != ids(states[0])[cards[11]] || len(s.known) < 2 {
		t.Errorf("after %d reads the table is %v", len(s.known), ids(last(states)))
	}
}

func TestMoreFramesOverturnASureReading(t *testing.T) {
	misread := cards[0]
	misread.Color = (misread.Color + 1) % 3
	s := spy{meddle: func(read int, table *vision.Table) {
		if read == 0 {
			onSlots(table, 1, func(c *vision.Card) { c.Face = misread })
		}
	}}
	f := film.New(width, cards[:12]...)
	f.Hold(20 * time.Second)
	states := follow(t, f, &s)
	wantTable(t, states[0], append([]solver.Card{misread}, cards[1:12]...)...)
	wantTable(t, last(states), cards[:12]...)
	if was, is := ids(states[0])[misread], ids(last(states))[cards[0]]; was != is {
		t.Errorf("card %d became card %d", was, is)
	}
}

func TestOneDoubtfulReadingLeavesASureCardSure(t *testing.T) {
	f := film.New(width, cards[:12]...)
	f.Hold(30 * time.Second)
	for dissents, staysSure := range map[int]bool{1: true, 2: false} {
		left := dissents
		var s spy
		s.meddle = func(read int, table *vision.Table) {
			if read > 0 && s.known[read] < 12 && left > 0 {
				left--
				onSlots(table, 1, func(c *vision.Card) {
					c.Face.Color, c.Doubt, c.Confidence, c.Alternatives = (c.Face.Color+1)%3, vision.Unclear, 0.5, cards[:1]
					c.Prob[solver.FeatureColor] = [3]float64{0.45, 0.55, 0}
				})
			}
		}
		states := follow(t, f, &s)
		if sure := !slices.ContainsFunc(states, func(s State) bool { return !s.Table.Certain() }); sure != staysSure || left > 0 {
			t.Errorf("after %d of %d doubtful readings, always sure: %v", dissents-left, dissents, sure)
		}
		wantTable(t, last(states), cards[:12]...)
	}
}

func TestEvidenceAddsUpButAGuessStaysAGuess(t *testing.T) {
	for odds, certain := range map[float64]bool{0.96: true, 0.7: false} {
		s := spy{meddle: func(_ int, table *vision.Table) {
			onSlots(table, 1, func(c *vision.Card) {
				c.Doubt, c.Confidence, c.Alternatives = vision.Unclear, odds, []solver.Card{{Color: solver.Green}}
				c.Prob[solver.FeatureColor] = [3]float64{odds, 1 - odds, 0}
			})
		}}
		f := film.New(width, cards[:12]...)
		f.Hold(20 * time.Second)
		states := follow(t, f, &s)
		if states[0].Table.Certain() || last(states).Table.Certain() != certain || len(s.known) > 10 {
			t.Errorf("readings of %v: certain %v after %d reads", odds, last(states).Table.Certain(), len(s.known))
		}
	}
}

func TestACorrectionStaysWithItsCard(t *testing.T) {
	f := opening()
	f.Card(cards[0]).At = f.Slot(12)
	f.Hold(film.Pause)
	f.Take(cards[0])
	f.Deal(cards[0])
	id := 0
	tb := followWith(t, f, &spy{}, func(tb *table) {
		if id == 0 {
			id = ids(tb.seen)[cards[0]]
			tb.do(tb.Correct(id, &cards[40]))
		}
	})
	if got := ids(tb.seen); got[cards[40]] != id || len(got) != 12 {
		t.Errorf("card %d was corrected to %v, and the table is %v", id, cards[40], got)
	}
	tb.do(tb.Undo())
	wantTable(t, tb.seen, cards[:12]...)
	tb.do(tb.Correct(id, nil))
	wantTable(t, tb.seen, cards[1:12]...)
	tb.refused(tb.Correct(99, nil))
}

func TestADismissedCardComesIntoPlayWhenItIsDealt(t *testing.T) {
	f := film.New(width, cards[:13]...)
	f.Hold(film.Pause)
	f.Take(cards[0])
	f.Lift(cards[12])
	f.Deal(cards[12])
	tb := followWith(t, f, &spy{}, func(tb *table) {
		if tb.now == 0 {
			tb.do(tb.Correct(ids(tb.seen)[cards[12]], nil))
		}
	})
	wantTable(t, tb.seen, cards[1:13]...)
}

func TestANamedCardThatCannotBeReadShowsAgainWhenItIsPutBack(t *testing.T) {
	f := opening()
	lying := slices.Clone(f.Scene.Cards)
	beside := render.Patch(f.Slot(11).Add(geom.Pt(85, 0)), 0, geom.Pt(40, 30), render.Color{0.1, 0.2, 0.9})
	f.Cover(film.Pause, beside)
	f.Lift(cards[11])
	f.Cover(film.Pause, beside) // the card is missing, since that could be lying over it
	f.Scene.Cards = lying
	f.Cover(film.Pause, beside)
	f.Hold(3 * film.Pause)
	s := spy{meddle: func(_ int, table *vision.Table) {
		if i := slices.IndexFunc(table.Cards, func(c vision.Card) bool { return c.Face == cards[11] && !c.Named }); i >= 0 {
			table.Unreadable = append(table.Unreadable, vision.Unreadable{Corners: table.Cards[i].Corners, Reason: vision.Glare})
			table.Cards = slices.Delete(table.Cards, i, i+1)
		}
	}}
	tb := followWith(t, f, &s, func(tb *table) {
		if tb.now == 0 {
			tb.do(tb.Correct(tb.seen.Table.Unreadable[0].ID, &cards[11]))
		}
	})
	wantTable(t, tb.seen, cards[:12]...)
}

func TestOnlyATableInDoubtGetsAdvice(t *testing.T) {
	far := vision.Quad{{X: 0, Y: 0}, {X: 30, Y: 0}, {X: 30, Y: 19}, {X: 0, Y: 19}}
	state := State{Table: vision.Table{Cards: []vision.Card{{ID: 1, Corners: far}}}}
	if advice := state.Advice(); advice != nil {
		t.Errorf("a certain table gets the advice %q", advice)
	}
	state.Table.Unreadable = []vision.Unreadable{{ID: 2, Reason: vision.Unclear}}
	if advice := state.Advice(); !strings.Contains(advice[0], "too far") {
		t.Errorf("got %q", advice)
	}
}

func TestOddFrames(t *testing.T) {
	m, _, _ := New(reader, Options{})
	for i, size := range [][2]int{{1, 1}, {2, 900}, {901, 3}, {481, 853}} {
		frame := raster.New(image.Pt(size[1], size[0]), raster.BGR)
		if _, err := m.Look(frame, time.Duration(i)*2*time.Second); err != nil || m.seen.Table.Certain() {
			t.Errorf("a black frame of %v: %v", size, err)
		}
	}
	if _, err := m.Look(raster.New(image.Pt(9, 9), raster.Gray), time.Minute); err == nil {
		t.Error("a frame of one channel was accepted")
	}
}
