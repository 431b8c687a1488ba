package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestBetweenTakesCornersToCornersAndBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	quad := func() Quad {
		q := Pose(Pt(500*dice.Float64(), 500*dice.Float64()), 7*dice.Float64()).Quad(Box(Pt(44, 28)))
		for i := range q {
			q[i] = q[i].Add(Pt(dice.Float64(), dice.Float64()).Mul(20))
		}
		return q
	}
	for range 200 {
		from, to := quad(), quad()
		m := Between(from, to)
		for i := range from {
			if m.At(from[i]).Sub(to[i]).Len() > 1e-6 || m.Inverse().At(to[i]).Sub(from[i]).Len() > 1e-6 {
				t.Fatalf("corner %d of %v does not go to %v", i, from, to)
			}
		}
		if !to.Convex() || !to.Contains(m.At(from.Centre())) || to.Contains(to[0].Mul(2).Sub(to[2])) {
			t.Fatalf("%v has the wrong inside", to)
		}
		speck := Shift(from.Centre()).Quad(Box(Pt(0.01, 0.01)))
		if want := math.Sqrt(m.Quad(speck).Area() / speck.Area()); math.Abs(m.Zoom(from.Centre())-want) > 1e-4 {
			t.Fatalf("the zoom is %v, want %v", m.Zoom(from.Centre()), want)
		}
	}
}
