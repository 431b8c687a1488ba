package find

import (
	"image"
	"slices"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// Paper is estimated on a copy this many times smaller, by closing over a
	// square of this side. A solid symbol wider than their product counts as
	// paper here, and is found on a coarser level.
	paperShrink, paperSide = 4, 7
	// darkFloor is the share of the picture's white that is added to the paper, so that grain on a dark table is not ink.
	darkFloor = 0.2
)

// Ink returns by how much each pixel is darker than the paper round it, in the
// channel where it is most so. The caller closes it.
func Ink(m gocv.Mat) gocv.Mat {
	small, paper, lack := straighten.Shrunk(m, min(paperShrink, m.Cols(), m.Rows())), gocv.NewMat(), gocv.NewMat()
	square := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(paperSide, paperSide))
	defer small.Close()
	defer paper.Close()
	defer lack.Close()
	defer square.Close()
	gocv.MorphologyEx(small, &small, gocv.MorphClose, square)
	gocv.Resize(small, &paper, image.Pt(m.Cols(), m.Rows()), 0, 0, gocv.InterpolationLinear)
	gocv.Subtract(paper, m, &lack)

	var perLevel [256]uint32 // 255 over the paper, in 16.16 fixed point
	floor := darkFloor*float64(slices.Max(pixels(small))) + 8
	for v := range perLevel {
		perLevel[v] = uint32(255 << 16 / (float64(v) + floor))
	}
	ink := gocv.NewMatWithSize(m.Rows(), m.Cols(), gocv.MatTypeCV8U)
	out, lacks, papers := pixels(ink), pixels(lack), pixels(paper)
	for i := 0; len(lacks) >= 3 && len(papers) >= 3; i, lacks, papers = i+1, lacks[3:], papers[3:] {
		out[i] = byte(max(uint32(lacks[0])*perLevel[papers[0]], uint32(lacks[1])*perLevel[papers[1]], uint32(lacks[2])*perLevel[papers[2]]) >> 16)
	}
	gocv.GaussianBlur(ink, &ink, image.Pt(3, 3), 0, 0, gocv.BorderReplicate) // joins broken outlines, and spares the contours of specks
	return ink
}

// darkestChannel is bright only where the picture is both bright and white. The caller closes it.
func darkestChannel(m gocv.Mat) gocv.Mat {
	channels := gocv.Split(m)
	for _, other := range channels[1:] {
		gocv.Min(channels[0], other, &channels[0])
		other.Close()
	}
	return channels[0]
}

// pixels returns the bytes of a Mat that OpenCV made whole. They last until it is closed.
func pixels(m gocv.Mat) []byte {
	data, err := m.DataPtrUint8()
	if err != nil {
		panic(err) // only a region of another Mat has gaps
	}
	return data
}
