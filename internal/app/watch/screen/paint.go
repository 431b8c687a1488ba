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

// Lengths are in pixels. The whole fits a screen of 1366 x 768, with a title bar and a task bar.
const (
	width, height               = 1320, 680
	pictureWidth, pictureHeight = 920, 518
	verdictHeight               = 88
)

var (
	wholeArea   = image.Rect(0, 0, width, height)
	verdictArea = image.Rect(0, pictureHeight, pictureWidth, pictureHeight+verdictHeight)
	sideArea    = image.Rect(pictureWidth, 0, width, verdictArea.Max.Y)
	barArea     = image.Rect(0, verdictArea.Max.Y, width, height)
)

// pictureArea returns where a frame of some size goes.
func pictureArea(frame image.Point) image.Rectangle {
	scale := min(pictureWidth/float64(frame.X), pictureHeight/float64(frame.Y))
	size := image.Pt(max(1, int(float64(frame.X)*scale+0.5)), max(1, int(float64(frame.Y)*scale+0.5)))
	return image.Rectangle{Max: size}.Add(image.Pt(pictureWidth-size.X, pictureHeight-size.Y).Div(2))
}

// order is what a painting shows.
type order struct {
	Content
	picture image.Rectangle
}

// painting is the part of the screen that stays the same from frame to frame. It is never changed.
type painting struct {
	order
	ground []byte // the whole screen in BGR
	layer  layer
	words  Content // what ground shows
}

func paint(o order, previous *painting, setter *typeset.Setter, mirror bool) *painting {
	p := &painting{order: o}
	if previous != nil && previous.picture == o.picture && previous.Banner == o.Banner && reflect.DeepEqual(previous.Scene, o.Scene) {
		p.layer = previous.layer
	} else {
		scene := o.Scene
		if mirror {
			scene = mirrored(scene)
		}
		over := scene.Layer(o.picture.Size())
		panel{RGBA: over, setter: setter}.banner(o.Banner)
		p.layer = newLayer(over, o.picture.Min)
	}
	p.words = wordsOf(o)
	if previous != nil && reflect.DeepEqual(previous.words, p.words) {
		p.ground = previous.ground
	} else {
		p.ground = paintGround(o.Content, setter)
	}
	return p
}

// wordsOf returns an order without the cards' places, which change far more often than what is beside the picture.
func wordsOf(o order) Content {
	words := o.Content
	words.Banner, words.Scene.Cards = "", slices.Clone(o.Scene.Cards)
	for i := range words.Scene.Cards {
		words.Scene.Cards[i].Corners = geom.Quad{}
	}
	return words
}

// paintGround returns the whole screen without the picture, in BGR.
func paintGround(c Content, setter *typeset.Setter) []byte {
	whole := panel{image.NewRGBA(wholeArea), setter, c.Scene.Edition}
	whole.fill(wholeArea, night)
	draw.Draw(whole.RGBA, sideArea, c.Scene.Legend(sideArea.Size()), image.Point{}, draw.Src)
	whole.verdict(verdictArea, c.Verdict)
	whole.bar(barArea, c)
	ground := make([]byte, 0, len(whole.Pix)/4*3)
	for rgba := range slices.Chunk(whole.Pix, 4) {
		ground = append(ground, rgba[2], rgba[1], rgba[0])
	}
	return ground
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

func newLayer(over *image.RGBA, origin image.Point) (dots layer) {
	across := over.Rect.Dx()
	for i := 0; i < len(over.Pix); i += 4 {
		if rgba := over.Pix[i : i+4]; rgba[3] != 0 {
			at := image.Pt(i/4%across, i/4/across).Add(origin)
			dots = append(dots, dot{int32(3 * (at.Y*width + at.X)), [3]uint8{rgba[2], rgba[1], rgba[0]}, 255 - rgba[3]})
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
