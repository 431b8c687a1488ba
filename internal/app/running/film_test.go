package running

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/vision"
)

var reader *vision.Reader

func TestMain(m *testing.M) { film.Main(m, &reader) }

// watching starts a game, and returns what shows it a frame and gives its status after that.
func watching(t *testing.T, players ...string) func(raster.Image, time.Duration) *Status {
	var o Options
	o.Players = players
	g, err := Start(reader, o)
	if err != nil {
		t.Fatal(err)
	}
	return func(frame raster.Image, at time.Duration) *Status {
		if err := g.Look(frame, at); err != nil {
			t.Fatal(err)
		}
		return g.Status()
	}
}

func TestAnOrdinaryTakeBringsNoAdviceToUncoverACard(t *testing.T) {
	look, covered := watching(t, "Ana"), 0
	var now *Status
	for frame, at := range film.NewGame(1, []float64{90}, 1, film.Plain).Frames(film.Lamp, image.Pt(960, 540)) {
		now = look(frame, at)
		covered += len(now.State.Covered)
		if notes := now.View().Notes; len(notes) > 0 && at > time.Second {
			t.Errorf("at %v the screen says %v", at, notes)
		}
	}
	if covered == 0 || len(now.Takes) != 1 {
		t.Errorf("the film had %d takes, and a card was covered %d times", len(now.Takes), covered)
	}
}

func TestAHandThatIsHeldOverTheCardsShowsItsSeatAndADealersDoesNot(t *testing.T) {
	f, look := film.New(640, deck[:9]...), watching(t)
	f.Hold(film.Pause)
	f.Deal(deck[9:12]...)
	want := map[time.Duration]game.Side{f.Now(): ""}
	for i, side := range []game.Side{"right", "bottom", "left", "top"} {
		f.Seat, f.Hand = float64(i)*math.Pi/2, 0
		f.Cover(2*reachTime, f.Arm(f.Slot(4).Add(geom.Pt(40, 0))))
		f.Hold(film.Pause)
		want[f.Now()] = side
	}
	f.Hold(0)
	f.Play(t, func(frame raster.Image, at time.Duration) {
		got := look(frame, at).Reach.Side
		if side, due := want[at]; due && got != side {
			t.Errorf("at %v the seat is %q, want %q", at, got, side)
		}
	})
}
