package match

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// resume starts the program on the table's log, with the real reader.
func (tb *table) resume(players ...string) {
	tb.t.Helper()
	past, err := events.Read(bytes.NewReader(tb.log.Bytes()))
	tb.do(nil, err)
	m, told, err := New(reader, Options{Players: players, Past: past})
	tb.Match = m
	tb.do(told, err)
}

// Each case does some things to the last of six cards, which is then in play, aside or not listed.
func TestACardsCorrectionsOutliveAMoveAndARestart(t *testing.T) {
	own, name := cards[5], cards[50]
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
		{cards[0], "name out restart", nil, []solver.Card{name}}, // it reads as the first does
		{cards[0], "none restart", nil, nil},
	} {
		t.Run(c.steps, func(t *testing.T) {
			tb, scene := &table{t: t}, render.Table(1, append(cards[:5:5], c.read), 640, 400)
			scene.View.Scale *= 0.7
			look := func() {
				picture, _ := scene.Draw()
				frame, err := photo.FromImage(picture)
				tb.do(nil, err)
				for range 8 {
					tb.do(tb.Look(frame, tb.now+400*time.Millisecond))
				}
			}
			tb.resume()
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
					tb.resume()
				}
				if step != "restart-blind" {
					look()
				}
			}
			var aside []solver.Card
			for _, a := range tb.seen.Table.Aside {
				aside = append(aside, a.Card.Face)
			}
			play, want := game.Faces(tb.seen.Table.Cards), slices.Concat(cards[:5], c.play)
			logged := slices.DeleteFunc(slices.Clone(tb.standing.Table), func(face solver.Card) bool { return slices.Contains(cards[:5], face) })
			if len(play) != len(want) || slices.ContainsFunc(want, func(face solver.Card) bool { return !slices.Contains(play, face) }) ||
				!slices.Equal(aside, c.aside) || !slices.Equal(logged, c.play) {
				t.Errorf("in play are %v, aside %v, and in the log %v", play, aside, tb.standing.Table)
			}
		})
	}
}

func TestCorrectionsSurviveARestartAndCanThenBeUndone(t *testing.T) {
	f := opening()
	tb := &table{t: t}
	run := func() {
		tb.resume("Ana", "Bo")
		f.Play(t, func(frame raster.Image, at time.Duration) { tb.do(tb.Look(frame, at)) })
	}
	want := func(faces []solver.Card) {
		t.Helper()
		s := tb.Snapshot()
		for _, got := range [][]solver.Card{game.Faces(s.State.Table.Cards), s.Table} {
			if len(got) != len(faces) || slices.ContainsFunc(faces, func(c solver.Card) bool { return !slices.Contains(got, c) }) {
				t.Fatalf("the table has %v, want %v", got, faces)
			}
		}
		if s.Undealt != solver.DeckSize-len(faces) {
			t.Errorf("the deck has %d cards", s.Undealt)
		}
	}
	run()
	id := func(face solver.Card) int {
		shown := tb.Snapshot().State.Table.Cards
		return shown[slices.Index(game.Faces(shown), face)].ID
	}
	if _, err := tb.Correct(id(cards[0]), &cards[5]); err == nil || !strings.Contains(err.Error(), "each card once") {
		t.Errorf("a card was given the name of another: %v", err)
	}
	tb.do(tb.Correct(id(cards[0]), &cards[50]))
	tb.do(tb.Correct(id(cards[1]), nil))
	tb.do(tb.SetAside(id(cards[2])))
	corrected := append(slices.Clone(cards[3:12]), cards[50])
	want(corrected)
	run()
	want(corrected)
	if aside := tb.Snapshot().State.Table.Aside; len(aside) != 1 || aside[0].Card == nil || aside[0].Card.Face != cards[2] {
		t.Errorf("out of play: %+v", aside)
	}
	for range 3 {
		tb.do(tb.Undo())
	}
	want(cards[:12])
}

func TestAfterAnyCorrectionsAndRestartsEveryCardIsAccountedForAndTheLogAgrees(t *testing.T) {
	f := opening()
	dealt := map[time.Duration]int{f.Now(): 12} // by the end of each round
	for n := 0; n < 9; n += 3 {
		f.Take(cards[n : n+3]...)
		f.Deal(cards[n+12 : n+15]...)
		dealt[f.Now()] = n + 15
	}
	corrections, asides := 0, 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 12))
		tb := &table{t: t}
		tb.resume("Ana", "Bo")
		f.Play(t, func(frame raster.Image, at time.Duration) {
			look := func() { tb.do(tb.Look(frame, at)) }
			look()
			dealt, roundEnds := dealt[at+time.Second/film.Rate]
			if !roundEnds {
				return
			}
			for range 5 {
				switch card := tb.Snapshot().State.Table.Cards[random.IntN(12)]; random.IntN(7) {
				case 0:
					tb.resume()
					look()
				case 1:
					if tb.standing.Undo != "" {
						tb.do(tb.Undo())
					}
				case 2:
					tb.do(tb.Correct(card.ID, nil))
					tb.do(tb.Undo())
				case 3:
					if tb.do(tb.SetAside(card.ID)); slices.Contains(tb.Snapshot().Table, card.Face) {
						t.Fatalf("seed %d: %v is still in play", seed, card.Face)
					}
					if asides++; random.IntN(2) == 0 {
						tb.resume()
						look()
					}
					if aside := tb.Snapshot().State.Table.Aside; len(aside) != 1 {
						t.Fatalf("seed %d: out of play are %+v", seed, aside)
					} else if random.IntN(2) == 0 {
						tb.do(tb.Correct(aside[0].ID, &card.Face))
					} else {
						tb.do(tb.Undo())
					}
				default:
					tb.do(tb.Correct(card.ID, &cards[21+corrections%60])) // as one that is never dealt
					corrections++
				}
			}
			s := tb.Snapshot()
			if len(s.Table) != 12 || 3*len(s.Takes) != dealt-12 || s.Undealt != solver.DeckSize-dealt ||
				slices.ContainsFunc(s.State.Table.Cards, func(c vision.Card) bool { return !slices.Contains(s.Table, c.Face) }) {
				t.Fatalf("seed %d: after %d cards, the game is %+v", seed, dealt, s.Standing)
			}
			tb.wantLogToAgree()
		})
	}
	if corrections < 20 || asides < 5 {
		t.Errorf("only %d cards were named, and %d set aside", corrections, asides)
	}
}
