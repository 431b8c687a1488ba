package referee_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

var deck = film.Deck()

// table plays the tracker's part. Cards are named by their place in deck.
type table struct {
	*referee.Referee
	t      *testing.T
	cards  []vision.Card
	now    time.Duration
	busy   bool // a hand is at work, so nothing settles
	aside  int
	events []referee.Event
	told   int
}

func begin(t *testing.T, options referee.Options, log ...referee.Event) *table {
	t.Helper()
	tb := &table{Referee: referee.New(options), t: t}
	for _, e := range log {
		line, err := json.Marshal(e)
		var read referee.Event
		if err != nil || json.Unmarshal(line, &read) != nil || tb.Replay(read) != nil {
			t.Fatalf("cannot replay %s", line)
		}
	}
	tb.do(tb.Begin())
	return tb
}

// opened returns a game whose first twelve cards lie on the table.
func opened(t *testing.T, players ...string) *table {
	t.Helper()
	tb := begin(t, referee.Options{Players: players, Keys: true})
	tb.change(nil, span(0, 12))
	tb.want("start dealt")
	return tb
}

func span(from, to int) (numbers []int) {
	for n := from; n < to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func (tb *table) do(events []referee.Event, err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.events = append(tb.events, events...)
}

func (tb *table) change(out, in []int) {
	state := track.State{Settled: !tb.busy, Aside: tb.aside}
	tb.cards = slices.DeleteFunc(slices.Clone(tb.cards), func(c vision.Card) bool {
		if slices.Contains(out, c.ID-1) {
			state.Gone = append(state.Gone, c)
		}
		return slices.Contains(out, c.ID-1)
	})
	for _, n := range in {
		tb.cards = append(tb.cards, vision.Card{ID: n + 1, Face: deck[n], Corners: vision.Quad{{}, {X: 88}, {X: 88, Y: 56}, {Y: 56}}})
	}
	state.Table.Cards = tb.cards
	tb.now += 2 * time.Second
	tb.do(tb.Observe(state, tb.now), nil)
}

func (tb *table) take(cards ...int) { tb.change(cards, nil) }
func (tb *table) deal(cards ...int) { tb.change(nil, cards) }

func (tb *table) wait(d time.Duration) {
	tb.now += d
	tb.change(nil, nil)
}

// want checks the events since the last call, but for tables.
func (tb *table) want(want string) {
	tb.t.Helper()
	var got []string
	for _, e := range tb.events[tb.told:] {
		switch e.Kind {
		case referee.Table:
		case referee.Taken:
			got = append(got, map[bool]string{true: "set", false: "wrong"}[*e.Valid])
		case referee.Scores:
			got = append(got, fmt.Sprint(e.Scores))
		case referee.End:
			got = append(got, "("+e.Text+")")
		default:
			got = append(got, string(e.Kind))
		}
	}
	if tb.told = len(tb.events); strings.Join(got, " ") != want {
		tb.t.Errorf("events: %q, want %q", strings.Join(got, " "), want)
	}
}

func TestWhoseIsAnsweredAtLeisureAndCanBeUndone(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.change(span(0, 3), span(12, 15))
	tb.take(3, 4, 6)
	tb.deal(3, 4, 6)
	tb.want("set dealt wrong dealt returned")
	tb.do(tb.Answer(1))
	tb.do(tb.Answer(1))
	tb.do(tb.Undo())
	tb.do(tb.Answer(0))
	tb.do(tb.Charge(1))
	tb.want("assigned [{Ana 0} {Bo 1}] assigned [{Ana 0} {Bo 0}] undone [{Ana 0} {Bo 1}] assigned [{Ana -1} {Bo 1}] charged [{Ana -1} {Bo 0}]")
	if _, err := tb.Answer(0); err == nil {
		t.Error("an answer was taken with no question open")
	}
	if _, err := tb.Charge(2); err == nil {
		t.Error("a third player was charged")
	}
}

func TestAWrongCallSaysWhy(t *testing.T) {
	tb := opened(t)
	tb.take(0, 1, 3)
	if e := tb.events[len(tb.events)-2]; !strings.HasPrefix(e.Text, "not a set") || !strings.Contains(e.Text, "count: two have 1 symbol and one does not") {
		t.Errorf("the verdict is %q", e.Text)
	}
}

func TestADiscardIsNobodysUnlessAssigned(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.change([]int{0, 1, 3}, span(12, 15))
	tb.change(span(6, 9), span(15, 18))
	tb.do(tb.Answer(0))
	tb.want("wrong dealt discarded set dealt assigned [{Ana 1} {Bo 0}]")
	tb.change([]int{2, 4, 9}, span(18, 21))
	tb.do(tb.Answer(1))
	tb.want("wrong dealt discarded assigned [{Ana 1} {Bo -1}]")
}

func TestUntidyPlay(t *testing.T) {
	for name, test := range map[string]struct {
		play func(*table)
		want string
	}{
		"one at a time":              {func(tb *table) { tb.take(0); tb.take(1); tb.take(2) }, "set"},
		"a wrong call one at a time": {func(tb *table) { tb.take(0); tb.take(1, 3) }, "wrong"},
		"replaced one at a time": {func(tb *table) {
			for i := range 3 {
				tb.change([]int{i}, []int{12 + i})
			}
		}, "set dealt"},
		"two picked up and put back": {func(tb *table) { tb.take(0, 1); tb.deal(0, 1); tb.take(3) }, ""},
		"a fourth picked up too":     {func(tb *table) { tb.take(0, 1, 2, 3); tb.deal(3) }, "set"},
		"two sets at once":           {func(tb *table) { tb.take(span(0, 6)...) }, "set set"},
		"a stray card, then a set":   {func(tb *table) { tb.take(3); tb.take(0, 1, 2) }, "removed set"},
		"three cards swapped singly": {func(tb *table) {
			for i, n := range []int{0, 1, 3} {
				tb.change([]int{n}, []int{12 + i})
			}
			tb.wait(time.Minute)
		}, "removed dealt"},
		"three cards lost over minutes": {func(tb *table) {
			for _, n := range []int{0, 1, 3} {
				tb.take(n)
				tb.wait(time.Minute)
			}
		}, "removed removed removed"},
		"cleared":           {func(tb *table) { tb.take(span(0, 12)...) }, "cleared"},
		"cleared in stages": {func(tb *table) { tb.take(span(0, 7)...); tb.take(7, 8, 9); tb.take(10, 11) }, "cleared cleared"},
		"dealt anew":        {func(tb *table) { tb.change(span(0, 12), span(12, 24)) }, "cleared dealt"},
		"cleared by a hand that never rests": {func(tb *table) {
			tb.busy = true
			tb.take(0, 1, 3)
			tb.wait(time.Minute)
			tb.busy = false
			tb.take(span(2, 12)...)
		}, "cleared"},
		"a set under hands that never rest": {func(tb *table) { tb.busy = true; tb.take(0, 1, 2); tb.wait(0) }, "set"},
		"three phantoms vanish":             {func(tb *table) { tb.cards = tb.cards[1:10]; tb.wait(0) }, "withdrawn"},
		"a correction": {func(tb *table) {
			tb.cards = slices.Clone(tb.cards)
			tb.cards[0].Face = deck[50]
			tb.wait(0)
		}, "withdrawn dealt"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := opened(t)
			test.play(tb)
			tb.want(test.want)
		})
	}
}

// playOut takes the sets in the deck's order until the deck is empty, and then all but the last.
func playOut(tb *table, dealt int, after func()) {
	for n := 0; n < solver.DeckSize-3; n += 3 {
		var in []int
		if len(tb.cards) <= 12 && dealt < solver.DeckSize {
			in, dealt = span(dealt, dealt+3), dealt+3
		}
		tb.change(span(n, n+3), in)
		after()
	}
	tb.told = len(tb.events)
}

func TestTheEndWaitsForTheLastAnswerAndANewDealIsANewGame(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	turn := 0
	playOut(tb, 12, func() { tb.do(tb.Answer(turn % 2)); turn++ })
	tb.take(78, 79, 80)
	tb.want("set")
	tb.do(tb.Answer(game.Nobody))
	tb.want("assigned (game over: Ana and Bo tie)")
	tb.do(tb.Undo())
	tb.do(tb.Answer(1))
	tb.want("undone assigned [{Ana 13} {Bo 14}] (game over: Bo wins)")
	tb.deal(span(0, 12)...)
	tb.want("start dealt")
	if s := tb.Standing(); *s.Deck != 69 || s.Scores[1].Score != 0 || s.Result != "" {
		t.Errorf("the new game stands at %+v", s)
	}
}

func TestAWholeDeckShuffledAgainIsANewGame(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(0, 1, 2)
	tb.change(span(3, 12), span(20, 32))
	tb.want("set [{Ana 1}] cleared dealt")
	tb.change(span(20, 32), span(0, 12))
	tb.want("cleared start dealt")
}

func TestSolo(t *testing.T) {
	tb := opened(t, "Ana")
	tb.deal(12, 13, 14)
	tb.want("dealt added [{Ana -1}]")
	playOut(tb, 15, func() {})
	tb.take(78, 79, 80)
	tb.want("set [{Ana 27}] (game over: Ana wins)")

	tb = opened(t, "Ana")
	tb.deal(12, 13, 14)
	tb.do(tb.Stop())
	tb.want("dealt added [{Ana -1}] stopped (game over: Ana loses, with 1 penalty left)")
}

func TestSignsOfAGameUnderWay(t *testing.T) {
	for want, play := range map[string]func(*table){
		"start midway dealt":     func(tb *table) { tb.aside = 1; tb.deal(span(0, 12)...) },
		"start dealt midway set": func(tb *table) { tb.deal(span(0, 9)...); tb.take(0, 1, 2) },
		"start dealt dealt set":  func(tb *table) { tb.deal(span(0, 9)...); tb.deal(9, 10, 11); tb.take(0, 1, 2) },
	} {
		tb := begin(t, referee.Options{})
		play(tb)
		tb.want(want)
		if known := tb.Standing().Deck != nil; known == strings.Contains(want, "midway") {
			t.Errorf("after %s the deck is known: %v", want, known)
		}
	}
}

func TestResume(t *testing.T) {
	first := opened(t, "Ana", "Bo")
	first.change(span(0, 3), span(12, 15))
	first.do(first.Answer(1))
	first.change([]int{3, 4, 6}, nil)
	first.deal(3, 4, 6)

	for want, cards := range map[string][]int{
		"resumed [{Ana 0} {Bo 1}]":                 span(3, 15),
		"resumed [{Ana 0} {Bo 1}] set dealt":       span(6, 18),
		"resumed [{Ana 0} {Bo 1}] withdrawn dealt": append(span(7, 18), 3), // no set went, so nobody is accused
	} {
		tb := begin(t, referee.Options{}, first.events...)
		if got, want := fmt.Sprint(*tb.Standing().Deck, tb.Standing().Questions), fmt.Sprint(66, first.Standing().Questions); got != want {
			t.Errorf("resumed at %s, want %s", got, want)
		}
		tb.deal(cards...)
		tb.want(want)
	}

	other := referee.New(referee.Options{Players: []string{"Cy"}})
	if err := other.Replay(first.events[0]); err != nil {
		t.Fatal(err)
	}
	if _, err := other.Begin(); err == nil {
		t.Error("other players took over a game that is not over")
	}
}

func TestAnyPlayTakesOnlyCardsThatLeftAndReplaysToTheSameGame(t *testing.T) {
	takes := 0
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		tb := opened(t, []string{"Ana", "Bo"}[:seed%3]...)
		for range 60 {
			var out, in []int
			leaving, coming := random.IntN(5)*random.IntN(3), random.IntN(5)
			for _, n := range random.Perm(len(deck)) {
				if onTable := slices.ContainsFunc(tb.cards, func(c vision.Card) bool { return c.ID == n+1 }); onTable && len(out) < leaving {
					out = append(out, n)
				} else if !onTable && len(in) < coming {
					in = append(in, n)
				}
			}
			tb.busy, tb.told = random.IntN(4) == 0, len(tb.events)
			tb.change(out, in)
			for _, e := range tb.events[tb.told:] {
				if e.Kind != referee.Taken {
					continue
				}
				takes++
				if slices.ContainsFunc(tb.cards, func(c vision.Card) bool { return strings.Contains(e.Text, c.Face.String()) }) {
					t.Fatalf("seed %d: a card of %q is on the table", seed, e.Text)
				}
			}
			// A key that does not apply is refused, and changes nothing.
			answered, _ := tb.Answer(random.IntN(3) - 1)
			if tb.do(answered, nil); random.IntN(8) == 0 {
				undone, _ := tb.Undo()
				tb.do(undone, nil)
			}
		}
		played, replayed := tb.Standing(), begin(t, referee.Options{Keys: true}, tb.events...).Standing()
		if !reflect.DeepEqual(played, replayed) {
			t.Fatalf("seed %d: played %+v, replayed %+v", seed, played, replayed)
		}
	}
	if takes < 30 {
		t.Errorf("only %d takes were tried", takes)
	}
}
