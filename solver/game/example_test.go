package game_test

import (
	"fmt"
	"log"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

func Example() {
	g, err := game.New("Ana", "Bo")
	if err != nil {
		log.Fatal(err)
	}
	deck := solver.Deck()
	g.Deal(deck[:12]...)

	take, err := g.Take([3]solver.Card{deck[0], deck[1], deck[2]})
	if err != nil {
		log.Fatal(err)
	}
	if err := g.Assign(take.Number, 1); err != nil {
		log.Fatal(err)
	}
	fmt.Println("a set:", take.Valid(), "scores:", g.Scores(), "to deal:", g.Due())
	// Output: a set: true scores: [0 1] to deal: 3
}
