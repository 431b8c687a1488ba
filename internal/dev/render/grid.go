package render

import (
	"sync"

	"github.com/setcv/setcv/internal/geom"
)

// grid is a plane of values.
type grid struct {
	width, height int
	values        []float32
}

func newGrid(width, height int) *grid { return &grid{width, height, make([]float32, width*height)} }

// at interpolates between the four values round p, which must all exist.
func (g *grid) at(p geom.Point) float64 {
	x, y := int(p.X), int(p.Y)
	fx, fy, v := float32(p.X-float64(x)), float32(p.Y-float64(y)), g.values[y*g.width+x:]
	top, bottom := v[0]+(v[1]-v[0])*fx, v[g.width]+(v[g.width+1]-v[g.width])*fx
	return float64(top + (bottom-top)*fy)
}

// noiseTile is the period of noise, a power of two.
const noiseTile = 256

var noiseValues = sync.OnceValue(func() []float32 {
	d, values := newDice(0), make([]float32, noiseTile*noiseTile)
	for i := range values {
		values[i] = float32(d.NormFloat64())
	}
	return values
})

// noise returns a smooth random field, about 1 high, with features of the given size.
func noise(d dice, size geom.Point) func(geom.Point) float64 {
	const far = 1 << 20 // keeps coordinates positive, so that they round down
	values := noiseValues()
	m := geom.Shift(geom.Pt(d.between(far, 2*far), d.between(far, 2*far))).
		Compose(geom.Scale(1/size.X, 1/size.Y)).Compose(geom.Pose(geom.Point{}, d.angle()))
	ease := func(t float64) float32 { return float32(t * t * (3 - 2*t)) }
	return func(p geom.Point) float64 {
		const wrap = noiseTile - 1
		u, v := m[0]*p.X+m[1]*p.Y+m[2], m[3]*p.X+m[4]*p.Y+m[5]
		x, y := int(u), int(v)
		fx, fy := ease(u-float64(x)), ease(v-float64(y))
		above, below := values[y&wrap*noiseTile:], values[(y+1)&wrap*noiseTile:]
		top := above[x&wrap] + (above[(x+1)&wrap]-above[x&wrap])*fx
		bottom := below[x&wrap] + (below[(x+1)&wrap]-below[x&wrap])*fx
		return float64(top + (bottom-top)*fy)
	}
}

// grain is noise with round features.
func grain(d dice, size float64) func(geom.Point) float64 { return noise(d, geom.Pt(size, size)) }
