package straighten

import (
	"image"
	"math"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/deck"
)

// askew is a card in perspective, in a picture of 800 x 600.
var askew = geom.Quad{{X: 200, Y: 150}, {X: 620, Y: 190}, {X: 660, Y: 480}, {X: 140, Y: 430}}

// painted returns a picture of the card, at a share of the full size. Its paper has a color, and its top left quarter is half as bright.
func painted(share float64, paper [3]byte) *Pyramid {
	picture := raster.New(image.Pt(int(800*share), int(600*share)), raster.BGR)
	toCard := Frame(askew).Inverse().Compose(geom.Scale(1/share, 1/share))
	for y := range picture.Height {
		for x := range picture.Width {
			at := toCard.At(geom.Pt(float64(x)+0.5, float64(y)+0.5))
			for c, level := range paper {
				if at.X < 0 && at.Y < 0 {
					level /= 2
				}
				if Card.Contains(at) {
					picture.Pixel(x, y)[c] = level
				}
			}
		}
	}
	return NewPyramid(picture, geom.Pt(800, 600))
}

// green returns that channel of a window's pixels, so many millimetres from the middle.
func green(pixels []byte, w Window, x, y float64) float64 {
	return float64(pixels[3*(int(float64(w.Height)/2+y*w.Scale)*w.Width+int(float64(w.Width)/2+x*w.Scale))+1])
}

func TestACutShowsTheCardSquareOnAtAnyDecodedSize(t *testing.T) {
	for _, share := range []float64{1, 0.25} {
		cut := painted(share, [3]byte{200, 200, 200}).Cut(askew, Near)
		for _, spot := range []struct{ x, y, want float64 }{
			{-42, -26, 100}, {-2, -2, 100}, {2, -2, 200}, {-2, 2, 200}, {42, 26, 200}, {46, 0, 0}, {0, -30, 0},
		} {
			if got := green(cut.Pix, Near, spot.x, spot.y); math.Abs(got-spot.want) > 3 {
				t.Errorf("at %v of the size, %v,%v mm is %v, want %v", share, spot.x, spot.y, got, spot.want)
			}
		}
	}
}

func TestBalanceGivesInkOneDepthInAnyLight(t *testing.T) {
	want := LevelsPerLog * math.Log((1+logOffset)/(0.5+logOffset))
	for _, paper := range [][3]byte{{200, 200, 200}, {60, 120, 220}, {70, 60, 50}} {
		crop := painted(0.5, paper).Straighten(askew, Near)
		white, ink := green(crop, Near, 20, 10), green(crop, Near, -20, -10)
		if math.Abs(white-ink-want) > 2 || math.Abs(white-PaperLevel) > 12 {
			t.Errorf("on %v: paper is %v and ink %v, want about %v and %.0f less", paper, white, ink, PaperLevel, want)
		}
	}
}

func TestDetailHalvesFromLevelToLevel(t *testing.T) {
	p, card := painted(0.5, [3]byte{}), geom.Scale(4, 4).Quad(Card)
	if p.Levels() != 4 || math.Abs(p.Detail(card, 0)-2) > 1e-9 || math.Abs(p.Detail(card, 1)-1) > 1e-9 {
		t.Errorf("%d levels, with details %v and %v", p.Levels(), p.Detail(card, 0), p.Detail(card, 1))
	}
}

func TestShownIsTheShareInsideThePicture(t *testing.T) {
	p := painted(0.25, [3]byte{})
	for at, want := range map[geom.Point]float64{{X: 400, Y: 300}: 1, {X: 800, Y: 300}: 0.5, {}: 0.25, {X: -50}: 0} {
		if got := p.Shown(geom.Shift(at).Quad(Card), deck.HalfCard); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}
