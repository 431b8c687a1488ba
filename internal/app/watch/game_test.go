package watch

import (
	"bytes"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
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
	o := Options{Players: []string{"Ana", "Bo"}, Seats: []ledger.Side{"top", "bottom"}, Deck: game.Junior, JSON: true}
	lines := watchFile(t, f.Write(t), o)
	for i, take := range eventsIn(t, lines, ledger.Taken) {
		if taker := o.Players[min(i%3, 1)]; take.Player != taker && take.Player != "" { // an unclear arm may be asked about
			t.Errorf("take %d went to %s, not %s", take.Take, take.Player, taker)
		}
	}
	ends := eventsIn(t, lines, ledger.Ended)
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
		tables := eventsIn(t, lines, ledger.Table)
		if got := story(t, lines); got != "resumed 0 set 1" || *tables[len(tables)-1].Deck != 66 {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestCorrectionsSurviveARestartAndCanThenBeUndone(t *testing.T) {
	f := opening()
	var log bytes.Buffer
	must := func(_ []ledger.Event, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	run := func() *match.Match {
		past, err := events.Read(bytes.NewReader(log.Bytes()))
		must(past, err)
		m, told, err := match.New(reader, match.Options{Players: []string{"Ana", "Bo"}, Past: past, Log: events.NewLog(&log)})
		must(told, err)
		f.Play(t, func(frame raster.Image, at time.Duration) { must(m.Look(frame, at)) })
		return m
	}
	want := func(m *match.Match, cards []solver.Card) {
		t.Helper()
		s := m.Snapshot()
		for _, got := range [][]solver.Card{ledger.Faces(s.State.Table.Cards), s.Table} {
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
		return cards[slices.Index(ledger.Faces(cards), face)].ID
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
