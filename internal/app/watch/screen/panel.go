package screen

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/typeset"
)

// margin is the space between text and the screen's edge, in pixels.
const margin = 18

var (
	night = color.RGBA{20, 22, 28, 255} // the ground of the overlay's legend
	slate = color.RGBA{38, 42, 52, 255}
	paper = color.RGBA{250, 250, 247, 255}
	muted = color.RGBA{176, 182, 194, 255}

	markColors = map[string]color.RGBA{
		"": paper, overlay.Tick: {70, 220, 170, 255}, overlay.Cross: {255, 135, 90, 255}, overlay.Query: {255, 225, 110, 255},
	}
)

// panel draws the parts that are text.
type panel struct {
	*image.RGBA
	setter *typeset.Setter
}

func (p panel) fill(area image.Rectangle, c color.Color) {
	draw.Draw(p.RGBA, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// text draws from x to at most right on a baseline, and returns where it ended.
func (p panel) text(text string, x, right, baseline int, style typeset.Style) int {
	return x + p.setter.Draw(p.RGBA, text, image.Pt(x, baseline), right-x, style)
}

// width measures text by drawing it nowhere.
func (p panel) width(text string, style typeset.Style) int {
	return p.setter.Draw(&image.RGBA{}, text, image.Point{}, p.Rect.Dx(), style)
}

// scores lists the players under the numbers that answer "whose?", and returns where the list ends.
func (p panel) scores(area image.Rectangle, scores []Score) int {
	if len(scores) == 0 {
		return area.Min.Y
	}
	const room, largestRow = 420, 36 // pixels: for all the rows, and for one
	row := min(largestRow, room/len(scores))
	size, end := 0.7*float64(row), area.Min.Y+margin+row*len(scores)
	p.fill(image.Rect(area.Min.X, area.Min.Y, area.Max.X, end), slate)
	for i, score := range scores {
		baseline, right := area.Min.Y+margin/2+i*row+row*3/4, area.Max.X-margin
		strong, points := typeset.Style{Size: size, Bold: true, Color: paper}, strconv.Itoa(score.Points)
		left := right - p.width(points, strong)
		p.text(points, left, area.Max.X, baseline, strong)
		p.text(strconv.Itoa(i+1), area.Min.X+margin, right, baseline, typeset.Style{Size: size, Color: muted})
		p.text(score.Name, area.Min.X+margin+int(1.5*size), left-margin/2, baseline, typeset.Style{Size: size, Color: paper})
	}
	return end
}

func (p panel) bar(area image.Rectangle, content Content) {
	const messageBase, messagePitch, statusBase, keysBase = 28, 28, 85, 111 // from the bar's top
	left, right := area.Min.X+margin, area.Max.X-margin
	p.fill(image.Rect(area.Min.X, area.Min.Y+statusBase-19, area.Max.X, area.Max.Y), slate)
	for i, line := range content.Lines {
		style := typeset.Style{Size: 21, Bold: line.Mark != "", Color: markColors[line.Mark]}
		for style.Size > 15 && p.width(line.Text, style) > right-left {
			style.Size--
		}
		p.text(line.Text, left, right, area.Min.Y+messageBase+i*messagePitch, style)
	}
	p.text(content.Status, left, right, area.Min.Y+statusBase, typeset.Style{Size: 17, Color: paper})
	for _, key := range content.Keys {
		left = p.text(key.Name, left, right, area.Min.Y+keysBase, typeset.Style{Size: 16, Bold: true, Color: paper}) + margin/3
		left = p.text(key.Does, left, right, area.Min.Y+keysBase, typeset.Style{Size: 16, Color: muted}) + margin
	}
}

// banner lays a line across the top of the picture.
func (p panel) banner(text string) {
	const height, baseline = 52, 35
	if text == "" {
		return
	}
	style := typeset.Style{Size: 24, Bold: true, Color: paper}
	p.fill(image.Rect(0, 0, p.Rect.Dx(), height), color.NRGBA{night.R, night.G, night.B, 215})
	p.text(text, max(margin, (p.Rect.Dx()-p.width(text, style))/2), p.Rect.Dx()-margin, baseline, style)
}
