package screen

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/typeset"
	"github.com/setcv/setcv/solver"
)

// margin is the space between text and the screen's edge, in pixels.
const margin = 16

var (
	night = color.RGBA{20, 22, 28, 255} // the ground of the overlay's legend
	slate = color.RGBA{38, 42, 52, 255}
	paper = color.RGBA{250, 250, 247, 255}
	muted = color.RGBA{176, 182, 194, 255}

	markColors = map[string]color.RGBA{
		"": muted, overlay.Tick: {70, 220, 170, 255}, overlay.Cross: {255, 135, 90, 255}, overlay.Query: {255, 225, 110, 255},
	}
)

// panel draws all that is not the picture.
type panel struct {
	*image.RGBA
	setter  *typeset.Setter
	edition solver.Edition
}

func (p panel) fill(area image.Rectangle, c color.Color) {
	draw.Draw(p.RGBA, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// text draws from x to at most right on a baseline, and returns where it ended.
func (p panel) text(text string, x, right, baseline int, style typeset.Style) int {
	return x + p.setter.Draw(p.RGBA, text, image.Pt(x, baseline), right-x, style)
}

func (p panel) width(text string, style typeset.Style) int {
	return int(p.setter.Width(text, style)) + 1
}

// fitted draws text smaller where it would be cut short, down to a least size.
func (p panel) fitted(text string, x, right, baseline int, style typeset.Style, least float64) {
	if width := p.width(text, style); width > right-x {
		style.Size = max(least, float64(int(style.Size)*(right-x)/width))
	}
	p.text(text, x, right, baseline, style)
}

// verdict fills the strip below the picture, in the color of its mark.
func (p panel) verdict(area image.Rectangle, v Verdict) {
	const cardHeight, cardGap, headlineBase, detailBase = 64, 8, 50, 78
	ground, ink := markColors[v.Mark], night
	if v.Mark == "" {
		ground, ink = slate, paper
	}
	p.fill(area, ground)
	size := image.Pt(cardHeight*3/2, cardHeight)
	right := area.Max.X - margin/2 - len(v.Cards)*(size.X+cardGap)
	for i, face := range v.Cards {
		corner := image.Pt(right+i*(size.X+cardGap), area.Min.Y+(area.Dy()-cardHeight)/2)
		draw.Draw(p.RGBA, image.Rectangle{Max: size}.Add(corner), overlay.Icon(face, p.edition, size), image.Point{}, draw.Over)
	}
	p.fitted(v.Headline, area.Min.X+margin, right-margin, area.Min.Y+headlineBase, typeset.Style{Size: 52, Bold: true, Color: ink}, 26)
	p.fitted(v.Detail, area.Min.X+margin, right-margin, area.Min.Y+detailBase, typeset.Style{Size: 18, Color: ink}, 13)
}

// bar fills the foot of the screen.
func (p panel) bar(area image.Rectangle, content Content) {
	const messageBase, statusBase, keysBase, keySize = 21, 47, 67, 15 // from the bar's top
	left, right := area.Min.X+margin, area.Max.X-margin
	p.fill(image.Rect(area.Min.X, area.Min.Y+statusBase-17, area.Max.X, area.Max.Y), slate)
	p.fitted(content.Message, left, right, area.Min.Y+messageBase, typeset.Style{Size: 19, Color: paper}, 13)
	p.text(content.Status, left, right, area.Min.Y+statusBase, typeset.Style{Size: 15, Color: paper})

	name, does := typeset.Style{Size: keySize, Bold: true, Color: paper}, typeset.Style{Size: keySize, Color: muted}
	for _, key := range content.Keys {
		left = p.text(key.Name, left, area.Max.X, area.Min.Y+keysBase, name) + margin/4
		left = p.text(key.Does, left, area.Max.X, area.Min.Y+keysBase, does) + margin*3/4
	}
}

// banner lays a line across the top of the picture.
func (p panel) banner(text string) {
	const height, baseline = 36, 25
	if text == "" {
		return
	}
	style := typeset.Style{Size: 20, Bold: true, Color: paper}
	width := min(p.width(text, style)+2*margin, p.Rect.Dx())
	left := (p.Rect.Dx() - width) / 2
	p.fill(image.Rect(left, 0, left+width, height), color.NRGBA{night.R, night.G, night.B, 215})
	p.text(text, left+margin, p.Rect.Dx(), baseline, style)
}
