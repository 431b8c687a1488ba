package film

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Game is the script of a game at a table with room round it: where each hand and each card is at any time.
// Lengths are in millimetres from the middle of the cards, with y towards the camera, and times in seconds.
type Game struct {
	Takes  []Take
	Length float64
	// Seats holds the direction of each player's shoulder, in degrees clockwise from the camera's.
	Seats []float64

	random *rand.Rand
	pace   float64 // scales the time of every movement
	arms   []*arm  // the players', and last the dealer's
	stock  []solver.Card
	slots  map[solver.Card]int // of the cards in the layout
	stays  []*stay

	deckSize, fullTable int
}

// Take is the truth about three cards that left the table.
type Take struct {
	Cards  [3]solver.Card
	Player int
	// Lifted is when the last card was picked up, and Left when the hand was back at its place.
	Lifted, Left float64
}

// stay is a card that lies at a place, or is held by an arm at a step from its fingers.
type stay struct {
	face     solver.Card
	from, to float64
	at       geom.Point
	angle    float64
	holder   *arm
}

// arm is where a hand is at some times. Between them it moves with least jerk.
type arm struct {
	shoulder geom.Point
	elbow    float64 // 1 for a right arm, and -1 for a left one
	keys     []key
}

type key struct {
	time float64
	at   geom.Point
}

func (a *arm) home() geom.Point { return a.shoulder.Mul(0.65) }
func (a *arm) time() float64    { return a.keys[len(a.keys)-1].time }

func (a *arm) wait(until float64) {
	a.keys = append(a.keys, key{max(until, a.time()), a.keys[len(a.keys)-1].at})
}

// at returns where the fingers are, and how high: they arch over the table on their way.
func (a *arm) at(time float64) (place geom.Point, height float64) {
	i, _ := slices.BinarySearchFunc(a.keys, time, func(k key, time float64) int { return int(math.Copysign(1, k.time-time)) })
	if i == 0 || i == len(a.keys) {
		return a.home(), 8
	}
	from, to := a.keys[i-1], a.keys[i]
	t := (time - from.time) / max(to.time-from.time, 1e-9)
	eased, way := t*t*t*(10-15*t+6*t*t), to.at.Sub(from.at)
	return from.at.Add(way.Mul(eased)), 8 + min(70, 0.4*way.Len())*math.Sin(math.Pi*eased)
}

// A Round is one way of playing. It starts at a time, and returns the time at which it is over.
type Round func(g *Game, time float64) float64

// NewGame deals a shuffled deck to players who sit in some directions, and plays some rounds in
// turn: a number of them, or with 0 until the game is over. The dealer sits beside the camera.
func NewGame(seed uint64, seats []float64, count int, rounds ...Round) *Game {
	return NewGameOf(solver.Deck(), solver.FullTable, seed, seats, count, rounds...)
}

// NewGameOf is NewGame with another deck, of which some cards make a full table.
func NewGameOf(deck []solver.Card, fullTable int, seed uint64, seats []float64, count int, rounds ...Round) *Game {
	g := &Game{Seats: seats, random: rand.New(rand.NewPCG(seed, 18)), stock: slices.Clone(deck), slots: map[solver.Card]int{}}
	g.deckSize, g.fullTable = len(deck), fullTable
	g.pace = g.between(0.7, 1.2)
	g.random.Shuffle(len(g.stock), func(i, j int) { g.stock[i], g.stock[j] = g.stock[j], g.stock[i] })
	for _, seat := range append(slices.Clone(seats), 320) {
		sin, cos := math.Sincos(seat * math.Pi / 180)
		a := &arm{shoulder: geom.Pt(-sin, cos).Mul(g.between(620, 720)), elbow: math.Copysign(1, g.random.Float64()-0.25)}
		a.keys = []key{{0, a.home()}}
		g.arms = append(g.arms, a)
	}
	for _, face := range g.draw(g.fullTable) {
		g.stays = append(g.stays, &stay{face: face, to: math.Inf(1), at: g.spot(g.claimSlot(face)), angle: g.angle()})
	}
	time := 1.5
	for n := 0; (count == 0 || n < count) && (len(g.sets()) > 0 || len(g.stock) > 0); time += g.between(1.2, 2.5) {
		if len(g.sets()) == 0 {
			time = g.deal(time+2, g.draw(3)...)
		} else {
			time, n = rounds[n%len(rounds)](g, time), n+1
		}
	}
	g.Length = time + 1.5
	return g
}

func (g *Game) between(least, most float64) float64 { return least + (most-least)*g.random.Float64() }
func (g *Game) angle() float64                      { return math.Pi/2 + 0.05*g.random.NormFloat64() }
func (g *Game) dealer() *arm                        { return g.arms[len(g.Seats)] }

func (g *Game) draw(n int) []solver.Card {
	n = min(max(n, 0), len(g.stock))
	cards := g.stock[:n]
	g.stock = g.stock[n:]
	return cards
}

// table returns the cards of the layout, in the order of their slots.
func (g *Game) table() (cards []solver.Card) {
	for face := range g.slots {
		cards = append(cards, face)
	}
	slices.SortFunc(cards, func(a, b solver.Card) int { return g.slots[a] - g.slots[b] })
	return cards
}

func (g *Game) sets() (sets [][3]solver.Card) {
	table := g.table()
	for _, set := range solver.Sets(table) {
		sets = append(sets, [3]solver.Card{table[set[0]], table[set[1]], table[set[2]]})
	}
	return sets
}

// claimSlot gives a card the first slot that is free.
func (g *Game) claimSlot(face solver.Card) (slot int) {
	for slices.ContainsFunc(g.table(), func(other solver.Card) bool { return g.slots[other] == slot }) {
		slot++
	}
	g.slots[face] = slot
	return slot
}

func (g *Game) spot(slot int) geom.Point {
	return geom.Pt((float64(slot/rows)-1.7)*70+g.between(-3, 3), float64(slot%rows-1)*102+g.between(-3, 3))
}

func (g *Game) latest(face solver.Card) *stay {
	for _, s := range slices.Backward(g.stays) {
		if s.face == face {
			return s
		}
	}
	return &stay{}
}

// begin ends a card's stay, and begins the next, at the time that an arm has reached.
func (g *Game) begin(a *arm, next stay) {
	g.latest(next.face).to, next.from, next.to = a.time(), a.time(), math.Inf(1)
	g.stays = append(g.stays, &next)
}

func (g *Game) move(a *arm, to geom.Point, least, most float64) {
	a.keys = append(a.keys, key{a.time() + g.pace*g.between(least, most), to})
}

// grip is the step from the fingers to the middle of a card that they hold.
func grip(a *arm) geom.Point { return a.shoulder.Mul(-18 / a.shoulder.Len()) }

func (g *Game) lift(a *arm, face solver.Card) {
	lying := g.latest(face)
	g.move(a, lying.at.Sub(grip(a)), 0.35, 0.6)
	g.move(a, lying.at.Sub(grip(a)), 0.12, 0.3)
	g.begin(a, stay{face: face, at: grip(a), angle: lying.angle, holder: a})
	delete(g.slots, face)
}

func (g *Game) lay(a *arm, face solver.Card, at geom.Point) {
	g.move(a, at.Sub(grip(a)), 0.4, 0.6)
	g.move(a, at.Sub(grip(a)), 0.07, 0.15)
	g.begin(a, stay{face: face, at: at, angle: g.angle()})
}

// leave takes a hand home, where the cards that it holds go out of sight.
func (g *Game) leave(a *arm) float64 {
	g.move(a, a.home(), 0.4, 0.55)
	for _, s := range g.stays {
		if s.holder == a {
			s.to = min(s.to, a.time())
		}
	}
	return a.time()
}

// bring has an arm fetch some cards, and lay each in the first gap.
func (g *Game) bring(a *arm, time float64, cards ...solver.Card) float64 {
	a.wait(time)
	together := g.random.IntN(2) == 0
	for i, face := range cards {
		if i == 0 || !together {
			for _, fetched := range cards[i:] {
				if fetched == face || together {
					g.stays = append(g.stays, &stay{face: fetched, from: a.time(), to: math.Inf(1), at: grip(a), angle: g.angle(), holder: a})
				}
			}
		}
		g.lay(a, face, g.spot(g.claimSlot(face)))
		if !together || i == len(cards)-1 {
			g.leave(a)
		}
	}
	return a.time()
}

func (g *Game) deal(time float64, cards ...solver.Card) float64 {
	return g.bring(g.dealer(), time, cards...)
}

func (g *Game) refill(time float64) float64 {
	return g.deal(time, g.draw(g.fullTable-len(g.slots))...)
}

// Dealt returns the number of cards that left the deck.
func (g *Game) Dealt() int { return g.deckSize - len(g.stock) }
