package film

import "github.com/setcv/setcv/solver"

// Deck returns the cards in an order that suits a script: from the start each
// three are a set, neighbouring threes look nothing alike, and cards 0, 1 and 3 are no set.
func Deck() []solver.Card {
	const stride = 10 // shares no factor with the 27 sets
	var deck []solver.Card
	for i := range uint8(solver.DeckSize / 3) {
		n := uint8(int(i) * stride % 27)
		for step := range uint8(3) {
			deck = append(deck, solver.Vector{step, n/9 + step, n/3 + step, n + step}.Card())
		}
	}
	return deck
}
