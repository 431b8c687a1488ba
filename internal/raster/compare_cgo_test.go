//go:build cgo

package raster

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
)

// sizes are on both sides of a word, and as small as a picture gets.
var sizes = []image.Point{{1, 1}, {2, 2}, {3, 9}, {8, 2}, {17, 13}, {64, 40}, {131, 77}}

func noise(seed uint64, size image.Point, channels int) Image {
	m, dice := New(size, channels), rand.New(rand.NewPCG(seed, 1))
	for i := range m.Pix {
		m.Pix[i] = byte(dice.Uint32())
	}
	return m
}

// agree fails unless an operation gives nearly the same pixels on both back
// ends: none further off than worst, and no bias. It starts from stale memory.
func agree(t *testing.T, name string, size image.Point, channels, worst int, operation func(o operations, dst Image)) {
	t.Helper()
	if size.X == 0 || size.Y == 0 {
		return
	}
	want, got := noise(1, size, channels), noise(2, size, channels)
	operation(openCV{}, want)
	operation(pureGo{}, got)
	bias := 0
	for i := range want.Pix {
		off := int(got.Pix[i]) - int(want.Pix[i])
		if bias += off; max(off, -off) > worst {
			t.Errorf("%s to %v x %d: byte %d is %d, and OpenCV's is %d", name, size, channels, i, got.Pix[i], want.Pix[i])
			return
		}
	}
	if mean := float64(bias) / float64(len(want.Pix)); len(want.Pix) > 1000 && math.Abs(mean) > 0.2 {
		t.Errorf("%s to %v x %d is %.2f levels off on average", name, size, channels, mean)
	}
}

func TestFiltersEqualOpenCVs(t *testing.T) {
	for _, size := range sizes {
		for _, n := range []int{Gray, BGR} {
			src := noise(3, size, n)
			agree(t, "blur", size, n, 0, func(o operations, dst Image) { o.blur(dst, src) })
			agree(t, "closing", size, n, 0, func(o operations, dst Image) { o.closing(dst, src, 7) })
			agree(t, "in place", size, n, 0, func(o operations, dst Image) {
				copy(dst.Pix, src.Pix)
				o.blur(dst, dst)
				o.closing(dst, dst, 3)
			})
			agree(t, "RGBA", image.Pt(4*size.X, size.Y), Gray, 0, func(o operations, dst Image) { o.toRGBA(dst.Pix, src) })
		}
		gray := noise(6, size, Gray)
		for _, level := range []byte{0, 13, 127, 128, 255} {
			agree(t, fmt.Sprint("threshold ", level), size, Gray, 0, func(o operations, dst Image) { o.threshold(dst, gray, level) })
		}
	}
}

func TestOtsuEqualsOpenCVs(t *testing.T) {
	for seed := range uint64(20) {
		dark := noise(seed, image.Pt(90, 60), Gray)
		for i, v := range dark.Pix { // so that the histogram is lopsided
			dark.Pix[i] = byte(int(v) * int(v) / 255)
		}
		if got, want := (pureGo{}).otsu(dark), (openCV{}).otsu(dark); got != want {
			t.Errorf("seed %d: got %d, and OpenCV %d", seed, got, want)
		}
	}
}

func TestAveragingMatchesOpenCVs(t *testing.T) {
	for _, size := range append(sizes, image.Pt(600, 300)) {
		for _, n := range []int{Gray, BGR} {
			src := noise(7, size, n)
			for factor, worst := range map[int]int{1: 0, 2: 0, 3: 0, 4: 0, 8: 0, 10: 1, 300: 1} {
				agree(t, fmt.Sprint("shrink by ", factor), size.Div(factor), n, worst, func(o operations, dst Image) { o.shrink(dst, src, factor) })
			}
			for _, to := range []image.Point{size, size.Div(2), size.Mul(3).Div(7), {size.X, 1}, size.Mul(5).Div(3)} {
				agree(t, fmt.Sprint("area from ", size), to, n, 1, func(o operations, dst Image) { o.resizeArea(dst, src) })
			}
		}
	}
}

func TestInterpolationMatchesOpenCVs(t *testing.T) {
	for _, size := range sizes {
		src := noise(8, size, BGR)
		// Weights of 6 bits may be 1/128 off each way, which shows only between opposite extremes.
		for _, to := range []image.Point{size, size.Mul(4), size.Mul(4).Add(image.Pt(3, 1)), size.Mul(2).Div(3)} {
			agree(t, fmt.Sprint("linear from ", size), to, BGR, 4, func(o operations, dst Image) { o.resizeLinear(dst, src) })
		}
		// OpenCV may place a sample 1/32 of a pixel from ours. Blurred noise keeps that within the tolerance.
		Blur(&src, src)
		for turn := range 6 {
			toSource := geom.Pose(geom.Pt(float64(size.X)/2.1, float64(size.Y)/1.9), 1.1*float64(turn)).
				Compose(geom.Homography{1.3, 0, -41, 0, 0.9, -19, 0.002, -0.003, 1})
			agree(t, fmt.Sprint("warp from ", size), image.Pt(64, 40), BGR, 5, func(o operations, dst Image) { o.warp(dst, src, toSource) })
		}
	}
}

func ourContours(mask Image, filter ContourFilter) (all []Contour) {
	for c := range Contours(mask, filter) {
		all = append(all, Contour{slices.Clone(c.Points), c.Length})
	}
	return all
}

func openCVsContours(mask Image, filter ContourFilter) (all []Contour) {
	in := mask.Mat()
	defer in.Close()
	found := gocv.FindContours(in, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer found.Close()
	for _, points := range found.ToPoints() {
		if c, ok := filter.apply(points); ok {
			all = append(all, c)
		}
	}
	return all
}

func TestContoursEqualOpenCVs(t *testing.T) {
	compared := 0
	for seed := range uint64(12) {
		for _, size := range sizes {
			gray := noise(seed, size, Gray)
			for range seed % 4 { // from specks to blobs with holes
				Blur(&gray, gray)
			}
			var mask Image
			Threshold(&mask, gray, byte(115+2*seed))
			filter := ContourFilter{MinArea: 0.5 + float64(seed%3), MaxArea: 3000, MaxWinding: 90.1}
			got, want := ourContours(mask, filter), openCVsContours(mask, filter)
			if !slices.EqualFunc(got, want, func(a, b Contour) bool { return slices.Equal(a.Points, b.Points) && math.Abs(a.Length-b.Length) < 1e-3 }) {
				t.Errorf("seed %d at %v: got %d contours, which are not OpenCV's %d", seed, size, len(got), len(want))
			}
			compared += len(want)
		}
	}
	if compared < 1000 {
		t.Errorf("only %d contours were compared", compared)
	}
}

func TestACardsOutlineSimplifiesAsInOpenCV(t *testing.T) {
	for turn := range 40 {
		card := geom.Pose(geom.Pt(60, 60), 0.08*float64(turn)).Compose(geom.Homography{1, 0, 0, 0, 1, 0, 0.002, 0.004, 1}).Quad(geom.Box(geom.Pt(40, 25)))
		mask := New(image.Pt(120, 120), Gray)
		for i := range mask.Pix {
			if card.Contains(geom.Pt(float64(i%120), float64(i/120))) {
				mask.Pix[i] = 255
			}
		}
		outline := ourContours(mask, ContourFilter{1, 1e6, 99})[0]
		points := gocv.NewPointVectorFromPoints(outline.Points)
		polygon := gocv.ApproxPolyDP(points, 0.035*outline.Length, true)
		got, want := outline.Simplify(0.035*outline.Length), polygon.ToPoints()
		points.Close()
		polygon.Close()
		stray := func(p image.Point) bool {
			return !slices.ContainsFunc(want, func(q image.Point) bool { return squared(p.Sub(q)) <= 4 })
		}
		if len(got) != 4 || slices.ContainsFunc(got, stray) {
			t.Errorf("turn %d: got %v, and OpenCV %v", turn, got, want)
		}
	}
}
