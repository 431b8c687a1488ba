package match

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Each case does some things to the last of six cards, which is then in play, aside or not listed.
func TestACardsCorrectionsOutliveAMoveAndARestart(t *testing.T) {
	reader, err := vision.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	own, name := deck[5], deck[50]
	for _, c := range []struct {
		read        solver.Card
		steps       string
		play, aside []solver.Card
	}{
		{own, "out move", nil, []solver.Card{own}},
		{own, "none move", nil, nil},
		{own, "out lift lay", nil, []solver.Card{own}},
		{own, "out restart-moved", nil, []solver.Card{own}},
		{own, "none restart-moved", nil, nil},
		{own, "name out restart", nil, []solver.Card{name}},
		{own, "name restart-moved out restart undo", []solver.Card{name}, nil},
		{own, "out in restart undo", nil, []solver.Card{own}},
		{own, "out in restart-blind undo", nil, []solver.Card{own}},
		{deck[0], "name out restart", nil, []solver.Card{name}}, // it reads as the first does
		{deck[0], "none restart", nil, nil},
	} {
		t.Run(c.steps, func(t *testing.T) {
			tb, scene := &table{t: t}, render.Table(1, append(deck[:5:5], c.read), 640, 400)
			scene.View.Scale *= 0.7
			restart := func() {
				past, err := events.Read(bytes.NewReader(tb.log.Bytes()))
				tb.do(nil, err)
				tb.Match, _, err = New(reader, Options{Past: past, Log: events.NewLog(&tb.log)})
				tb.do(nil, err)
			}
			look := func() {
				picture, _ := scene.Draw()
				frame, err := photo.FromImage(picture)
				tb.do(nil, err)
				for range 8 {
					tb.do(tb.Look(frame, tb.now+400*time.Millisecond))
				}
			}
			restart()
			look()
			for step := range strings.FieldsSeq(c.steps) {
				id := len(scene.Cards)
				switch step {
				case "out":
					tb.do(tb.SetAside(id))
				case "in":
					tb.do(tb.Correct(id, &own))
				case "name":
					tb.do(tb.Correct(id, &name))
				case "none":
					tb.do(tb.Correct(id, nil))
				case "undo":
					tb.do(tb.Undo())
				case "lift":
					scene.Cards = scene.Cards[:5]
				case "lay":
					scene.Cards = scene.Cards[:6]
				case "move", "restart-moved":
					scene.Cards[5].At = scene.Cards[5].At.Add(geom.Pt(60, 0))
				}
				if strings.HasPrefix(step, "restart") {
					restart()
				}
				if step != "restart-blind" {
					look()
				}
			}
			var aside []solver.Card
			for _, a := range tb.seen.Table.Aside {
				aside = append(aside, a.Card.Face)
			}
			play, want := game.Faces(tb.seen.Table.Cards), slices.Concat(deck[:5], c.play)
			logged := slices.DeleteFunc(slices.Clone(tb.standing.Table), func(face solver.Card) bool { return slices.Contains(deck[:5], face) })
			if !slices.Equal(play, want) || !slices.Equal(aside, c.aside) || !slices.Equal(logged, c.play) {
				t.Errorf("in play are %v, aside %v, and in the log %v", play, aside, tb.standing.Table)
			}
		})
	}
}

func TestAnOldCorrectionSparesACardThatNowLiesInItsPlace(t *testing.T) {
	tb := opened(t)
	tb.doubt(deck[0], deck[50])
	seen, noCard := vision.Table{Cards: tb.lying[:1]}, chain{{Place: game.Place{Corners: tb.lying[0].Corners, Face: &deck[0]}}}
	if _, found := noCard.find(seen, deck[:12]); found {
		t.Error("a card of the logged table was dismissed")
	}
	if _, found := noCard.find(seen, deck[1:13]); !found {
		t.Error("what is no card was not found again")
	}
}
