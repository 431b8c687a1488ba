package avif_test

import (
	"fmt"
	"log"
	"os"

	"github.com/setcv/setcv/vision"
	_ "github.com/setcv/setcv/vision/avif"
)

func Example() {
	reader, err := vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()
	photo, err := os.ReadFile("../../internal/app/doctor/samples/card.avif")
	if err != nil {
		log.Fatal(err)
	}
	table, err := reader.Read(photo)
	fmt.Println(table.Width, table.Height, err)
	// Output: 128 96 <nil>
}
