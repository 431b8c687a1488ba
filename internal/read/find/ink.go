package find

import (
	"slices"
	"sync"

	"github.com/setcv/setcv/internal/raster"
)

const (
	// Paper is estimated on a copy this many times smaller, by closing over a
	// square of this side. A solid symbol wider than their product counts as
	// paper here, and is found on a coarser level.
	paperShrink, paperSide = 4, 7
	// darkFloor is the share of the picture's white that is added to the paper, so that grain on a dark table is not ink.
	darkFloor = 0.2
)

// Ink returns by how much each pixel is darker than the paper round it, in the channel where it is most so.
func Ink(picture raster.Image) raster.Image {
	var b buffers
	b.measureInk(picture)
	return b.ink
}

// buffers are the pictures that a search works in. They are used again from
// level to level and from search to search, since fresh memory costs as much as the work.
type buffers struct {
	small, paper, lack raster.Image // on the way to ink
	ink                raster.Image
	white              raster.Image // each pixel's darkest channel: bright only where the picture is both bright and white
	mask               raster.Image
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func (b *buffers) measureInk(picture raster.Image) {
	raster.Shrink(&b.small, picture, min(paperShrink, picture.Width, picture.Height))
	raster.Closing(&b.small, b.small, paperSide)
	raster.ResizeLinear(&b.paper, b.small, picture.Size())
	raster.Subtract(&b.lack, b.paper, picture)

	var perLevel [256]uint32 // 255 over the paper, in 16.16 fixed point
	floor := darkFloor*float64(slices.Max(b.small.Pix)) + 8
	for v := range perLevel {
		perLevel[v] = uint32(255 << 16 / (float64(v) + floor))
	}
	b.ink.Reshape(picture.Size(), raster.Gray)
	out, lacks, papers := b.ink.Pix, b.lack.Pix, b.paper.Pix
	for i := 0; len(lacks) >= 3 && len(papers) >= 3; i, lacks, papers = i+1, lacks[3:], papers[3:] {
		out[i] = byte(max(uint32(lacks[0])*perLevel[papers[0]], uint32(lacks[1])*perLevel[papers[1]], uint32(lacks[2])*perLevel[papers[2]]) >> 16)
	}
	raster.Blur(&b.ink, b.ink) // joins broken outlines, and spares the contours of specks
}
