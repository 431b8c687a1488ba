package typeset

import (
	"bytes"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// fonts chooses a face of one weight for each letter: the embedded Go font's, or else the system's.
type fonts struct {
	own    *font.Face
	weight font.Weight
	system systemFonts
}

func newFonts(bold bool) *fonts {
	ttf, weight := goregular.TTF, font.WeightNormal
	if bold {
		ttf, weight = gobold.TTF, font.WeightBold
	}
	face, err := font.ParseTTF(bytes.NewReader(ttf))
	if err != nil {
		panic(err) // only a broken embedded font could cause it
	}
	return &fonts{own: face, weight: weight}
}

// ResolveFace implements shaping.Fontmap.
func (f *fonts) ResolveFace(r rune) *font.Face {
	if _, ok := f.own.NominalGlyph(r); ok {
		return f.own
	}
	if face := f.system.find(r, f.weight); face != nil {
		return face
	}
	return f.own
}
