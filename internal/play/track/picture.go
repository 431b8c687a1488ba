package track

import (
	"errors"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
)

// color is blue, green and red, in levels of 255.
type color [3]float32

// picture is a view of a frame's pixels, valid until the frame is closed.
type picture struct {
	pixels        []byte
	width, height int
	light         light
}

func newPicture(frame raster.Image) (picture, error) {
	if frame.Empty() || frame.Channels != raster.BGR {
		return picture{}, errors.New("a frame must be a picture in 8-bit BGR")
	}
	return picture{pixels: frame.Pix, width: frame.Width, height: frame.Height}, nil
}

func (p picture) copyTo(dst *picture) {
	p.pixels = append(dst.pixels[:0], p.pixels...)
	*dst = p
}

func (p picture) contains(at geom.Point) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < float64(p.width) && at.Y < float64(p.height)
}

// mean returns the color of a square, from at most 4 x 4 of its pixels. The frame's edge is repeated beyond it.
func (p picture) mean(at geom.Point, side float64) color {
	n := min(max(int(math.Ceil(side)), 1), 4)
	step := side / float64(n)
	left, top := at.X-(side-step)/2, at.Y-(side-step)/2
	var sum [3]int
	for j := range n {
		row := min(max(int(top+float64(j)*step), 0), p.height-1) * p.width
		for i := range n {
			pixel := p.pixels[3*(row+min(max(int(left+float64(i)*step), 0), p.width-1)):]
			sum[0], sum[1], sum[2] = sum[0]+int(pixel[0]), sum[1]+int(pixel[1]), sum[2]+int(pixel[2])
		}
	}
	share := 1 / float32(n*n)
	return color{float32(sum[0]) * share, float32(sum[1]) * share, float32(sum[2]) * share}
}

// lightProbes is the side of the grid of places at which a frame's exposure is measured.
const lightProbes = 16

// light is a frame's colors at a few places, enough to compare its exposure with another's.
type light []color

func (p picture) measureLight() light {
	probes := make(light, 0, lightProbes*lightProbes)
	for i := range cap(probes) {
		x, y := (float64(i%lightProbes)+0.5)/lightProbes, (float64(i/lightProbes)+0.5)/lightProbes
		probes = append(probes, p.mean(geom.Pt(x*float64(p.width), y*float64(p.height)), 2))
	}
	return probes
}

// resembles reports whether the darker parts of two frames are of like brightness.
// If not, one may be too dark for gainFrom to measure anything.
func (l light) resembles(other light) bool {
	const black, mostRatio = 12, 2.5
	table := func(probes light) float32 {
		levels := make([]float32, len(probes))
		for i, probe := range probes {
			levels[i] = black + slices.Max(probe[:])
		}
		slices.Sort(levels)
		return levels[len(levels)/4]
	}
	a, b := table(l), table(other)
	return max(a, b) < mostRatio*min(a, b)
}

// gainFrom returns by how much the camera's exposure and white balance have
// scaled each channel since an earlier frame. A median ignores hands and cards.
func (l light) gainFrom(earlier light) (gain color) {
	const darkest, brightest = 12, 250 // beyond these a level no longer follows the exposure
	ratios := make([]float32, 0, len(l))
	for channel := range gain {
		ratios = ratios[:0]
		for i, probe := range l {
			if now, then := probe[channel], earlier[i][channel]; min(now, then) > darkest && max(now, then) < brightest {
				ratios = append(ratios, now/then)
			}
		}
		gain[channel] = 1
		if len(ratios) > len(l)/8 {
			slices.Sort(ratios)
			gain[channel] = ratios[len(ratios)/2]
		}
	}
	return gain
}
