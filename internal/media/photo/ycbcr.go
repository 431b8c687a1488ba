package photo

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/raster"
)

// Coding says how Y, Cb and Cr stand for colors. The zero Coding is JPEG's, the only one that package image knows.
type Coding struct {
	Matrix  int  // the number of the matrix coefficients in ITU-T H.273
	Limited bool // black is 16 and white 235
}

// lumaWeights returns the weights of red and blue in Y.
func (c Coding) lumaWeights() (red, blue float64) {
	switch c.Matrix {
	case 1: // BT.709
		return 0.2126, 0.0722
	case 9, 10: // BT.2020
		return 0.2627, 0.0593
	}
	return 0.299, 0.114
}

// colorTables hold what each level of Y, Cb and Cr adds to a channel, in 1/65,536 of a level.
type colorTables struct{ luma, cbBlue, cbGreen, crGreen, crRed [256]int32 }

// headroom is added to every channel, so that none is negative when it is looked up in clamped.
const headroom = 384

var clamped = func() (levels [1024]byte) {
	for i := range levels {
		levels[i] = byte(min(max(i-headroom, 0), 255))
	}
	return levels
}()

func (c Coding) tables() *colorTables {
	black, lumaGain, chromaGain := 0.0, 1.0, 1.0
	if c.Limited {
		black, lumaGain, chromaGain = 16, 255.0/219, 255.0/224
	}
	fixed := func(level float64) int32 { return int32(math.Round(level * (1 << 16))) }
	redShare, blueShare := c.lumaWeights()
	greenShare := 1 - redShare - blueShare
	t := new(colorTables)
	for i := range t.luma {
		blue, red := 2*(1-blueShare)*chromaGain*float64(i-128), 2*(1-redShare)*chromaGain*float64(i-128)
		t.luma[i] = fixed((float64(i)-black)*lumaGain + headroom + 0.5)
		t.cbBlue[i], t.cbGreen[i] = fixed(blue), fixed(-blue*blueShare/greenShare)
		t.crRed[i], t.crGreen[i] = fixed(red), fixed(-red*redShare/greenShare)
	}
	return t
}

// chromaShifts say by how many halvings the chroma planes are narrower and lower than the picture.
var chromaShifts = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {0, 0}, image.YCbCrSubsampleRatio422: {1, 0}, image.YCbCrSubsampleRatio420: {1, 1},
	image.YCbCrSubsampleRatio440: {0, 1}, image.YCbCrSubsampleRatio411: {2, 0}, image.YCbCrSubsampleRatio410: {2, 1},
}

// planes are the Y, Cb and Cr of a picture, each a gray picture that may be larger than it needs to be.
type planes struct {
	y, cb, cr raster.Image
	shift     image.Point // as in chromaShifts
}

// planesOf shares the pixels of a picture that starts at (0, 0).
func planesOf(img *image.YCbCr) planes {
	return planes{plane(img.Y, img.YStride), plane(img.Cb, img.CStride), plane(img.Cr, img.CStride), chromaShifts[img.SubsampleRatio]}
}

func plane(pixels []byte, stride int) raster.Image {
	return raster.Image{Pix: pixels, Width: stride, Height: len(pixels) / stride, Channels: raster.Gray}
}

// bgr converts the top left of the planes.
func (p planes) bgr(size image.Point, c Coding) raster.Image {
	t, dst := c.tables(), raster.New(size, raster.BGR)
	for y := range size.Y {
		t.convertRow(dst.Row(y), p.y.Row(y)[:size.X], p.cb.Row(y>>p.shift.Y), p.cr.Row(y>>p.shift.Y), uint(p.shift.X))
	}
	return dst
}

func (t *colorTables) convertRow(dst, luma, cb, cr []byte, shift uint) {
	const mask = int32(len(clamped) - 1) // changes no index, but spares the check of its bounds
	cr = cr[:len(cb)]
	for x, level := range luma {
		y, b, r := t.luma[level], cb[x>>(shift&3)], cr[x>>(shift&3)]
		out := dst[3*x : 3*x+3 : 3*x+3]
		out[0] = clamped[(y+t.cbBlue[b])>>16&mask]
		out[1] = clamped[(y+t.cbGreen[b]+t.crGreen[r])>>16&mask]
		out[2] = clamped[(y+t.crRed[r])>>16&mask]
	}
}
