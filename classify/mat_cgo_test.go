//go:build cgo

package classify_test

import (
	"fmt"
	"image"
	"log"
	"testing"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/classify"
)

func ExampleClassifier_Read() {
	classifier, err := classify.New()
	if err != nil {
		log.Fatal(err)
	}
	defer classifier.Close()
	picture := gocv.IMRead("../testdata/three.jpg", gocv.IMReadColor)
	defer picture.Close()
	card := picture.Region(image.Rect(345, 55, 615, 225))
	defer card.Close()
	reading, err := classifier.Read(card)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reading.Face(), reading.Card > 0.9)
	// Output: 2 red open squiggles true
}

func TestWrongMatsAreErrors(t *testing.T) {
	classifier, err := classify.New()
	if err != nil {
		t.Fatal(err)
	}
	defer classifier.Close()
	grey := gocv.NewMatWithSize(classify.Height, classify.Width, gocv.MatTypeCV8U)
	defer grey.Close()
	for _, m := range []gocv.Mat{{}, grey} {
		if _, err := classifier.Read(m); err == nil {
			t.Error("no error")
		}
	}
}
