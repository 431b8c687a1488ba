package overlay

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

const (
	// dimming is how much darker the table is drawn, in 256ths of its brightness.
	dimming = 80
	// stripRows is how many rows are masked at a time, so that the mask stays in the cache.
	stripRows = 64
)

// dim darkens all of the picture but the cards that are in play.
func (l *layout) dim(picture *image.RGBA) {
	if len(l.cards) == 0 {
		return
	}
	var rasterizer vector.Rasterizer
	mask := image.NewAlpha(image.Rect(0, 0, picture.Rect.Dx(), stripRows))
	for y := 0; y < picture.Rect.Dy(); y += stripRows {
		clear(mask.Pix)
		mask.Rect.Min.Y, mask.Rect.Max.Y = y, y+stripRows
		for _, card := range l.cards {
			if !card.Aside {
				card.fillMask(mask, &rasterizer)
			}
		}
		darken(rows(picture, y, min(y+stripRows, picture.Rect.Dy())).Pix, mask.Pix)
	}
}

// darken dims RGBA pixels, each as far as its value in the mask lit is below 255.
func darken(pixels, lit []uint8) {
	for i := range len(pixels) / 4 {
		if lit[i] == math.MaxUint8 {
			continue
		}
		keep, rgb := 256-dimming*uint32(255-lit[i])>>8, pixels[4*i:4*i+3]
		rgb[0], rgb[1], rgb[2] = uint8(uint32(rgb[0])*keep>>8), uint8(uint32(rgb[1])*keep>>8), uint8(uint32(rgb[2])*keep>>8)
	}
}

// fillMask adds the card to a mask.
func (card *placedCard) fillMask(mask *image.Alpha, r *vector.Rasterizer) {
	lo, hi := card.Corners.Bounds()
	box := image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(mask.Rect)
	if box.Empty() {
		return
	}
	r.Reset(box.Dx(), box.Dy())
	for i, p := range outline(card.Corners, card.width*cornerRadius) {
		x, y := float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y)
		if i == 0 {
			r.MoveTo(x, y)
		}
		r.LineTo(x, y)
	}
	r.Draw(mask, box, image.Opaque, image.Point{})
}
