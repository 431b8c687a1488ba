package video

import (
	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// readFrame reads a capture's next frame, and reports whether there was one in BGR.
func readFrame(capture *gocv.VideoCapture) (Frame, bool) {
	spare := spareImage()
	mat := spare.Mat() // OpenCV writes to the spare if it has the frame's size, and else allocates
	defer mat.Close()
	if !capture.Read(&mat) {
		return Frame{}, false
	}
	pixels, err := raster.FromMat(mat)
	if err != nil {
		return Frame{}, false
	}
	if spare.Empty() || &pixels.Pix[0] != &spare.Pix[0] {
		spare.Reshape(pixels.Size(), raster.BGR)
		copy(spare.Pix, pixels.Pix)
	}
	return Frame{Image: spare}, true
}
