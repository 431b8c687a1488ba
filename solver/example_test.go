package solver_test

import (
	"fmt"

	"github.com/setcv/setcv/solver"
)

func Example() {
	var table []solver.Card
	for _, name := range []string{"2 red striped ovals", "one green solid diamond", "1 red open oval", "3 violet hollow waves"} {
		card, err := solver.ParseCard(name)
		if err != nil {
			panic(err)
		}
		table = append(table, card)
	}
	fmt.Println(solver.Sets(table))
	fmt.Println(solver.Third(table[0], table[2]))
	// Output:
	// [[0 1 3]]
	// 3 red solid ovals
}

func ExampleEdition_Explain() {
	a := solver.Card{Count: solver.One, Color: solver.Red, Shape: solver.Diamond}
	b := solver.Card{Count: solver.Two, Color: solver.Red, Shape: solver.Diamond}
	c := solver.Card{Count: solver.Three, Color: solver.Green, Shape: solver.Diamond}
	for _, finding := range solver.European.Explain(a, b, c) {
		fmt.Println(finding)
	}
	// Output:
	// count: all three are different
	// color: two are red and one is not
	// shading: all three are solid
	// shape: all three are rectangles
}
