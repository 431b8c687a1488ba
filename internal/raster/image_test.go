package raster_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/raster"
)

func TestPixelsAreBlueFirstAndGrayIsAllThree(t *testing.T) {
	for want, m := range map[color.RGBA]raster.Image{
		{6, 5, 4, 255}: {Pix: []byte{1, 2, 3, 4, 5, 6}, Width: 2, Height: 1, Channels: raster.BGR},
		{9, 9, 9, 255}: {Pix: []byte{8, 9}, Width: 2, Height: 1, Channels: raster.Gray},
	} {
		if m.At(1, 0) != want || m.RGBA().At(1, 0) != want || m.At(2, 0) != (color.RGBA{}) {
			t.Errorf("got %v and %v, want %v", m.At(1, 0), m.RGBA().At(1, 0), want)
		}
	}
}

func TestAResultKeepsItsMemory(t *testing.T) {
	src := raster.Image{Pix: []byte{0, 10, 99, 20, 30, 99, 99, 99, 99}, Width: 3, Height: 3, Channels: raster.Gray}
	dst := raster.New(image.Pt(5, 5), raster.BGR)
	memory := &dst.Pix[0]
	if raster.Shrink(&dst, src, 2); !slices.Equal(dst.Pix, []byte{15}) || &dst.Pix[0] != memory {
		t.Errorf("got %v", dst)
	}
	if got := src.Crop(image.Rect(1, 0, 3, 2)).Pix; !slices.Equal(got, []byte{10, 99, 30, 99}) {
		t.Errorf("the crop is %v", got)
	}
}

func TestASliverReducesToNothing(t *testing.T) {
	sliver := raster.New(image.Pt(40, 1), raster.BGR)
	var shrunk, averaged, interpolated, blurred raster.Image
	raster.Shrink(&shrunk, sliver, 2)
	raster.ResizeArea(&averaged, sliver, image.Pt(0, 1))
	raster.ResizeLinear(&interpolated, sliver, image.Pt(20, 0))
	raster.Blur(&blurred, shrunk)
	for i, m := range []raster.Image{shrunk, averaged, interpolated, blurred} {
		if !m.Empty() {
			t.Errorf("result %d is %v", i, m.Size())
		}
	}
}

func TestARingHasTwoContoursThatRunOppositeWays(t *testing.T) {
	mask := raster.New(image.Pt(20, 12), raster.Gray)
	for i := range mask.Pix {
		if p := image.Pt(i%20, i/20); p.In(image.Rect(2, 1, 18, 11)) && !p.In(image.Rect(5, 4, 15, 8)) {
			mask.Pix[i] = 255
		}
	}
	var areas []int // doubled, and positive if clockwise
	for contour := range raster.Contours(mask, raster.ContourFilter{MinArea: 1, MaxArea: 200, MaxWinding: 30}) {
		area := 0
		for i, p := range contour.Points {
			q := contour.Points[(i+1)%len(contour.Points)]
			area += p.X*q.Y - p.Y*q.X
		}
		if areas = append(areas, area); len(contour.Simplify(1.5)) != 4 {
			t.Errorf("%v does not simplify to four corners", contour.Points)
		}
	}
	if want := []int{2*11*5 - 4, -2 * 15 * 9}; !slices.Equal(areas, want) {
		t.Errorf("got %v, want %v", areas, want)
	}
}
