//go:build !race

// These long games run no goroutine that the other tests do not, so the race detector is spared them.

package watch

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

func TestAJuniorGameEndsByItselfWithTheWinnerWhoseArmTookMost(t *testing.T) {
	cards := game.Junior.Cards() // each three are a set
	f := film.New(width, cards[:9]...)
	f.Hold(film.Pause)
	for n := 0; n < len(cards); n += 3 {
		f.Seat = math.Pi / 2
		if n%9 == 0 {
			f.Seat = -math.Pi / 2
		}
		f.Gather(cards[n : n+3]...)
		f.Hold(film.Pause)
		if n+9 < len(cards) {
			f.Deal(cards[n+9 : n+12]...)
		}
	}
	o := Options{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"top", "bottom"}, Deck: game.Junior, JSON: true}
	lines := watchFile(t, f.Write(t), o)
	for i, take := range eventsIn(t, lines, game.Taken) {
		if taker := o.Players[min(i%3, 1)]; take.Player != taker && take.Player != "" { // an unclear arm may be asked about
			t.Errorf("take %d went to %s, not %s", take.Take, take.Player, taker)
		}
	}
	ends := eventsIn(t, lines, game.Ended)
	if got := story(t, lines); strings.Count(got, "set") != 9 || len(ends) != 1 || !slices.Equal(ends[0].Winners, []string{"Bo"}) || *ends[0].Deck != 0 {
		t.Errorf("the game went %q", got)
	}
}

func TestASetThatWentWhileTheProgramWasOffCountsThoughTheCameraStartsBlind(t *testing.T) {
	log := filepath.Join(t.TempDir(), "game.jsonl")
	watchFile(t, opening().Write(t), Options{Players: []string{"Ana"}, Log: log})
	logged, err := os.ReadFile(log)
	if err != nil {
		t.Fatal(err)
	}
	bare := film.New(width)
	bare.Hold(film.Pause)
	dark := film.Shot{Picture: image.NewRGBA(bare.Shots[0].Picture.Rect), Frames: bare.Shots[0].Frames}
	for name, blind := range map[string]film.Shot{"dark": dark, "at nothing": bare.Shots[0]} {
		if err := os.WriteFile(log, logged, 0o600); err != nil {
			t.Fatal(err)
		}
		f := film.New(width, deck[3:15]...)
		f.Shots = append(f.Shots, blind)
		f.Hold(2 * film.Pause)
		lines := watchFile(t, f.Write(t), Options{Log: log, JSON: true})
		tables := eventsIn(t, lines, game.Table)
		if got := story(t, lines); got != "resumed 0 set 1" || *tables[len(tables)-1].Deck != 66 {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAWholeGameToItsWinner(t *testing.T) {
	f := film.New(width, deck[:12]...)
	f.Hold(film.Pause)
	for n := 0; n < solver.DeckSize; n += 3 {
		f.Stack(geom.Pt(520, 70), deck[n:n+3]...)
		f.Lay(deck[min(n+12, solver.DeckSize):min(n+15, solver.DeckSize)]...)
		f.Hold(film.Pause)
		f.Lift(deck[n : n+3]...) // the pile's next cards hide these
	}
	f.Stack(geom.Pt(520, 70), deck[solver.DeckSize-3:]...)
	f.Hold(film.Pause)
	lines := watchFile(t, f.Write(t), Options{Players: []string{"Ana"}, JSON: true})
	if got := story(t, lines); strings.Count(got, "set") != 27 || !strings.HasSuffix(got, "set 27 (game over: Ana wins)") {
		t.Errorf("got %q", got)
	}
}

func TestUntidyPlayInRenderedGames(t *testing.T) {
	for name, test := range map[string]struct {
		play func(f *film.Film)
		want string
	}{
		// The second of these arms has the table's color.
		"one card at a time": {func(f *film.Film) { f.Take(noSet[0]); f.Take(noSet[1]); f.Take(noSet[2]) }, "wrong"},
		"a take that did not happen": {func(f *film.Film) {
			lying := slices.Clone(f.Scene.Cards)
			f.Lift(deck[:3]...) // as if under a perfect copy of the table
			f.Hold(time.Second / 2)
			f.Scene.Cards = lying
			f.Hold(film.Pause)
		}, "set struck"},
		"replacements before the hand has left": {func(f *film.Film) {
			f.Reach(f.Slot(4))
			f.Lift(noSet...)
			f.Deal(deck[12:15]...)
		}, "wrong discarded"},
		"a replacement that differs only in color": {func(f *film.Film) {
			twin := noSet[0]
			twin.Color = (twin.Color + 1) % 3
			f.Lift(noSet...)
			f.Deal(twin, deck[12], deck[13])
		}, "wrong discarded"},
		"a gap closed by the dealer": {func(f *film.Film) {
			f.Take(deck[:3]...)
			f.Lift(deck[8:11]...)
			f.Deal(deck[8:11]...)
		}, "set"},
		"a hand that rests on the cards": {func(f *film.Film) {
			f.Cover(12*time.Second, render.Hand(2, f.Slot(3), 1.2), render.Hand(3, f.Slot(7), 1))
			f.Hold(film.Pause)
		}, ""},
		"a take beside a hand that fidgets": {func(f *film.Film) {
			for i := range 14 {
				if i == 8 {
					f.Lift(deck[:3]...)
				}
				f.Cover(375*time.Millisecond, render.Hand(2, f.Slot(11).Add(geom.Pt(30+10*math.Cos(2*float64(i)), 10)), 0.5))
			}
		}, "set"},
		"the table cleared": {func(f *film.Film) { f.Take(deck[:12]...); f.Deal(deck[12:24]...) }, "cleared"},
		"the table dealt anew": {func(f *film.Film) {
			f.Lift(deck[:12]...)
			f.Deal(slices.Concat(deck[4:6], deck[14:24])...)
		}, "cleared"},
	} {
		t.Run(name, func(t *testing.T) {
			f := opening()
			test.play(f)
			if got := story(t, watchFile(t, f.Write(t), Options{JSON: true})); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAGameJoinedMidwayWithPilesInTheFrame(t *testing.T) {
	f := film.New(width, deck[:12]...)
	f.Stack(geom.Pt(480, 0), deck[30:33]...)
	f.Stack(geom.Pt(480, 140), deck[33:36]...)
	f.Hold(film.Pause)
	f.Reach(f.Slot(4))
	f.Stack(geom.Pt(482, 143), deck[3:6]...)
	f.Hold(film.Pause)
	lines := watchFile(t, f.Write(t), Options{JSON: true})
	if got := story(t, lines); got != "midway set" {
		t.Errorf("got %q", got)
	}
	for i, e := range eventsIn(t, lines, game.Table) {
		if len(e.Cards) != 12-3*i || !e.Certain || e.Deck != nil || len(e.Sets) == 0 || len(e.Letters) != len(e.Sets) {
			t.Errorf("table %d: %q, with the letters %v", i, e.Text, e.Letters)
		}
	}
}

func TestALogResumesAVideoWhereverItWasCut(t *testing.T) {
	f, _ := shortGame()
	path, logPath := f.Write(t), filepath.Join(t.TempDir(), "game.jsonl")
	watchFile(t, path, Options{Players: []string{"Ana"}, Log: logPath})
	whole, err := os.ReadFile(logPath)
	if err != nil {
		t.Fatal(err)
	}
	takes := func(log []byte) (texts []string) {
		for _, e := range eventsIn(t, string(log), game.Taken) {
			texts = append(texts, fmt.Sprint(e.Take, *e.Valid, int(e.Time))) // a still table has every other frame skipped, from wherever it resumes
		}
		return texts
	}
	for _, share := range []float64{0.3, 0.7} {
		if err := os.WriteFile(logPath, whole[:int(share*float64(len(whole)))], 0o600); err != nil {
			t.Fatal(err)
		}
		if text := watchFile(t, path, Options{Log: logPath}); !strings.Contains(text, "resumes") || !strings.HasPrefix(text[strings.LastIndex(text, "scores:"):], "scores: Ana 0\n") {
			t.Errorf("cut at %v of the log:\n%s", share, text)
		}
		if resumed, _ := os.ReadFile(logPath); !slices.Equal(takes(resumed), takes(whole)) {
			t.Errorf("cut at %v, the log has the takes %q, want %q", share, takes(resumed), takes(whole))
		}
	}
}
