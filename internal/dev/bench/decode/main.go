//go:build cgo && unix

// Command decode is the benchmark's baseline: a GoCV program that only starts and decodes its arguments at full size.
package main

import (
	"log"
	"os"

	"gocv.io/x/gocv"
)

func main() {
	for _, path := range os.Args[1:] {
		m := gocv.IMRead(path, gocv.IMReadColor)
		if m.Empty() {
			log.Fatalf("%s: no picture", path)
		}
		m.Close()
	}
}
