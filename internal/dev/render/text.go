package render

import (
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/setcv/setcv/internal/geom"
)

const (
	alphabet  = "SETSETO0DQUIAABCGHKMNRXZ2345678abdegosuw"
	glyphSide = 40 // pixels
)

// glyphs holds the alphabet in two weights, each letter in the middle of a square.
var glyphs = sync.OnceValue(func() []*grid {
	var all []*grid
	for _, file := range [][]byte{goregular.TTF, gobold.TTF} {
		face := embeddedFace(file)
		for _, letter := range alphabet {
			mask := image.NewAlpha(image.Rect(0, 0, glyphSide+2, glyphSide+2))
			pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(glyphSide/2, glyphSide*7/8)}
			pen.Dot.X -= pen.MeasureString(string(letter)) / 2
			pen.DrawString(string(letter))
			g := newGrid(glyphSide+2, glyphSide+2)
			for i, v := range mask.Pix {
				g.values[i] = float32(v) / 255
			}
			all = append(all, g)
		}
	}
	return all
})

func embeddedFace(file []byte) font.Face {
	parsed, err := opentype.Parse(file)
	if err != nil {
		panic(err) // the font is part of the program
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: glyphSide, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// word returns n random letters of a height, centred on a place.
func word(d dice, at geom.Point, n int, height float64, color Color) []part {
	parts := make([]part, n)
	half := geom.Pt(height*d.between(0.4, 0.7), height*0.68)
	for i := range parts {
		g := glyphs()[d.IntN(len(glyphs()))]
		parts[i] = part{
			figure: rounded(half, 0), color: color,
			at: at.Add(geom.Pt((float64(i)-float64(n-1)/2)*half.X*1.5, 0)),
			pattern: func(p, _, _ geom.Point) float64 {
				return g.at(geom.Pt(clamp(0.5+p.X/half.X/2), clamp(0.5+p.Y/half.Y/2)).Mul(glyphSide))
			},
		}
	}
	return parts
}
