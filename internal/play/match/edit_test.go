package match

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
)

func three(cards ...solver.Card) [3]solver.Card { return [3]solver.Card(cards) }

// misread returns a game in which the deck's third card was read as its last, and taken with the first two.
func misread(t *testing.T) *table {
	t.Helper()
	tb := begin(t, Options{Players: []string{"Ana"}, Attended: true})
	tb.deal(slices.Concat(deck[:2], deck[80:], deck[3:12])...)
	tb.take(deck[0], deck[1], deck[80])
	tb.deal(deck[12:15]...)
	tb.want("start dealt wrong [{Ana -1}] dealt discarded [{Ana 0}]")
	return tb
}

func TestTheVerdictScoreAndDeckFollowACorrectedTake(t *testing.T) {
	tb := misread(t)
	tb.refused(tb.Amend(1, three(deck[0], deck[1], deck[1])))
	tb.do(tb.Amend(1, three(deck[:3]...)))
	tb.want("amended [{Ana 1}]")
	tb.do(tb.Undo())
	tb.want("reverted [{Ana 0}]")
	tb.do(tb.Amend(1, three(deck[:3]...)))
	tb.restart()
	tb.playOut(3, func() {})
	tb.take(deck[78:]...)
	tb.want("set [{Ana 27}] (game over: Ana wins)")
}

func TestAGameEndsThoughACardIsThereTwice(t *testing.T) {
	for name, tb := range map[string]*table{"misread": misread(t), "miscorrected": misread(t)} {
		if name == "miscorrected" {
			tb.do(tb.Amend(1, three(deck[0], deck[1], deck[7])))
		}
		tb.playOut(3, func() {})
		tb.take(deck[78:]...)
		tb.want("set [{Ana 26}] (game over: Ana wins)")
	}
}

func TestASetThatWasPutBackForAMisreadingCostsNothingOnceCorrected(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(deck[0], deck[1], deck[3])
	tb.deal(deck[0], deck[1], deck[3])
	tb.do(tb.Amend(1, three(deck[:3]...)))
	tb.want("wrong [{Ana -1}] dealt returned amended [{Ana 0}]")
	tb.wantDeck(69)
}

func TestATakeThatCannotBeToldScoresNothingUntilItIsSettled(t *testing.T) {
	for _, test := range []struct {
		read, alternative solver.Card
		isSet             bool
		want              solver.Card
		score             int
	}{
		{deck[2], deck[50], true, deck[2], 1}, {deck[2], deck[50], false, deck[50], -1},
		{deck[3], deck[2], true, deck[2], 1}, {deck[3], deck[2], false, deck[3], -1},
	} {
		tb := opened(t, "Ana")
		tb.doubt(test.read, test.alternative)
		tb.take(deck[0], deck[1], test.read)
		tb.restart()
		tb.want("unsure resumed [{Ana 0}]")
		if s := tb.Snapshot(); !slices.Equal(s.Unsettled, []int{1}) || s.Takes[0].Doubtful != [3]bool{2: true} {
			t.Errorf("unsettled are %v, and the take is %+v", s.Unsettled, s.Takes[0])
		}
		tb.do(tb.Settle(1, test.isSet))
		if s := tb.Snapshot(); s.Takes[0].Cards[2] != test.want || s.Scores[0] != test.score || len(s.Unsettled) > 0 {
			t.Errorf("%+v: the take is %+v, and the score %v", test, s.Takes[0], s.Scores)
		}
		tb.refused(tb.Settle(1, true))
	}
}

func TestATakeIsStruckOutAndRestoredAndAScoreAdjusted(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(deck[:3]...)
	tb.do(tb.Strike(1))
	tb.refused(tb.Strike(1))
	tb.refused(tb.Assign(1, 0))
	tb.do(tb.Restore(1))
	tb.do(tb.Adjust(0, 3))
	tb.refused(tb.Adjust(0, 0))
	tb.want("set [{Ana 1}] struck [{Ana 0}] restored [{Ana 1}] adjusted [{Ana 4}]")
	tb.restart()
	for range 3 {
		tb.do(tb.Undo())
	}
	tb.refused(tb.Undo())
	tb.want("resumed [{Ana 4}] reverted [{Ana 1}] reverted [{Ana 0}] reverted [{Ana 1}]")
	tb.wantDeck(69)
}

func TestATakeAddedByHandCountsOnce(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.find(tb.lift(referee.Withdrawn, deck[:3]...))
	tb.do(tb.AddTake(three(tb.Snapshot().Loose...), 1))
	tb.refused(tb.AddTake(three(deck[:3]...), 0))
	tb.want("withdrawn set [{Ana 0} {Bo 1}]")
	tb.wantDeck(69)

	tb.do(tb.AddTake(three(deck[3:6]...), 0)) // before the cards are picked up
	tb.take(deck[3:6]...)
	tb.want("set [{Ana 1} {Bo 1}]")
	tb.do(tb.Undo())
	tb.want("reverted removed [{Ana 0} {Bo 1}]")
	tb.wantDeck(69)
}

func TestAWrongCallAddedByHandLeavesItsCardsInPlay(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.do(tb.AddTake(three(noSet...), 1))
	tb.want("wrong dealt returned [{Ana 0} {Bo -1}]")
	if s := tb.Snapshot(); len(s.Table) != 12 || s.Due != 0 {
		t.Errorf("%d cards are on the table, and %d are due", len(s.Table), s.Due)
	}
	tb.do(tb.Undo())
	tb.want("reverted [{Ana 0} {Bo 0}]")
	tb.wantDeck(69)
}

func TestATakeThatTheRefereeRetractsIsStruckOut(t *testing.T) {
	tb := opened(t, "Ana")
	taken := tb.lift(referee.Taken, noSet...)
	tb.find(taken)
	back := tb.lay(referee.Retracted, noSet...)
	back.Take = taken.ID
	tb.find(back)
	tb.want("wrong [{Ana -1}] struck dealt [{Ana 0}]")
	tb.refused(tb.Undo())
}

func TestEveryRecordHasTheNewestVersionAndTheFirstADate(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(deck[:3]...)
	if log := tb.log.String(); strings.Contains(log, `"version":1`) || !strings.Contains(log, `"date":"2026-03-14T19:30:00Z"`) {
		t.Errorf("the log is %s", log)
	}
}

// randomGame plays a shuffled deck untidily, while the players edit at random and the program is restarted.
type randomGame struct {
	*table
	random *rand.Rand
	stock  []solver.Card
	edits  int
}

func (g *randomGame) pick(cards []solver.Card) solver.Card { return cards[g.random.IntN(len(cards))] }

// seats may have players share a side.
func (g *randomGame) seats(players int) (seats []game.Side) {
	for range players {
		seats = append(seats, game.Sides[g.random.IntN(len(game.Sides))])
	}
	return seats
}

func (g *randomGame) refill(to int) {
	if n := min(max(0, to-len(g.lying)), len(g.stock)); n > 0 {
		g.deal(g.stock[:n]...)
		g.stock = g.stock[n:]
	}
}

// move makes one move, and reports whether there was any.
func (g *randomGame) move() bool {
	faces := game.Faces(g.lying)
	sets := solver.Sets(faces)
	if len(sets) == 0 {
		more := len(g.stock) > 0
		g.refill(len(faces) + 3)
		return more
	}
	places := sets[g.random.IntN(len(sets))]
	set := []solver.Card{faces[places[0]], faces[places[1]], faces[places[2]]}
	switch g.random.IntN(10) {
	case 0:
		g.take(faces[:3]...)
		g.deal(faces[:3]...)
	case 1:
		g.find(g.lift(referee.Removed, set...))
		if g.random.IntN(2) == 0 {
			g.do(g.AddTake(three(set...), game.Nobody))
		}
	case 2:
		g.doubt(set[0], g.pick(g.standing.Deck.Cards()))
		fallthrough
	default:
		taken := g.lift(referee.Taken, set...)
		for range (1 + g.random.IntN(4)) / 2 { // mostly one
			taken.Arms = append(taken.Arms, referee.Bearing(g.random.IntN(360)))
		}
		g.find(taken)
	}
	g.refill(g.standing.Deck.TableSize())
	return true
}

// edit makes a request, which may be refused.
func (g *randomGame) edit() {
	s := g.Snapshot()
	number, player := g.random.IntN(len(s.Takes)+2), g.random.IntN(len(s.Players)+2)-1
	take, _ := s.Take(number)
	take.Cards[0] = g.pick(s.Deck.Cards())
	size := g.log.Len()
	told, err := []func() ([]game.Event, error){
		func() ([]game.Event, error) { return g.Assign(number, player) },
		func() ([]game.Event, error) { return g.Amend(number, take.Cards) },
		func() ([]game.Event, error) { return g.Settle(number, player%2 == 0) },
		func() ([]game.Event, error) { return g.Strike(number) },
		func() ([]game.Event, error) { return g.Restore(number) },
		func() ([]game.Event, error) { return g.Charge(player) },
		func() ([]game.Event, error) { return g.Adjust(player, number-5) },
		func() ([]game.Event, error) { return g.Hint(player) },
		func() ([]game.Event, error) { return g.Seat(g.seats(len(s.Players))) },
		g.Undo,
	}[g.random.IntN(10)]()
	if err == nil {
		g.edits++
	} else if len(told) > 0 || g.log.Len() != size || !reflect.DeepEqual(g.Snapshot().Standing, s.Standing) {
		g.t.Fatalf("a request was refused with %q, and changed the game", err)
	}
}

// check compares the game with the real cards, and with a replay of its log.
func (g *randomGame) check() {
	g.t.Helper()
	s := g.Snapshot()
	inHand := len(s.Takes) > 0 && slices.ContainsFunc(s.Takes, func(t game.Take) bool { return t.Outcome == game.Held })
	if len(s.Table) != len(g.lying) || s.Undealt != len(g.stock) && !inHand {
		g.t.Fatalf("%d cards are on the table and %d in the deck, want %d and %d", len(s.Table), s.Undealt, len(g.lying), len(g.stock))
	}
	games, err := events.Histories(bytes.NewReader(g.log.Bytes()))
	if err != nil || len(games) != 1 {
		g.t.Fatalf("the log has %d games: %v", len(games), err)
	}
	h := games[0]
	scores := make([]int, len(h.Players))
	s.Takes = slices.Clone(s.Takes)
	for i, take := range h.Takes {
		h.Takes[i].Readings, s.Takes[i].Readings = nil, nil // the log has less of them
		if h.Takes[i].Table = -1; take.Player != game.Nobody {
			scores[take.Player] += take.Points
		}
	}
	for _, charge := range h.Charges {
		scores[charge.Player] += charge.Points
	}
	scores[0] -= h.Penalties
	if !reflect.DeepEqual(h.Standing, s.Standing) {
		g.t.Fatalf("the game has the scores %v, and differs from its log, which gives %v", s.Scores, h.Scores)
	}
	if n := len(h.Timeline); !slices.Equal(scores, s.Scores) || n > 0 && !slices.Equal(h.Timeline[n-1].Scores, s.Scores) {
		g.t.Fatalf("the scores are %v; the takes and charges make %v, and the timeline is %v", s.Scores, scores, h.Timeline)
	}
}

func TestAfterAnyEditsAndRestartsEveryCardIsAccountedForAndTheLogAgrees(t *testing.T) {
	edits, credited := 0, 0
	for seed := range uint64(24) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			o := Options{Players: []string{"Ana", "Bo", "Cy"}[:1+seed%3], Deck: game.Deck(seed % 4 / 3), Attended: true}
			g := randomGame{table: begin(t, o), random: rand.New(rand.NewPCG(seed, 12)), stock: o.Deck.Cards()}
			g.random.Shuffle(len(g.stock), func(i, j int) { g.stock[i], g.stock[j] = g.stock[j], g.stock[i] })
			for g.refill(o.Deck.TableSize()); g.move(); {
				for range g.random.IntN(5) {
					g.edit()
				}
				if g.random.IntN(10) == 0 {
					g.restart()
					g.check()
				}
			}
			g.do(g.Finish())
			g.check()
			for _, e := range g.history {
				if e.Kind == game.Taken && e.Automatic {
					credited++
				}
			}
			held := slices.ContainsFunc(g.standing.Takes, func(t game.Take) bool { return t.Outcome == game.Held })
			if edits += g.edits; g.standing.End == nil && !held {
				t.Error("the game did not end")
			}
		})
	}
	if edits < 400 || credited < 20 {
		t.Errorf("only %d edits were made, and %d takes credited by their arms", edits, credited)
	}
}
