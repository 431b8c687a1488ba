package watch

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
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

// resume starts a match on a log.
func resume(t *testing.T, log *bytes.Buffer) *match.Match {
	t.Helper()
	past, err := events.Read(bytes.NewReader(log.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	m, _, err := match.New(reader, match.Options{
		Players: []string{"Ana", "Bo"}, Seats: []game.Side{"bottom", "top"}, Past: past, Log: events.NewLog(log),
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestCorrectionsSurviveARestartAndCanThenBeUndone(t *testing.T) {
	f := opening()
	var log bytes.Buffer
	must := func(_ []game.Event, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	run := func() *match.Match {
		m := resume(t, &log)
		f.Play(t, func(frame raster.Image, at time.Duration) { must(m.Look(frame, at)) })
		return m
	}
	want := func(m *match.Match, cards []solver.Card) {
		t.Helper()
		s := m.Snapshot()
		for _, got := range [][]solver.Card{game.Faces(s.State.Table.Cards), s.Table} {
			if len(got) != len(cards) || slices.ContainsFunc(cards, func(c solver.Card) bool { return !slices.Contains(got, c) }) {
				t.Fatalf("the table has %v, want %v", got, cards)
			}
		}
		if s.Undealt != solver.DeckSize-len(cards) {
			t.Errorf("the deck has %d cards", s.Undealt)
		}
	}
	m := run()
	id := func(face solver.Card) int {
		cards := m.Snapshot().State.Table.Cards
		return cards[slices.Index(game.Faces(cards), face)].ID
	}
	if _, err := m.Correct(id(deck[0]), &deck[5]); err == nil || !strings.Contains(err.Error(), "each card once") {
		t.Errorf("a card was given the name of another: %v", err)
	}
	must(m.Correct(id(deck[0]), &deck[50]))
	must(m.Correct(id(deck[1]), nil))
	must(m.SetAside(id(deck[2])))
	corrected := append(slices.Clone(deck[3:12]), deck[50])
	want(m, corrected)
	m = run()
	want(m, corrected)
	if aside := m.Snapshot().State.Table.Aside; len(aside) != 1 || aside[0].Card == nil || aside[0].Card.Face != deck[2] {
		t.Errorf("out of play: %+v", aside)
	}
	for range 3 {
		must(m.Undo())
	}
	want(m, deck[:12])
}

// The property test of package match has no tracker, which holds the corrections of cards on the table.
func TestAfterAnyCorrectionsAndRestartsEveryCardIsAccountedForAndTheLogAgrees(t *testing.T) {
	f := opening()
	dealt := map[time.Duration]int{f.Now(): 12} // by the end of each round
	for n := 0; n < 9; n += 3 {
		f.Take(deck[n : n+3]...)
		f.Deal(deck[n+12 : n+15]...)
		dealt[f.Now()] = n + 15
	}
	corrections, asides := 0, 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 12))
		var log bytes.Buffer
		m := resume(t, &log)
		f.Play(t, func(frame raster.Image, at time.Duration) {
			look := func() {
				if _, err := m.Look(frame, at); err != nil {
					t.Fatal(err)
				}
			}
			look()
			dealt, roundEnds := dealt[at+time.Second/film.Rate]
			if !roundEnds {
				return
			}
			for range 5 {
				var err error
				switch card := m.Snapshot().State.Table.Cards[random.IntN(12)]; random.IntN(7) {
				case 0:
					m = resume(t, &log)
					look()
				case 1:
					_, _ = m.Undo() // there may be nothing to undo
				case 2:
					if _, err = m.Correct(card.ID, nil); err == nil {
						_, err = m.Undo()
					}
				case 3:
					if _, err = m.SetAside(card.ID); err != nil || slices.Contains(m.Snapshot().Table, card.Face) {
						t.Fatalf("seed %d: %v is still in play: %v", seed, card.Face, err)
					}
					if asides++; random.IntN(2) == 0 {
						m = resume(t, &log)
						look()
					}
					if aside := m.Snapshot().State.Table.Aside; len(aside) != 1 {
						t.Fatalf("seed %d: out of play are %+v", seed, aside)
					} else if random.IntN(2) == 0 {
						_, err = m.Correct(aside[0].ID, &card.Face)
					} else {
						_, err = m.Undo()
					}
				default:
					_, err = m.Correct(card.ID, &deck[21+corrections%60]) // as one that is never dealt
					corrections++
				}
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
			s := m.Snapshot()
			if len(s.Table) != 12 || 3*len(s.Takes) != dealt-12 || s.Undealt != solver.DeckSize-dealt ||
				slices.ContainsFunc(s.State.Table.Cards, func(c vision.Card) bool { return !slices.Contains(s.Table, c.Face) }) {
				t.Fatalf("seed %d: after %d cards, the game is %+v", seed, dealt, s.Standing)
			}
			if replayed := resume(t, bytes.NewBuffer(slices.Clone(log.Bytes()))).Snapshot(); !slices.Equal(replayed.Scores, s.Scores) ||
				!slices.Equal(replayed.Table, s.Table) || replayed.Undealt != s.Undealt {
				t.Fatalf("seed %d: the game is\n%+v\nand its log gives\n%+v", seed, s.Standing, replayed.Standing)
			}
		})
	}
	if corrections < 20 || asides < 5 {
		t.Errorf("only %d cards were named, and %d set aside", corrections, asides)
	}
}
