package film

import (
	"image"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

// Stand is where a camera is, as seen from the middle of the cards.
type Stand struct {
	Height, Back float64 // in millimetres
	White        bool    // the table is
}

// Stands where people can put a camera.
var (
	Lamp   = Stand{Height: 560}
	Shelf  = Stand{Height: 380, Back: 400}
	Laptop = Stand{Height: 220, Back: 440}
	Mug    = Stand{Height: 160, Back: 450}
)

// Frames films a game from a stand, with arms that rise to shoulders. A frame is valid until the next.
func (g *Game) Frames(stand Stand, size image.Point) iter.Seq2[raster.Image, time.Duration] {
	const focal = 0.8 // in long sides of the picture
	r := room{Game: g, scene: render.Table(1, nil, size.X, size.Y)}
	if stand.White {
		r.scene.Surface = render.Plain(render.Color{0.8, 0.78, 0.76})
	}
	r.scene.View = render.View{
		Scale: focal * float64(max(size.X, size.Y)) / math.Hypot(stand.Height, stand.Back), Distance: focal, Tilt: math.Atan2(stand.Back, stand.Height),
	}
	return func(yield func(raster.Image, time.Duration) bool) {
		for n := range int(g.Length * Rate) {
			if !yield(r.shoot(float64(n)/Rate), time.Duration(n)*time.Second/Rate) {
				return
			}
		}
	}
}

type room struct {
	*Game
	scene        render.Scene
	still, frame raster.Image
	noise        []byte
}

// ball is a piece of an arm, or of a card in a hand.
type ball struct {
	at             geom.Point
	height, radius float64
	color          bgr
}

type bgr [3]float64

var (
	skins   = []bgr{{150, 175, 225}, {105, 130, 180}, {55, 70, 105}}
	sleeves = []bgr{{150, 70, 40}, {}, {50, 50, 170}, {215, 215, 215}, {30, 30, 30}} // the second arm is bare
)

func (r *room) shoot(now float64) raster.Image {
	var lying []render.Placed
	var balls []ball
	for _, s := range r.stays {
		switch {
		case now < s.from || now >= s.to:
		case s.holder == nil:
			lying = append(lying, render.Placed{Face: s.face, At: s.at, Angle: s.angle})
		default:
			at, height := s.holder.at(now)
			for _, end := range []float64{-16, 0, 16} {
				balls = append(balls, ball{at.Add(s.at).Add(geom.Pt(0, end)), height - 7, 22, bgr{235, 235, 235}})
			}
		}
	}
	if r.still.Empty() || !slices.Equal(lying, r.scene.Cards) {
		r.scene.Cards = lying
		r.drawStill()
	}
	for i, a := range r.arms {
		balls = append(balls, a.balls(now, skins[i%len(skins)], sleeves[i%len(sleeves)])...)
	}
	r.frame.Reshape(r.still.Size(), raster.BGR)
	copy(r.frame.Pix, r.still.Pix)
	slices.SortFunc(balls, func(a, b ball) int { return int(1000 * (r.depth(b.at, b.height) - r.depth(a.at, a.height))) })
	for _, b := range balls {
		r.draw(b)
	}
	r.addNoise(now)
	return r.frame
}

// drawStill draws the table with the cards that lie on it, and a wall behind it.
func (r *room) drawStill() {
	const farEdge = 550
	picture, _ := r.scene.Draw()
	r.still, _ = photo.FromImage(picture)
	edge := r.scene.Projection().At(geom.Pt(0, -farEdge)).Y
	for y := range min(r.still.Height, int(edge)) {
		for x := range r.still.Width {
			copy(r.still.Pixel(x, y), []byte{150, byte(140 + 20*(x/70%2)), 130})
		}
	}
}

// balls returns fingers, a hand, a forearm and an upper arm. The elbow bends outwards and down.
func (a *arm) balls(now float64, skin, sleeve bgr) (balls []ball) {
	const reach, shoulderHeight, pitch = 540.0, 270.0, 14.0
	if sleeve == (bgr{}) {
		sleeve = skin
	}
	tip, height := a.at(now)
	back := a.shoulder.Sub(tip)
	length := min(back.Len(), reach) // the player leans in
	back = back.Mul(1 / back.Len())
	aside := geom.Pt(back.Y, -back.X).Mul(a.elbow)
	elbow, shoulder := tip.Add(back.Mul(0.68*length)).Add(aside.Mul(260-0.25*length)), tip.Add(back.Mul(length))
	bone := func(from, to geom.Point, fromHeight, toHeight float64, each func(along float64) (radius float64, color bgr)) {
		for along, whole := 0.0, to.Sub(from).Len(); along < whole; along += pitch {
			radius, color := each(along)
			balls = append(balls, ball{from.Add(to.Sub(from).Mul(along / whole)), fromHeight + (toHeight-fromHeight)*along/whole, radius, color})
		}
	}
	bone(tip, elbow, height+14, 85, func(along float64) (float64, bgr) {
		if along < 180 {
			return min(14+0.35*along, 38, 74-0.27*along), skin
		}
		return 38, sleeve
	})
	bone(elbow, shoulder, 85, shoulderHeight, func(float64) (float64, bgr) { return 45, sleeve })
	return balls
}

// depth returns how far ahead of the camera a point is, against the middle of the cards.
func (r *room) depth(at geom.Point, height float64) float64 {
	v := r.scene.View
	return 1 - v.Scale*(at.Y*math.Sin(v.Tilt)+height*math.Cos(v.Tilt))/(v.Distance*float64(r.frame.LongSide()))
}

func (r *room) draw(b ball) {
	const nearest = 0.2
	v, depth := r.scene.View, r.depth(b.at, b.height)
	if depth < nearest {
		return
	}
	scale := v.Scale / depth
	x, y := float64(r.frame.Width)/2+scale*b.at.X, float64(r.frame.Height)/2+scale*(b.at.Y*math.Cos(v.Tilt)-b.height*math.Sin(v.Tilt))
	radius := scale * b.radius
	for row := max(0, int(y-radius)); row < min(r.frame.Height, int(y+radius)); row++ {
		up := (y - float64(row)) / radius
		half, light := radius*math.Sqrt(max(0, 1-up*up)), 0.9+0.1*up
		color := [3]byte{byte(light * b.color[0]), byte(light * b.color[1]), byte(light * b.color[2])}
		for column, pixels := max(0, int(x-half)), r.frame.Row(row); column < min(r.frame.Width, int(x+half)); column++ {
			*(*[3]byte)(pixels[3*column:]) = color
		}
	}
}

func (r *room) addNoise(now float64) {
	const shifts = 4099
	if r.noise == nil {
		random := rand.New(rand.NewPCG(1, 1))
		r.noise = make([]byte, len(r.frame.Pix)+shifts)
		for i := range r.noise {
			r.noise[i] = byte(random.IntN(7))
		}
	}
	for i, noise := range r.noise[int(now*Rate)*997%shifts:][:len(r.frame.Pix)] {
		r.frame.Pix[i] = max(r.frame.Pix[i], noise) - noise
	}
}
