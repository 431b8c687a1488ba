package typeset

import "github.com/go-text/typesetting/font"

// systemFonts is empty in a browser, which shows a program no font files.
// Leaving the search for them out keeps the WebAssembly smaller.
type systemFonts struct{}

func (systemFonts) find(rune, font.Weight) *font.Face { return nil }
