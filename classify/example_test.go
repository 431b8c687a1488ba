package classify_test

import (
	"fmt"
	"image"
	"log"

	"github.com/setcv/setcv/classify"
)

func Example() {
	classifier, err := classify.New()
	if err != nil {
		log.Fatal(err)
	}
	defer classifier.Close()
	black := image.NewGray(image.Rect(0, 0, classify.Width, classify.Height))
	reading, err := classifier.ReadImage(black)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("it is a card:", reading.Card > 0.5)
	// Output: it is a card: false
}
