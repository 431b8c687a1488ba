package film

import (
	"log"
	"testing"

	"github.com/setcv/setcv/internal/raster/opencv"
	"github.com/setcv/setcv/vision"
)

// Main is the TestMain of a package whose tests share a reader, which is set up as the command's is.
func Main(m *testing.M, reader **vision.Reader) {
	opencv.Setup()
	var err error
	*reader, err = vision.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	defer (*reader).Close()
	m.Run()
}
