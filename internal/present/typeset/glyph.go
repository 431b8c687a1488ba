package typeset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// drawGlyph draws a glyph with its origin at a point: an outline in a color, or an emoji's own picture.
func drawGlyph(dst *image.RGBA, run *shaping.Output, glyph shaping.Glyph, origin fixed.Point26_6, ink color.Color) {
	left, top := origin.X+glyph.XBearing, origin.Y-glyph.YBearing
	box := image.Rect(left.Floor(), top.Floor(), (left + glyph.Width).Ceil(), (top - glyph.Height).Ceil())
	if box.Empty() {
		return
	}
	if bitmap, ok := run.Face.GlyphData(glyph.GlyphID).(font.GlyphBitmap); ok && bitmap.Format == font.PNG {
		if picture, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			draw.CatmullRom.Scale(dst, box, picture, picture.Bounds(), draw.Over, nil)
		}
	} else if outline, ok := run.Face.GlyphDataOutline(glyph.GlyphID); ok {
		scale := float32(run.Size) / 64 / float32(run.Face.Upem())
		mask := fill(outline, box.Size(), scale, origin.Sub(fixed.P(box.Min.X, box.Min.Y)))
		draw.DrawMask(dst, box, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
	}
}

// fill rasterizes an outline, whose units are scale pixels each.
func fill(outline font.GlyphOutline, size image.Point, scale float32, origin fixed.Point26_6) *image.Alpha {
	r := vector.NewRasterizer(size.X, size.Y)
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(origin.X)/64+p.X*scale, float32(origin.Y)/64-p.Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.ClosePath()
	mask := image.NewAlpha(image.Rectangle{Max: size})
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
