package report

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

type triple = [3]solver.Card

// simulation plays a game, writes its log, and keeps its own count of every figure, second by second.
type simulation struct {
	dice        *rand.Rand
	log         bytes.Buffer
	players     []string
	deck, table []solver.Card
	now, moved  int // seconds: the present, and the last take or deal
	hinted      bool

	appeared, lastThere map[triple]int
	taken               map[triple]bool
	times               [][]float64 // by player
	want                gameData
}

func newSimulation(seed uint64, players ...string) *simulation {
	s := &simulation{
		dice: rand.New(rand.NewPCG(seed, 15)), players: players, deck: solver.Deck(), times: make([][]float64, len(players)),
		appeared: map[triple]int{}, lastThere: map[triple]int{}, taken: map[triple]bool{},
		want: gameData{Deck: "standard", Winners: []string{}, Needless: []addedData{}, Hints: []hintData{}},
	}
	s.dice.Shuffle(len(s.deck), func(i, j int) { s.deck[i], s.deck[j] = s.deck[j], s.deck[i] })
	for _, name := range players {
		s.want.Players = append(s.want.Players, playerData{Player: name, Games: 1, Fastest: map[string]float64{}, SpoiledBy: map[string]int{"count": 0, "color": 0, "shading": 0, "shape": 0}})
	}
	s.emit(game.Event{Kind: game.Start, Players: players})
	s.deal(solver.FullTable)
	return s
}

// simulate plays a whole game.
func simulate(seed uint64, players ...string) *simulation {
	s := newSimulation(seed, players...)
	for len(s.deck) > 0 || len(s.sets()) > 0 {
		s.move()
	}
	s.emit(game.Event{Kind: game.Ended})
	s.want.Finished = true
	return s
}

func (s *simulation) move() {
	s.wait(1 + s.dice.IntN(40))
	sets, player := s.sets(), s.dice.IntN(len(s.players))
	switch luck := s.dice.IntN(12); {
	case len(sets) == 0:
		s.deal(3)
	case luck == 0 && len(s.table) == solver.FullTable && len(s.deck) > 0:
		s.want.Needless = append(s.want.Needless, addedData{float64(s.now), s.tableData()})
		s.deal(3)
	case luck == 1 && !s.hinted:
		s.hinted, s.want.Hints = true, append(s.want.Hints, hintData{float64(s.now), "one"})
		s.emit(game.Event{Kind: game.Hinted, Reveal: solver.RevealOne})
	case luck == 2:
		s.emit(game.Event{Kind: game.Charged, Player: s.players[player]})
		s.want.Players[player].Charges++
		s.score(player, -1)
	case luck <= 4 && !solver.IsSet(s.table[0], s.table[1], s.table[2]):
		cards := triple(s.table)
		s.take(cards, player)
		s.wait(2)
		s.put(cards[:])
	default:
		s.take(sets[s.dice.IntN(len(sets))], player)
		if len(s.table) < solver.FullTable && len(s.deck) > 0 {
			s.wait(3)
			s.deal(3)
		}
	}
}

func (s *simulation) emit(e game.Event) {
	e.Time = time.Duration(s.now) * time.Second
	if err := events.NewLog(&s.log).Append([]game.Event{e}); err != nil {
		panic(err)
	}
}

func (s *simulation) wait(seconds int) {
	s.now += seconds
	for _, set := range s.sets() {
		s.lastThere[set] = s.now
	}
}

// sets tries every three cards.
func (s *simulation) sets() (sets []triple) {
	cards := slices.SortedFunc(slices.Values(s.table), func(a, b solver.Card) int { return a.Index() - b.Index() })
	for i, a := range cards {
		for j, b := range cards[:i] {
			for _, c := range cards[:j] {
				if solver.IsSet(a, b, c) {
					sets = append(sets, triple{c, b, a})
				}
			}
		}
	}
	return sets
}

func read(faces []solver.Card) []vision.Card {
	return each(faces, func(face solver.Card) vision.Card { return vision.Card{ID: face.Index() + 1, Face: face} })
}

func (s *simulation) deal(n int) {
	cards := s.deck[:n]
	s.deck = s.deck[n:]
	s.put(cards)
}

func (s *simulation) put(cards []solver.Card) {
	s.table = append(s.table, cards...)
	s.emit(game.Event{Kind: game.Dealt, Cards: read(cards)})
	s.settle()
	for _, set := range s.sets() {
		if _, ok := s.appeared[set]; !ok {
			s.appeared[set] = s.now
		}
	}
}

func (s *simulation) settle() {
	s.moved = s.now
	s.emit(game.Event{Kind: game.Table, Table: &vision.Table{Cards: read(s.table)}})
}

// valuesOf counts the different values of a feature.
func valuesOf(cards triple, feature int) int {
	return len(map[uint8]bool{cards[0].Vector()[feature]: true, cards[1].Vector()[feature]: true, cards[2].Vector()[feature]: true})
}

func differing(set triple) (n int) {
	for feature := range 4 {
		n += valuesOf(set, feature) / 3
	}
	return n
}

func (s *simulation) take(cards triple, player int) {
	record := &s.want.Players[player]
	take := takeData{
		Take: len(s.want.Takes) + 1, Time: float64(s.now), Player: record.Player, Outcome: "wrong call", Points: -1,
		Cards: faces(cards[:], solver.Standard), SpoiledBy: []string{}, Certain: true, tableData: s.tableData(),
	}
	for feature, name := range []string{"count", "color", "shading", "shape"} {
		if valuesOf(cards, feature) == 2 {
			take.SpoiledBy = append(take.SpoiledBy, name)
			record.SpoiledBy[name]++
		}
	}
	if len(take.SpoiledBy) > 0 {
		record.WrongCalls++
	} else {
		take.Outcome, take.Points, take.Differing, take.FoundIn = "set", 1, differing(cards), float64(s.now-s.moved)
		take.Hinted, s.hinted, s.taken[cards] = s.hinted, false, true
		s.times[player] = append(s.times[player], take.FoundIn)
		record.Sets++
		record.Found[take.Differing-1]++
	}
	s.want.Takes = append(s.want.Takes, take)
	s.score(player, take.Points)
	s.table = slices.DeleteFunc(s.table, func(card solver.Card) bool { return slices.Contains(cards[:], card) })
	s.emit(game.Event{Kind: game.Taken, Take: take.Take, Cards: read(cards[:])})
	s.emit(game.Event{Kind: game.Assigned, Take: take.Take, Player: take.Player})
	s.settle()
}

func (s *simulation) score(player, points int) {
	s.want.Players[player].Score += points
	s.want.Timeline = append(s.want.Timeline, scoresData{float64(s.now), each(s.want.Players, func(p playerData) int { return p.Score })})
}

func (s *simulation) tableData() tableData {
	place := func(card solver.Card) int { return slices.Index(s.table, card) + 1 }
	return tableData{faces(s.table, solver.Standard), each(s.sets(), func(set triple) [3]int { return [3]int{place(set[0]), place(set[1]), place(set[2])} })}
}

// truth returns the figures of the game so far, and each set that ties for the longest unseen.
func (s *simulation) truth() (want gameData, longest []stayData) {
	want = s.want
	want.Length, want.Players = float64(s.now), slices.Clone(want.Players)
	for set, from := range s.appeared {
		want.Offered[differing(set)-1]++
		if !s.taken[set] {
			want.Missed[differing(set)-1]++
		}
		longest = append(longest, stayData{Cards: faces(set[:], solver.Standard), From: float64(from), Length: float64(s.lastThere[set] - from), Found: s.taken[set]})
	}
	most := slices.Max(each(longest, func(stay stayData) float64 { return stay.Length }))
	top := slices.Max(each(want.Players, func(p playerData) int { return p.Score }))
	for _, p := range want.Players {
		if want.Finished && p.Score == top {
			want.Winners = append(want.Winners, p.Player)
		}
	}
	for i := range want.Players {
		p := &want.Players[i]
		if won := slices.Contains(want.Winners, p.Player); won && len(want.Winners) == 1 {
			p.Wins = 1
		} else if won {
			p.Ties = 1
		}
		for kind := range p.Missed {
			p.Missed[kind] = want.Offered[kind] - p.Found[kind]
		}
		p.Median, p.Best = medianAndBest(s.times[i])
		p.Spoilers = slices.DeleteFunc([]string{"count", "color", "shading", "shape"}, func(name string) bool {
			return p.WrongCalls == 0 || p.SpoiledBy[name] < slices.Max(slices.Collect(maps.Values(p.SpoiledBy)))
		})
	}
	return want, slices.DeleteFunc(longest, func(stay stayData) bool { return stay.Length < most })
}

func medianAndBest(times []float64) (median, best float64) {
	if len(times) == 0 {
		return 0, 0
	}
	times = slices.Sorted(slices.Values(times))
	median = times[len(times)/2]
	if len(times)%2 == 0 {
		median = (median + times[len(times)/2-1]) / 2
	}
	return median, times[0]
}

// inOrder sorts a table's cards and sets, whose places the simulation does not follow.
func inOrder(t tableData) tableData {
	sorted := tableData{Table: slices.SortedFunc(slices.Values(t.Table), func(a, b schema.Face) int { return strings.Compare(a.Name, b.Name) })}
	for _, set := range t.Sets {
		for i, place := range set {
			set[i] = slices.Index(sorted.Table, t.Table[place-1]) + 1
		}
		slices.Sort(set[:])
		sorted.Sets = append(sorted.Sets, set)
	}
	slices.SortFunc(sorted.Sets, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
	return sorted
}

// canonical returns a game in a form that can be compared.
func canonical(g gameData) string {
	g.Takes, g.Needless, g.Summary, g.Longest = slices.Clone(g.Takes), slices.Clone(g.Needless), "", nil
	for i := range g.Takes {
		g.Takes[i].tableData = inOrder(g.Takes[i].tableData)
	}
	for i := range g.Needless {
		g.Needless[i].tableData = inOrder(g.Needless[i].tableData)
	}
	return fmt.Sprintf("%+v", g)
}
