// Package typeset draws a line of text in any script: joined, reordered and
// right to left where the script asks, in the system's fonts where ours lacks a letter.
package typeset

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Style is how a line looks.
type Style struct {
	Size  float64 // pixels an em
	Bold  bool
	Color color.Color
}

// Unlimited is a width that cuts no line short.
const Unlimited = 1 << 20

// Setter shapes and draws lines. Its zero value is ready, and loads each font
// when it first needs it. It is not safe for use by several goroutines at once.
type Setter struct {
	regular, bold *fonts
	shaper        shaping.HarfbuzzShaper
}

func (s *Setter) fonts(bold bool) *fonts {
	loaded := &s.regular
	if bold {
		loaded = &s.bold
	}
	if *loaded == nil {
		*loaded = newFonts(bold)
	}
	return *loaded
}

// Width returns how wide text is drawn, in pixels.
func (s *Setter) Width(text string, style Style) float64 {
	var width fixed.Int26_6
	for _, run := range s.shape(text, Unlimited, style) {
		width += run.Advance
	}
	return float64(width) / 64
}

// Draw draws text from a point on its baseline, on a picture whose origin is at zero. It returns its width in
// pixels. Text that is wider than width is cut short with an ellipsis.
func (s *Setter) Draw(dst *image.RGBA, text string, at image.Point, width int, style Style) int {
	canvas, pen := gg.NewContextForRGBA(dst), fixed.P(at.X, at.Y)
	canvas.SetColor(style.Color)
	for _, run := range s.shape(text, width, style) {
		for _, glyph := range run.Glyphs {
			drawGlyph(canvas, &run, glyph, pen.Add(fixed.Point26_6{X: glyph.XOffset, Y: -glyph.YOffset}))
			pen.X += glyph.Advance
		}
	}
	return pen.X.Ceil() - at.X
}

// shape returns the runs of a line from left to right.
func (s *Setter) shape(text string, width int, style Style) shaping.Line {
	if text == "" || width <= 0 {
		return nil
	}
	faces := s.fonts(style.Bold)
	size := fixed.I(max(int(math.Round(style.Size)), 1)) // the shaper spaces letters for whole sizes only
	input := func(letters []rune) shaping.Input {
		return shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR, Face: faces.own, Size: size}
	}
	letters := []rune(text)
	var runs []shaping.Output
	for _, part := range new(shaping.Segmenter).Split(input(letters), faces) {
		runs = append(runs, s.shaper.Shape(part))
	}
	config := shaping.WrapConfig{TruncateAfterLines: 1, BreakPolicy: shaping.Always}.WithTruncator(&s.shaper, input([]rune("…")))
	lines, _ := new(shaping.LineWrapper).WrapParagraph(config, width, letters, shaping.NewSliceIterator(runs))
	if len(lines) == 0 {
		return nil
	}
	slices.SortFunc(lines[0], func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
	return lines[0]
}
