package overlay

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/setcv/setcv/internal/geom"
)

// Draw returns the picture with the scene on it and the legend below it. The
// table is dimmed, so that the cards that were found stand out.
func (s Scene) Draw(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	legend := s.Legend(size)
	out := image.NewRGBA(image.Rect(0, 0, size.X, size.Y+legend.Rect.Dy()))
	top := out.SubImage(image.Rectangle{Max: size}).(*image.RGBA)
	draw.Draw(top, top.Rect, picture, picture.Bounds().Min, draw.Src)
	draw.Draw(out, legend.Rect.Add(image.Pt(0, size.Y)), legend, image.Point{}, draw.Src)
	l := newLayout(s, geom.Pt(float64(size.X), float64(size.Y)))
	l.dim(top)
	l.draw(newPen(top))
	return out
}

// Layer returns the outlines, letters and ids alone, on a transparent picture
// of the given size, to be laid over many frames. Its colors are premultiplied.
func (s Scene) Layer(size image.Point) *image.RGBA {
	layer := image.NewRGBA(image.Rectangle{Max: size})
	newLayout(s, geom.Pt(float64(size.X), float64(size.Y))).draw(newPen(layer))
	return layer
}

// dimming is the share of its light that the table loses, in 256ths.
const dimming = 80

// dim darkens all of the picture but its cards.
func (l *layout) dim(picture *image.RGBA) {
	if len(l.spots) == 0 {
		return
	}
	cards := image.NewAlpha(picture.Rect)
	for _, s := range l.spots {
		fillMask(cards, s.Corners.outline(s.width*cornerRadius), s.Corners)
	}
	for i, lit := range cards.Pix {
		keep := 256 - dimming*uint32(255-lit)/255
		rgb := picture.Pix[4*i : 4*i+3]
		rgb[0], rgb[1], rgb[2] = uint8(uint32(rgb[0])*keep>>8), uint8(uint32(rgb[1])*keep>>8), uint8(uint32(rgb[2])*keep>>8)
	}
}

// fillMask adds to a mask the inside of an outline that lies within a quad.
func fillMask(mask *image.Alpha, outline []Point, within Quad) {
	lo, hi := geom.Quad(within).Bounds()
	box := image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))).Intersect(mask.Rect)
	if box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, p := range outline {
		x, y := float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y)
		if i == 0 {
			r.MoveTo(x, y)
		}
		r.LineTo(x, y)
	}
	r.Draw(mask, box, image.Opaque, image.Point{})
}
