// Package film renders games of SET as short films, for tests and benchmarks.
package film

import (
	"image"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

const (
	// Rate is the frames a second.
	Rate = 8
	// Pause is how long the table lies still after a move.
	Pause = 1250 * time.Millisecond

	rows      = 3
	reachTime = 250 * time.Millisecond
)

// Shot is a picture that stays for some frames.
type Shot struct {
	Picture *image.RGBA
	Frames  int
}

// Film is a game being filmed. Its methods add shots, and Scene may be changed between them.
type Film struct {
	Scene render.Scene
	Shots []Shot
	// Pitch is the distance between the middles of neighbouring slots, in millimetres.
	Pitch geom.Point
	// Hand seeds the color and shape of the next hand.
	Hand uint64
	// Seat is the direction in which the next hand's owner sits, in radians clockwise from the right.
	Seat float64
}

// New returns a film of a wooden table, with no shot yet. The cards lie in
// columns of three from the left, with room for fifteen and a pile.
func New(width int, faces ...solver.Card) *Film {
	f := &Film{Scene: render.Table(1, nil, width, width*9/16), Pitch: geom.Pt(100, 70), Seat: math.Pi / 2}
	f.Scene.View.Target, f.Scene.View.Scale = geom.Pt(270, 70), float64(width)/700
	f.Lay(faces...)
	return f
}

// Slot returns the middle of the nth place for a card.
func (f *Film) Slot(n int) geom.Point {
	return geom.Pt(float64(n/rows)*f.Pitch.X, float64(n%rows)*f.Pitch.Y)
}

// Card returns a card of the scene, to be moved or looked at.
func (f *Film) Card(face solver.Card) *render.Placed {
	return &f.Scene.Cards[slices.IndexFunc(f.Scene.Cards, func(c render.Placed) bool { return c.Face == face })]
}

// Lay puts cards in the first empty slots, with no shot.
func (f *Film) Lay(faces ...solver.Card) {
	for slot := 0; len(faces) > 0; slot++ {
		if !slices.ContainsFunc(f.Scene.Cards, func(c render.Placed) bool { return c.At.Sub(f.Slot(slot)).Len() < f.Pitch.Y/2 }) {
			sin, cos := math.Sincos(float64(faces[0].Index())) // nobody lays a card straight
			f.Scene.Cards = append(f.Scene.Cards, render.Placed{Face: faces[0], At: f.Slot(slot).Add(geom.Pt(sin, cos)), Angle: 0.025 * sin})
			faces = faces[1:]
		}
	}
}

// Lift takes cards off the scene, with no shot.
func (f *Film) Lift(faces ...solver.Card) {
	f.Scene.Cards = slices.DeleteFunc(f.Scene.Cards, func(c render.Placed) bool { return slices.Contains(faces, c.Face) })
}

// Stack moves cards onto a pile, with no shot.
func (f *Film) Stack(at geom.Point, faces ...solver.Card) {
	f.Lift(faces...)
	for i, face := range faces {
		f.Scene.Cards = append(f.Scene.Cards, render.Placed{Face: face, At: at.Add(geom.Pt(2, 1).Mul(float64(i))), Angle: 0.05 * float64(i)})
	}
}

// Hold films the scene as it is.
func (f *Film) Hold(d time.Duration) {
	f.Scene.Seed++
	picture, _ := f.Scene.Draw()
	f.Shots = append(f.Shots, Shot{picture, max(1, int(d*Rate/time.Second))})
}

// Cover films the scene with things over it.
func (f *Film) Cover(d time.Duration, things ...render.Thing) {
	before := f.Scene.Covers
	f.Scene.Covers = slices.Concat(before, things)
	f.Hold(d)
	f.Scene.Covers = before
}

// Flicker films the scene under mains light, whose bright and dark bands roll through a camera's rows.
func (f *Film) Flicker(d time.Duration) {
	const depth, bands, roll = 0.08, 3, 1.7 // of the light, in a picture, and radians a frame
	still, _ := f.Scene.Draw()
	for range int(d * Rate / time.Second) {
		picture := image.NewRGBA(still.Rect)
		copy(picture.Pix, still.Pix)
		for y := range f.Scene.Height {
			light := 1 - depth*(1+math.Sin(2*math.Pi*bands*float64(y)/float64(f.Scene.Height)+roll*float64(len(f.Shots))))
			for pixel := range slices.Chunk(picture.Pix[y*picture.Stride:][:picture.Stride], 4) {
				for channel, level := range pixel[:3] {
					pixel[channel] = byte(light * float64(level))
				}
			}
		}
		f.Shots = append(f.Shots, Shot{picture, 1})
	}
}

// Arm returns a new hand whose palm is on a place, and whose arm leads to Seat.
func (f *Film) Arm(at geom.Point) render.Thing {
	f.Hand++
	return render.Hand(f.Hand, geom.Pose(at, f.Seat).At(geom.Pt(-60, 0)), f.Seat)
}

// Reach films a hand that darts to a place.
func (f *Film) Reach(at geom.Point) { f.Cover(reachTime, f.Arm(at)) }

// Gather films a hand that picks up cards one after another. It does not film the table after it.
func (f *Film) Gather(faces ...solver.Card) {
	for _, face := range faces {
		f.Reach(f.Card(face).At)
		f.Lift(face)
	}
}

// Take films a hand that picks up cards, and the table after it.
func (f *Film) Take(faces ...solver.Card) {
	f.Reach(f.Card(faces[0]).At)
	f.Lift(faces...)
	f.Hold(Pause)
}

// Deal films a hand that lays cards, and the table after it.
func (f *Film) Deal(faces ...solver.Card) {
	f.Lay(faces...)
	f.Reach(f.Card(faces[0]).At)
	f.Hold(Pause)
}

// Now returns the length so far.
func (f *Film) Now() (length time.Duration) {
	for _, shot := range f.Shots {
		length += time.Duration(shot.Frames) * time.Second / Rate
	}
	return length
}

// Play hands each frame and its time to see, which must not keep the frame.
func (f *Film) Play(tb testing.TB, see func(frame raster.Image, at time.Duration)) {
	tb.Helper()
	var at time.Duration
	for _, shot := range f.Shots {
		frame, err := photo.FromImage(shot.Picture)
		if err != nil {
			tb.Fatal(err)
		}
		for range shot.Frames {
			see(frame, at)
			at += time.Second / Rate
		}
	}
}

// Write saves the film as Motion JPEG in a temporary folder, and returns its path.
func (f *Film) Write(tb testing.TB) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "game.mjpeg")
	recorder, err := video.NewRecorder(path, Rate, func(err error) { tb.Log(err) })
	if err != nil {
		tb.Fatal(err)
	}
	f.Play(tb, func(frame raster.Image, at time.Duration) {
		if err := recorder.Write(video.Frame{Image: frame.Clone(), Time: at}); err != nil {
			tb.Error(err)
		}
	})
	if err := recorder.Close(); err != nil {
		tb.Fatal(err)
	}
	return path
}
