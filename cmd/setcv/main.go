// Setcv looks at a table of SET cards, in a photo or through a webcam, and
// shows every set. Run "setcv --help" for its commands.
package main

import (
	"context"
	"os"

	"github.com/setcv/setcv/internal/raster/opencv"
)

func main() {
	opencv.Setup()
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
