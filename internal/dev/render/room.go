package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Room is what a low camera sees beyond the table, and mirrored in it. The zero Room is an endless, matte table.
type Room struct {
	Edge  float64 // millimetres from the view's target to the table's far edge
	Wall  Surface // its color at each pixel of the picture
	Light Color   // what the table mirrors, with 1 for white paper: about 0.4 for a wall, and 2 for a window
	Gloss float64 // the share of light that the table mirrors at the flattest angle
}

// FurnishedRoom returns a seeded room with a wall full of shelves and pictures.
func FurnishedRoom(seed uint64) Room { return anyRoom(newDice(seed)) }

func anyRoom(d dice) Room {
	ground := d.nearWhite(0.1).scaled(d.between(0.15, 1))
	colors := make([]Color, 64)
	for i := range colors {
		if colors[i] = ground; d.chance(0.5) {
			colors[i] = d.anyColor().toward(Grey(d.Float64()), float32(d.Float64()))
		}
	}
	width, height, stagger := d.sized(6, 80), d.sized(15, 120), d.IntN(50)
	wall := func(p geom.Point) Color {
		row := int(p.Y / height)
		return colors[(int(p.X/width+0.37*float64(row*stagger))*7+row*row*11)%len(colors)]
	}
	return Room{Edge: d.between(270, 600), Wall: wall, Light: d.nearWhite(0.08).scaled(d.sized(0.2, 2.2)), Gloss: d.between(0.2, 0.9)}
}

// paintRoom paints the wall over all that lies beyond the table, and adds the sheen of a grazing view by Schlick's formula.
func (s Scene) paintRoom(c *canvas) {
	if s.Room.Wall == nil {
		return
	}
	v := s.View
	// In this frame the target is the origin, and y points at the camera.
	back := geom.Pose(geom.Point{}, v.Turn).Compose(geom.Shift(v.Target.Mul(-1))).Compose(s.Projection().Inverse())
	distance := v.Distance * float64(max(s.Width, s.Height)) / v.Scale
	foot, height := geom.Pt(0, distance*math.Sin(v.Tilt)), distance*math.Cos(v.Tilt)
	for i := range c.pix {
		pixel := geom.Pt(float64(i%c.width)+0.5, float64(i/c.width)+0.5)
		at := back.At(pixel)
		if aboveHorizon := back[6]*pixel.X+back[7]*pixel.Y+back[8] <= 0; aboveHorizon || at.Y < -s.Room.Edge {
			c.pix[i], c.owner[i] = s.Room.Wall(pixel), 0
			continue
		}
		ray := at.Sub(foot)
		flatness := 1 - height/math.Sqrt(ray.Dot(ray)+height*height)
		mirrored := s.Room.Gloss * flatness * flatness * flatness * flatness * flatness
		// Light adds up as about the square of what a file stores.
		for k, light := range c.pix[i].times(c.pix[i]).toward(s.Room.Light, float32(mirrored)) {
			c.pix[i][k] = float32(math.Sqrt(float64(light)))
		}
	}
}
