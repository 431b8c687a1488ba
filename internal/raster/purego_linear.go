package raster

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// spread holds a pixel's three channels laneBits apart, so that one multiplication weighs them all.
func spread(p []byte) uint64 {
	_ = p[2]
	return uint64(p[0]) | uint64(p[1])<<laneBits | uint64(p[2])<<(2*laneBits)
}

const (
	laneBits  = 21
	everyLane = 1 | 1<<laneBits | 1<<(2*laneBits)
)

// gather rounds a spread pixel whose weights added up to 1 << bits.
func gather(out []byte, sum uint64, bits uint) {
	_ = out[2]
	sum = (sum + everyLane<<(bits-1)) >> bits
	out[0], out[1], out[2] = byte(sum), byte(sum>>laneBits), byte(sum>>(2*laneBits))
}

// tap is the two source pixels between which a pixel lies along an axis, and the second's weight.
type tap struct {
	near, far int
	weight    uint64
}

// tapBits is the precision of a weight. Two of them and a byte fill a lane.
const tapBits = 6

func tapAt(i, from, to int) tap {
	at := max(0, (float64(i)+0.5)*float64(from)/float64(to)-0.5)
	return tap{int(at), min(int(at)+1, from-1), uint64((at-math.Floor(at))*(1<<tapBits) + 0.5)}
}

func (pureGo) resizeLinear(dst, src Image) {
	const whole = 1 << tapBits
	taps := make([]tap, dst.Width)
	for x := range taps {
		taps[x] = tapAt(x, src.Width, dst.Width)
	}
	// Neighbouring rows of dst mostly lie between the same two of src, so those are kept.
	rows, held := [2][]uint64{make([]uint64, dst.Width), make([]uint64, dst.Width)}, [2]int{-1, -1}
	stretched := func(y int) []uint64 {
		out := rows[y%2]
		if held[y%2] != y {
			in := src.Row(y)
			for x, t := range taps {
				out[x] = spread(in[BGR*t.near:])*(whole-t.weight) + spread(in[BGR*t.far:])*t.weight
			}
			held[y%2] = y
		}
		return out
	}
	for y := range dst.Height {
		t, out := tapAt(y, src.Height, dst.Height), dst.Row(y)
		near := stretched(t.near)
		for x, far := range stretched(t.far)[:len(near)] {
			gather(out[BGR*x:BGR*x+BGR], near[x]*(whole-t.weight)+far*t.weight, 2*tapBits)
		}
	}
}

func (pureGo) warp(dst, src Image, m geom.Homography) {
	const bits = 5 // OpenCV places a sample to 1/32 of a pixel
	const whole = 1 << bits
	pix, width, height, stride := src.Pix, src.Width, src.Height, BGR*src.Width
	orBlack := func(x, y int) uint64 {
		if uint(x) >= uint(width) || uint(y) >= uint(height) {
			return 0
		}
		return spread(pix[y*stride+BGR*x:])
	}
	// Places count from one pixel outside the source, so that all that matter are positive.
	right, bottom := float64(whole*(width+1)), float64(whole*(height+1))
	for y := range dst.Height {
		row := dst.Row(y)
		x0, y0, w0 := m[1]*float64(y)+m[2], m[4]*float64(y)+m[5], m[7]*float64(y)+m[8]
		for x := range dst.Width {
			out, k := row[BGR*x:BGR*x+BGR], whole/(w0+m[6]*float64(x))
			atX, atY := (x0+m[0]*float64(x))*k+whole+0.5, (y0+m[3]*float64(x))*k+whole+0.5
			if !(atX >= 0 && atY >= 0 && atX < right && atY < bottom) {
				clear(out)
				continue
			}
			fixedX, fixedY := int(atX), int(atY)
			left, top, u, v := fixedX>>bits-1, fixedY>>bits-1, uint64(fixedX&(whole-1)), uint64(fixedY&(whole-1))
			var a, b, c, d uint64
			if uint(left) < uint(width-1) && uint(top) < uint(height-1) {
				i := top*stride + BGR*left
				upper, lower := pix[i:i+2*BGR], pix[i+stride:i+stride+2*BGR]
				a, b, c, d = spread(upper), spread(upper[BGR:]), spread(lower), spread(lower[BGR:])
			} else {
				a, b, c, d = orBlack(left, top), orBlack(left+1, top), orBlack(left, top+1), orBlack(left+1, top+1)
			}
			gather(out, (a*(whole-u)+b*u)*(whole-v)+(c*(whole-u)+d*u)*v, 2*bits)
		}
	}
}
