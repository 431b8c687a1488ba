package typeset

import (
	"bytes"
	"image"
	"image/png"

	"github.com/fogleman/gg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
)

// drawGlyph draws a glyph with its origin at a point: an emoji's own picture, or else an outline in the canvas's color.
func drawGlyph(canvas *gg.Context, run *shaping.Output, glyph shaping.Glyph, origin fixed.Point26_6) {
	if bitmap, ok := run.Face.GlyphData(glyph.GlyphID).(font.GlyphBitmap); ok && bitmap.Format == font.PNG {
		left, top := origin.X+glyph.XBearing, origin.Y-glyph.YBearing
		box := image.Rect(left.Floor(), top.Floor(), (left + glyph.Width).Ceil(), (top - glyph.Height).Ceil())
		if picture, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			draw.CatmullRom.Scale(canvas.Image().(draw.Image), box, picture, picture.Bounds(), draw.Over, nil)
		}
		return
	}
	outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // a glyph that has none is blank
	scale := float64(run.Size) / 64 / float64(run.Face.Upem())
	for _, segment := range outline.Segments {
		var x, y [3]float64
		for i, p := range segment.Args {
			x[i], y[i] = float64(origin.X)/64+float64(p.X)*scale, float64(origin.Y)/64-float64(p.Y)*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			canvas.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			canvas.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			canvas.QuadraticTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			canvas.CubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	canvas.Fill()
}
