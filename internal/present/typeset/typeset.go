// Package typeset draws a line of text in any script: joined, reordered and
// right to left where the script asks, in the system's fonts where ours lacks a letter.
package typeset

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
)

// Style is how a line looks.
type Style struct {
	Size  float64 // pixels an em
	Bold  bool
	Color color.Color
}

// Setter shapes and draws lines. It is not safe for use by several goroutines at once.
type Setter struct {
	regular, bold fonts
	shaper        shaping.HarfbuzzShaper
}

// New returns a Setter. It looks at the system's fonts only when it first needs one.
func New() (*Setter, error) {
	regular, err := font.ParseTTF(bytes.NewReader(goregular.TTF))
	if err != nil {
		return nil, err
	}
	bold, err := font.ParseTTF(bytes.NewReader(gobold.TTF))
	if err != nil {
		return nil, err
	}
	return &Setter{regular: fonts{own: regular, weight: font.WeightNormal}, bold: fonts{own: bold, weight: font.WeightBold}}, nil
}

// fonts chooses a face for each letter.
type fonts struct {
	own    *font.Face
	weight font.Weight
	system *fontscan.FontMap
}

// ResolveFace implements shaping.Fontmap.
func (f *fonts) ResolveFace(r rune) *font.Face {
	if _, ok := f.own.NominalGlyph(r); ok {
		return f.own
	}
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		cache, err := os.UserCacheDir()
		if err != nil {
			cache = os.TempDir()
		}
		_ = f.system.UseSystemFonts(filepath.Join(cache, "setcv")) // without them a letter is drawn as a box
	}
	for _, weight := range []font.Weight{f.weight, font.WeightNormal} {
		f.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}, Aspect: font.Aspect{Weight: weight}})
		f.system.SetScript(language.LookupScript(r))
		if face := f.system.ResolveFace(r); face != nil {
			if _, ok := face.NominalGlyph(r); ok {
				return face
			}
		}
	}
	return f.own
}

// Draw draws text on dst from a point on its baseline, and returns its width in
// pixels. Text that is wider than width is cut short with an ellipsis.
func (s *Setter) Draw(dst *image.RGBA, text string, at image.Point, width int, style Style) int {
	pen := fixed.P(at.X, at.Y)
	for _, run := range s.shape(text, width, style) {
		for _, glyph := range run.Glyphs {
			drawGlyph(dst, &run, glyph, pen.Add(fixed.Point26_6{X: glyph.XOffset, Y: -glyph.YOffset}), style.Color)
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
	faces := &s.regular
	if style.Bold {
		faces = &s.bold
	}
	input := func(letters []rune) shaping.Input {
		return shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR, Face: faces.own, Size: fixed.Int26_6(style.Size * 64)}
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
