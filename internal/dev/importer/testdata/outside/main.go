// This program stands for someone else's. It uses each public package on the picture that it is given.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"log"
	"os"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
	_ "github.com/setcv/setcv/vision/avif"
	_ "github.com/setcv/setcv/vision/heic"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func expect(ok bool, what string) {
	if !ok {
		log.Fatal("expected ", what)
	}
}

func main() {
	file := must(os.ReadFile(os.Args[1]))
	reader := must(vision.NewReader())
	defer reader.Close()
	table := must(reader.Read(file))
	expect(table.Certain() && len(table.Sets()) > 0, "a certain table with a set")

	img := must(jpeg.Decode(bytes.NewReader(file)))
	expect(fmt.Sprint(must(reader.ReadImage(img)).Sets()) == fmt.Sprint(table.Sets()), "the same sets from bytes and an image")
	expect(vision.Draw(img, table, solver.RevealAll).Bounds().Dy() > table.Height, "an overlay with a legend")

	var set [3]solver.Card
	for i, id := range table.Sets()[0] {
		set[i] = table.Cards[id-1].Face
	}
	expect(solver.Third(set[0], set[1]) == set[2], "two cards of a set to give the third")

	classifier := must(classify.New())
	defer classifier.Close()
	expect(must(classifier.ReadImage(image.NewGray(image.Rect(0, 0, classify.Width, classify.Height)))).Card < 0.5, "a black picture to be no card")

	fmt.Println("all is well")
}
