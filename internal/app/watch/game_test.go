package watch

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
)

func TestAJuniorGameEndsByItselfWithTheWinnerWhoseArmTookMost(t *testing.T) {
	cards := game.Junior.Cards() // each three are a set
	f := film.New(width, cards[:9]...)
	f.Hold(film.Pause)
	for n := 0; n < len(cards); n += 3 {
		if f.Seat = math.Pi / 2; n%9 == 0 {
			f.Seat = -math.Pi / 2
		}
		f.Gather(cards[n : n+3]...)
		if f.Hold(film.Pause); n+9 < len(cards) {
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
