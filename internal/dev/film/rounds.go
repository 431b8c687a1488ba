package film

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Mixed holds every way of playing, and the plain one most.
var Mixed = []Round{Plain, Eager, WrongCall, Crowd, Double, Plain, Hover, OneByOne, Stacked, SecondThoughts, Tidied, Eager, Dawdled, Shown, Swapped, Discard}

// call returns a player, and a set in any order.
func (g *Game) call() (player int, cards [3]solver.Card) {
	sets := g.sets()
	cards = sets[g.random.IntN(len(sets))]
	g.random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return g.random.IntN(len(g.Seats)), cards
}

// some returns some cards of the layout that are no set.
func (g *Game) some(n int) []solver.Card {
	for cards := g.table(); ; {
		g.random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		if n != 3 || !solver.IsSet(cards[0], cards[1], cards[2]) {
			return cards[:n]
		}
	}
}

// other returns the arm of another player than one.
func (g *Game) other(player int) *arm { return g.arms[(player+1)%len(g.Seats)] }

// take has a player gather three cards and carry them off.
func (g *Game) take(time float64, player int, cards [3]solver.Card) float64 {
	g.arms[player].wait(time)
	for _, face := range cards {
		g.lift(g.arms[player], face)
	}
	return g.carryOff(player, cards)
}

func (g *Game) carryOff(player int, cards [3]solver.Card) float64 {
	lifted := g.arms[player].time()
	left := g.leave(g.arms[player])
	g.Takes = append(g.Takes, Take{cards, player, lifted, left})
	return left
}

func (g *Game) point(a *arm, time float64, cards int) {
	a.wait(time)
	for _, face := range g.some(cards) {
		g.move(a, g.latest(face).at, 0.4, 0.7)
		a.wait(a.time() + g.between(0.3, 1.1))
	}
}

// Plain is a take and a deal.
func Plain(g *Game, time float64) float64 {
	player, cards := g.call()
	return g.refill(g.take(time, player, cards) + g.between(1, 1.6))
}

// Eager has the dealer start as the taker leaves.
func Eager(g *Game, time float64) float64 {
	player, cards := g.call()
	return g.refill(g.take(time, player, cards) - 0.3)
}

// WrongCall is three cards that are no set, and are put back. Half of them miss by one feature, if any three do.
func WrongCall(g *Game, time float64) float64 {
	if len(g.slots) < 6 {
		return Plain(g, time)
	}
	player, cards := g.random.IntN(len(g.Seats)), g.some(3)
	for tries := 60 * g.random.IntN(2); tries > 0 && len(solver.Failures(cards[0], cards[1], cards[2])) > 1; tries-- {
		cards = g.some(3)
	}
	return g.bring(g.arms[player], g.take(time, player, [3]solver.Card(cards))+g.between(0.6, 2.5), cards...)
}

// Discard is three cards that are no set, and are replaced.
func Discard(g *Game, time float64) float64 {
	if len(g.stock) == 0 {
		return Plain(g, time)
	}
	return g.refill(g.take(time, g.random.IntN(len(g.Seats)), [3]solver.Card(g.some(3))) + 1.5)
}

// Crowd has another player point at two cards during a take.
func Crowd(g *Game, time float64) float64 {
	player, cards := g.call()
	g.point(g.other(player), time+0.2, 2)
	return g.refill(max(g.leave(g.other(player)), g.take(time, player, cards)) + 1.2)
}

// Double is a second take as the first hand leaves.
func Double(g *Game, time float64) float64 {
	player, cards := g.call()
	done := g.take(time, player, cards)
	if len(g.sets()) > 0 {
		_, cards = g.call()
		done = g.take(done-g.between(0.1, 0.5), (player+1)%len(g.Seats), cards)
	}
	return g.refill(done + 1.3)
}

// Hover has the taker point first, while another hand rests on the edge of the layout.
func Hover(g *Game, time float64) float64 {
	player, cards := g.call()
	idler := g.other(player)
	idler.wait(time)
	g.move(idler, idler.shoulder.Mul(0.26), 0.5, 0.7)
	g.point(g.arms[player], time, 2)
	idler.wait(g.refill(g.take(time, player, cards) + 1.2))
	return g.leave(idler)
}

// OneByOne carries each card off alone, with a look at it before the next.
func OneByOne(g *Game, time float64) float64 {
	return g.slowly(time, func(left float64) float64 { return left + g.between(0.6, 2.6) })
}

// Dawdled lets many seconds pass between the cards of a set, or refills each gap first.
func Dawdled(g *Game, time float64) float64 {
	if g.random.IntN(2) == 0 && len(g.slots) == solver.FullTable {
		return g.slowly(time, func(left float64) float64 { return g.deal(left+0.3, g.draw(1)...) + 1.5 })
	}
	return g.slowly(time, func(left float64) float64 { return left + g.between(6, 11) })
}

func (g *Game) slowly(time float64, next func(left float64) float64) float64 {
	player, cards := g.call()
	a := g.arms[player]
	a.wait(time)
	for _, face := range cards[:2] {
		g.lift(a, face)
		a.wait(next(g.leave(a)))
	}
	g.lift(a, cards[2])
	return g.refill(g.carryOff(player, cards) + 1.2)
}

// Stacked lays two cards on the third, and takes all three together.
func Stacked(g *Game, time float64) float64 {
	player, cards := g.call()
	a := g.arms[player]
	a.wait(time)
	for _, face := range cards[:2] {
		g.lift(a, face)
		g.lay(a, face, g.latest(cards[2]).at.Add(geom.Pt(g.between(-8, 8), g.between(-8, 8))))
	}
	g.lift(a, cards[2])
	for _, face := range cards[:2] {
		g.begin(a, stay{face: face, at: grip(a), angle: g.angle(), holder: a})
	}
	return g.refill(g.carryOff(player, cards) + 1.3)
}

// Shown lays the set beside the layout for all to check, where it counts as taken, and then carries it off.
func Shown(g *Game, time float64) float64 {
	player, cards := g.call()
	a := g.arms[player]
	a.wait(time)
	for row, face := range cards {
		g.lift(a, face)
		g.lay(a, face, geom.Pt(-240, 96*float64(row-1)))
	}
	takes := slices.Clone(g.Takes)
	lifted, left := g.latest(cards[2]).from-0.5, g.leave(a)
	done := g.take(left+g.between(2, 4), player, cards)
	g.Takes = append(takes, Take{cards, player, lifted, left})
	return g.refill(done + 1.2)
}

// SecondThoughts has someone lift two cards and put them back, before another takes a set.
func SecondThoughts(g *Game, time float64) float64 {
	a, cards := g.arms[g.random.IntN(len(g.Seats))], g.some(2)
	a.wait(time)
	for _, face := range cards {
		g.lift(a, face)
	}
	g.move(a, a.shoulder.Mul(0.35), 0.4, 0.6)
	a.wait(a.time() + g.between(0.5, 2))
	for _, face := range cards {
		g.lay(a, face, g.spot(g.claimSlot(face)))
	}
	return Plain(g, g.leave(a)+0.4)
}

// Swapped has two cards change places, which is no take.
func Swapped(g *Game, time float64) float64 {
	a, cards := g.dealer(), g.some(2)
	slots := []int{g.slots[cards[1]], g.slots[cards[0]]}
	a.wait(time)
	for _, face := range cards {
		g.lift(a, face)
	}
	for i, face := range cards {
		g.slots[face] = slots[i]
		g.lay(a, face, g.spot(slots[i]))
	}
	return Plain(g, g.leave(a)+1)
}

// Tidied has the dealer close the gaps of a take with the last cards, and deal there.
func Tidied(g *Game, time float64) float64 {
	player, cards := g.call()
	a := g.dealer()
	a.wait(g.take(time, player, cards) + g.between(0, 0.8))
	for _, face := range g.table() {
		if g.slots[face] >= len(g.slots) {
			g.lift(a, face)
			g.lay(a, face, g.spot(g.claimSlot(face)))
		}
	}
	return g.refill(g.leave(a) + 0.3)
}
