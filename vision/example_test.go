package vision_test

import (
	"fmt"
	"log"
	"os"

	"github.com/setcv/setcv/vision"
)

func Example() {
	reader, err := vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()
	photo, err := os.ReadFile("../testdata/three.jpg")
	if err != nil {
		log.Fatal(err)
	}
	table, err := reader.Read(photo)
	if err != nil {
		log.Fatal(err)
	}
	for _, card := range table.Cards {
		fmt.Printf("card %d: %v\n", card.ID, card.Face)
	}
	fmt.Println("sets:", table.Sets(), "certain:", table.Certain())
	// Output:
	// card 1: 2 green striped diamonds
	// card 2: 2 red open squiggles
	// card 3: 2 purple solid ovals
	// sets: [[1 2 3]] certain: true
}
