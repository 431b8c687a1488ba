//go:build !js

package typeset

import (
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// systemFonts are those installed on the machine, indexed when one is first needed.
type systemFonts struct{ index *fontscan.FontMap }

// find returns a face that has the letter, or nil.
func (s *systemFonts) find(r rune, weight font.Weight) *font.Face {
	if s.index == nil {
		s.index = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		cache, err := os.UserCacheDir()
		if err != nil {
			cache = os.TempDir()
		}
		_ = s.index.UseSystemFonts(filepath.Join(cache, "setcv")) // without them a letter is drawn as a box
	}
	for _, weight := range []font.Weight{weight, font.WeightNormal} {
		s.index.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}, Aspect: font.Aspect{Weight: weight}})
		s.index.SetScript(language.LookupScript(r))
		if face := s.index.ResolveFace(r); face != nil {
			if _, ok := face.NominalGlyph(r); ok {
				return face
			}
		}
	}
	return nil
}
