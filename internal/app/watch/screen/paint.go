package screen

import (
	"image"
	"image/draw"
	"reflect"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/typeset"
)

// Lengths are in pixels. A frame of 720p is shown as it is.
const (
	pictureWidth, pictureHeight = 1280, 720
	// leastWidth leaves room for the keys below a portrait picture.
	leastWidth = 860
	sideWidth  = 300
	barHeight  = 124
)

// layout is where each part goes.
type layout struct{ whole, picture, side, bar image.Rectangle }

func newLayout(frame image.Point) layout {
	scale := min(pictureWidth/float64(frame.X), pictureHeight/float64(frame.Y))
	size := image.Pt(max(1, int(float64(frame.X)*scale+0.5)), max(1, int(float64(frame.Y)*scale+0.5)))
	width := max(size.X, leastWidth)
	return layout{
		whole:   image.Rect(0, 0, width+sideWidth, pictureHeight+barHeight),
		picture: image.Rectangle{Max: size}.Add(image.Pt(width-size.X, pictureHeight-size.Y).Div(2)),
		side:    image.Rect(width, 0, width+sideWidth, pictureHeight),
		bar:     image.Rect(0, pictureHeight, width+sideWidth, pictureHeight+barHeight),
	}
}

// order is what a painting shows.
type order struct {
	Content
	layout layout
}

// painting is the part of the screen that stays the same from frame to frame. It is never changed.
type painting struct {
	order
	ground []byte // the whole screen in BGR
	layer  layer
	legend *image.RGBA
}

func paint(o order, previous *painting, setter *typeset.Setter, mirror bool) *painting {
	p := &painting{order: o}
	if previous != nil && previous.layout == o.layout && previous.Banner == o.Banner && reflect.DeepEqual(previous.Scene, o.Scene) {
		p.layer, p.legend = previous.layer, previous.legend
	} else {
		scene := o.Scene
		if mirror {
			scene = mirrored(scene)
		}
		over := scene.Layer(o.layout.picture.Size())
		panel{over, setter}.banner(o.Banner)
		p.layer, p.legend = newLayer(over, o.layout), scene.Legend(o.layout.side.Size())
	}

	whole := panel{image.NewRGBA(o.layout.whole), setter}
	whole.fill(o.layout.whole, night)
	side := o.layout.side
	side.Min.Y = whole.scores(side, o.Scores)
	draw.Draw(whole.RGBA, side, p.legend, image.Point{}, draw.Src)
	whole.bar(o.layout.bar, o.Content)
	p.ground = make([]byte, 0, len(whole.Pix)/4*3)
	for rgba := range slices.Chunk(whole.Pix, 4) {
		p.ground = append(p.ground, rgba[2], rgba[1], rgba[0])
	}
	return p
}

// mirrored moves the cards to where a flipped frame has them, with their corners still clockwise.
func mirrored(scene overlay.Scene) overlay.Scene {
	scene.Cards = slices.Clone(scene.Cards)
	for i, card := range scene.Cards {
		for j, from := range [...]int{1, 0, 3, 2} {
			scene.Cards[i].Corners[j] = geom.Point{X: float64(scene.Width) - card.Corners[from].X, Y: card.Corners[from].Y}
		}
	}
	return scene
}

// layer is the pixels of an overlay that are not clear.
type layer []dot

type dot struct {
	offset int32    // into the screen's bytes
	color  [3]uint8 // premultiplied BGR
	clear  uint8    // how much of the frame shows through
}

func newLayer(over *image.RGBA, l layout) (dots layer) {
	width := over.Rect.Dx()
	for i := 0; i < len(over.Pix); i += 4 {
		if rgba := over.Pix[i : i+4]; rgba[3] != 0 {
			at := image.Pt(i/4%width, i/4/width).Add(l.picture.Min)
			dots = append(dots, dot{int32(3 * (at.Y*l.whole.Dx() + at.X)), [3]uint8{rgba[2], rgba[1], rgba[0]}, 255 - rgba[3]})
		}
	}
	return dots
}

func (l layer) blend(screen []byte) {
	for _, d := range l {
		pixel := screen[d.offset : d.offset+3]
		for channel, level := range d.color {
			pixel[channel] = level + uint8(uint32(pixel[channel])*uint32(d.clear)>>8)
		}
	}
}
