package find

import (
	"image"
	"slices"
	"sync"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// Paper is estimated so many levels further down the pyramid, by closing over a square of this side.
	// A solid symbol that is wider than the square counts as paper, and is found on a coarser level.
	paperLevels, paperSide = 2, 7
	// darkFloor is the share of the picture's white that is added to the paper, so that grain on a dark table is not ink.
	darkFloor = 0.2
)

// Ink returns by how much each pixel of a level is darker than the paper round it, in the channel where it is most so.
func Ink(p *straighten.Pyramid, level int) raster.Image {
	var b buffers
	b.measure(p, level)
	return b.ink
}

// buffers are the pictures that a search works in. They are used again from
// level to level and from search to search, since fresh memory costs as much as the work.
type buffers struct {
	closed, paper raster.Image // the paper's color: as estimated, and at half the level's size
	ink           raster.Image
	white         raster.Image // each pixel's darkest channel: bright only where the picture is both bright and white
	mask          raster.Image
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

// measure fills in ink and white.
func (b *buffers) measure(p *straighten.Pyramid, level int) {
	picture := p.Level(level)
	raster.Closing(&b.closed, p.Level(min(level+paperLevels, p.Levels()-1)), paperSide)
	raster.ResizeLinear(&b.paper, b.closed, picture.Size().Add(image.Pt(1, 1)).Div(2))

	var perLevel [256]int // 255 over the paper, in 16.16 fixed point
	floor := darkFloor*float64(slices.Max(b.closed.Pix)) + 8
	for v := range perLevel {
		perLevel[v] = int(255 << 16 / (float64(v) + floor))
	}
	b.ink.Reshape(picture.Size(), raster.Gray)
	b.white.Reshape(picture.Size(), raster.Gray)
	for y := range b.ink.Height {
		measureRow(b.ink.Row(y), b.white.Row(y), picture.Row(y), b.paper.Row(y/2), &perLevel)
	}
	raster.Blur(&b.ink, b.ink) // joins broken outlines, and spares the contours of specks
}

// measureRow takes two pixels at a time, which share their paper.
func measureRow(ink, white, pixels, papers []byte, perLevel *[256]int) {
	for len(ink) >= 2 && len(white) >= 2 && len(pixels) >= 6 && len(papers) >= 3 {
		blue, green, red := int(papers[0]), int(papers[1]), int(papers[2])
		perBlue, perGreen, perRed := perLevel[blue], perLevel[green], perLevel[red]
		measure := func(b, g, r int) (ink, white byte) {
			return byte(max(0, (blue-b)*perBlue, (green-g)*perGreen, (red-r)*perRed) >> 16), byte(min(b, g, r))
		}
		ink[0], white[0] = measure(int(pixels[0]), int(pixels[1]), int(pixels[2]))
		ink[1], white[1] = measure(int(pixels[3]), int(pixels[4]), int(pixels[5]))
		ink, white, pixels, papers = ink[2:], white[2:], pixels[6:], papers[3:]
	}
	clear(ink) // an odd last pixel
	clear(white)
}
